"""A host written against the release: host.py ASSEMBLY SHOPPING MERCHANT. Do not update it."""

import asyncio
import sys
from decimal import Decimal

import stillcart
from stillcart import ChangeStatus, ControlKind, ErrorReason, StillcartError
from stillcart.money import to_decimal

assembly, shopping, merchant = sys.argv[1:]
shopper, owner = stillcart.customer("customer-2"), stillcart.operator("owner")

with stillcart.AgentClient(shopping) as agent:
    session = agent.start_session(shopper)
    events = list(session.run_turn("Hello"))
    print("".join(event.text_delta.text for event in events))
    assert events[-1].turn_complete.usage.output_tokens > 0
    assert len(session.transcript()) >= 2 and not session.cancel()
    assert [each.id for each in agent.list_sessions(shopper)] == [session.id]
    session.call_tool("save_memory", {"key": "size", "value": "Wears a medium"})
    assert [memory.key for memory in agent.list_memories(shopper)] == ["size"]
    agent.erase_principal(shopper)
    try:
        session.transcript()
    except StillcartError as error:
        print(ErrorReason.Name(error.reason))

with stillcart.AssemblyClient(assembly) as client:
    assert client.get_deployment("shopping").fingerprint == events[0].turn_started.fingerprint

with stillcart.ControlClient(shopping) as controls:
    pause = ControlKind.CONTROL_KIND_PAUSE_SESSIONS
    assert controls.set_control(owner, pause, reason="Bots").set.reason == "Bots"
    assert controls.lift_control(owner, pause, reason="Gone").lifted.reason == "Gone"


async def raise_a_price():
    async with (
        stillcart.AsyncAgentClient(merchant) as agent,
        stillcart.AsyncApprovalClient(merchant) as approvals,
    ):
        desk = await agent.start_session(owner)
        await desk.call_tool("get_listing", {"listing_id": "FW-1501"})
        items = [{"listing_id": "FW-1501", "new_price": 17.5}]
        await desk.call_tool("stage_price_update", {"items": items})
        [staged] = [each async for each in approvals.list_changes(owner)]
        assert to_decimal(staged.change.lines[0].after.money) == Decimal("17.50")
        print(ChangeStatus.Name((await approvals.approve(owner, staged.change.id)).status))


asyncio.run(raise_a_price())
