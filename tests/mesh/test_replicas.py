import asyncio
import time

import pytest

from role_services.storage.turns import LEASE_S
from role_services.tools.outcome import NOT_RUN
from stillcart import AsyncAgentClient, AsyncApprovalClient, ChangeStatus, ErrorReason, operator
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from tests.harness.replies import BOTTLE, DONE, LAMP
from tests.harness.shop import SHOPPER, Conversation, unfenced
from tests.harness.store_proxy import waiting
from tests.merchant.desk import Desk, restock
from tests.mesh.processes import start_all
from workbench.simulator import Reply, tool_use

pytestmark = pytest.mark.timeout(300)


async def test_a_kill_between_two_parallel_calls_keeps_the_result_of_the_finished_one(
    shop, simulator, replica
):
    doomed = replica("shopping", "doomed")
    await doomed.start()
    searching = asyncio.Event()
    shop.store.before["SearchProducts"] = waiting(searching, asyncio.Event())
    slow = tool_use("search_products", {"query": "tent"}, id="toolu_slow")
    quick = tool_use("get_product_details", {"product_id": LAMP}, id="toolu_quick")
    simulator.script(Reply(slow, quick), DONE)

    async with AsyncAgentClient(doomed.address) as agent:
        first = await agent.start_session(SHOPPER)
        survivor = Conversation(AgentServiceStub(await shop.channel()), SHOPPER, first.id)
        turn = first.run_turn("Hello", request_id="killed")
        await anext(turn)
        # Another replica is given an event only once it is stored.
        async for event in survivor.stream("Hello", "killed"):
            if event.HasField("tool_result"):
                break
        await searching.wait()
        doomed.kill()
    simulator.clock.advance(time.time() + LEASE_S + 1 - simulator.clock())

    killed = await survivor.watch("killed")
    assert killed.error.reason == ErrorReason.ERROR_REASON_TURN_INTERRUPTED
    assert (await survivor.say("Are you there?")).complete.stop_reason == "end_turn"
    shown = [b for message in simulator.calls[-1].request["messages"] for b in message["content"]]
    [unfinished], [finished] = (
        [block["content"][0]["text"] for block in shown if block.get("tool_use_id") == call.id]
        for call in (slow, quick)
    )
    assert NOT_RUN.text in unfinished
    assert LAMP in str(unfenced(finished))


async def test_two_processes_that_approve_one_change_at_once_apply_it_once(
    shop, simulator, replica
):
    replicas = [replica("merchant", name) for name in ("one", "two")]
    await start_all(*replicas)
    desk = await Desk.open(shop, BOTTLE)
    change_id, before = await desk.stage(restock(20)), (await desk.listing()).stock
    both_sent = asyncio.Barrier(2)
    shop.store.before["ApplyChange"] = lambda _: both_sent.wait()

    async def approve(through):
        async with AsyncApprovalClient(through.address) as approvals:
            return await approvals.approve(operator(through.folder.name), change_id)

    one, two = await asyncio.gather(*map(approve, replicas))

    assert one == two and one.status == ChangeStatus.CHANGE_STATUS_APPLIED
    assert len(shop.store.requests["ApplyChange"]) == 2
    assert (await desk.listing()).stock == before + 20
    simulator.script(DONE)
    await desk.session.say("Hello")
    assert await desk.decisions_told() == 1
