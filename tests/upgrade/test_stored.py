"""What the release stored opens whole under today's code, and every conversation carries on."""

import asyncio
from dataclasses import dataclass
from decimal import Decimal

import grpc
import pytest

from stillcart import ChangeStatus, ControlClient, ControlKind, StillcartError, customer, operator
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_OK
from stillcart.money import to_decimal
from stillcart.store.v1.storefront_pb2 import GetCartRequest
from stillcart.store.v1.storefront_pb2_grpc import StorefrontServiceStub
from tests.harness.cache_guard import FRAMING
from tests.harness.shop import unfenced
from tests.harness.store_proxy import store_proxy
from tests.merchant.desk import price, restock
from tests.store.staff import Operator
from tests.upgrade.deployment import ROLES, SERVICES
from tests.upgrade.release import NEW, OLD

pytestmark = pytest.mark.timeout(600)

PEOPLE = {"shopping": customer("customer-1"), "merchant": operator("owner")}
SHOPPER, OWNER = PEOPLE.values()
LAYOUTS = ("context_block", "append_only")
MUG, POT, PAN = ITEMS = ("mug", "pot", "pan")
FACT = {"key": "allergy", "value": "Allergic to wool", "category": "constraint"}
STAGED, APPLYING, APPLIED, DISCARDED = (
    ChangeStatus.Value(f"CHANGE_STATUS_{name}")
    for name in ("STAGED", "APPLYING", "APPLIED", "DISCARDED")
)


@dataclass
class Stored:
    """What the release left, as its own services told it."""

    sessions: dict
    changes: dict
    memories: list
    controls: list
    transcripts: dict
    last_calls: dict


def worth(money):
    return to_decimal(money), money.currency


async def press(session, tool, arguments):
    response = await session.call_tool(tool, arguments)
    assert response.result.status == TOOL_STATUS_OK, response.content
    return response


async def stage(session, call):
    return unfenced((await press(session, *call)).content)["change"]["change_id"]


async def controls(site, change=lambda client: None):
    def ask():
        with ControlClient(site.address("shopping")) as client:
            change(client)
            return list(client.list_controls(OWNER))

    return await asyncio.to_thread(ask)


def disable_two_tools_and_enable_one(client):
    kind = ControlKind.CONTROL_KIND_DISABLE_TOOL
    for tool in ("get_orders", "search_policies"):
        client.set_control(OWNER, kind, tool, reason="Wrong totals")
    client.lift_control(OWNER, kind, "search_policies", reason="Mended")


async def import_a_shop(site, currency):
    header = (
        "Handle,Title,Variant SKU,Variant Price,Variant Inventory Tracker,Variant Inventory Qty"
    )
    rows = [f"{item},Enamel {item},{item},4990,shopify,50" for item in ITEMS]
    (site.folder / "products.csv").write_text("\n".join([header, *rows]))
    await site.run(OLD, "import", "products.csv", "--database", "store.db", "--currency", currency)


async def use_the_release(site):
    agents = {role: await site.agent(role) for role in ROLES}
    reads = {
        "shopping": ("get_product_details", {"product_id": MUG}),
        "merchant": ("get_listing", {"listing_id": MUG}),
    }
    sessions, last_calls = {}, {}

    async def begin(role, name):
        sessions[role, name] = await agents[role].start_session(PEOPLE[role])
        events, calls = await site.say(sessions[role, name], reads[role])
        assert [each.status for each in events.of("tool_result")] == [TOOL_STATUS_OK]
        last_calls[role, name] = calls[-1]
        return sessions[role, name]

    for layout in LAYOUTS:
        site.configure(layout)
        await site.run(OLD, "lock")
        await site.start(OLD, *(SERVICES if layout == LAYOUTS[0] else ["assembly"]))
        for role in ROLES:
            await begin(role, layout)

    await press(sessions["shopping", "append_only"], "save_memory", FACT)
    writes = {
        "shopping": ("add_to_cart", {"product_id": MUG, "quantity": 2}),
        "merchant": restock(7, MUG),
    }
    for role, write in writes.items():
        session = await begin(role, "failed")
        site.model.is_down = True
        events, calls = await site.say(session, write, request_id="cut-short")
        site.model.is_down = False
        assert events.error.HasField("retry_after")
        last_calls[role, "failed"] = calls[0]

    desk, approvals = sessions["merchant", "append_only"], await site.approvals()
    for item in (POT, PAN):
        await press(desk, "get_listing", {"listing_id": item})
    changes = {DISCARDED: await stage(desk, price(4500, MUG))}
    await approvals.discard(OWNER, changes[DISCARDED])
    changes[APPLIED] = await stage(desk, price(5100, POT))
    await approvals.approve(OWNER, changes[APPLIED])
    changes[STAGED] = await stage(desk, price(5490, MUG))
    changes[APPLYING] = await stage(desk, price(5200, PAN))
    return Stored(
        sessions,
        changes,
        list(await agents["shopping"].list_memories(SHOPPER)),
        await controls(site, disable_two_tools_and_enable_one),
        {key: list(await session.transcript()) for key, session in sessions.items()},
        last_calls,
    )


async def leave_an_approval_unanswered(site, proxy, change_id):
    async def kill_the_agent(context):
        site.kill("merchant")
        await context.abort(grpc.StatusCode.UNAVAILABLE, "The store never saw it.")

    proxy.before["ApplyChange"] = kill_the_agent
    with pytest.raises(StillcartError):
        await (await site.approvals()).approve(OWNER, change_id)
    assert site.sql(f"SELECT id FROM changes WHERE status = {APPLYING}") == [(change_id,)]


async def check_the_records(site, stored):
    agents = {role: await site.agent(role) for role in ROLES}
    for (role, name), old in stored.sessions.items():
        session = agents[role].session(old.principal, old.id)
        assert list(await session.transcript()) == stored.transcripts[role, name]
    memories = list(await agents["shopping"].list_memories(SHOPPER))
    assert memories == stored.memories and memories[0].value == FACT["value"]
    assert await controls(site) == stored.controls != []


async def carry_on(site, stored):
    agents = {role: await site.agent(role) for role in ROLES}
    for (role, name), old in stored.sessions.items():
        session = agents[role].session(old.principal, old.id)
        options = {"request_id": "cut-short"} if name == "failed" else {}
        events, [call] = await site.say(session, **options)
        before = stored.last_calls[role, name]
        assert events.complete.stop_reason == "end_turn"
        assert [call.request[part] for part in ("tools", "model")] == [
            before.request[part] for part in ("tools", "model")
        ]
        read = call.usage.cache_read_input_tokens
        if name == "context_block":
            assert read >= before.usage.prompt_tokens // 2
        else:
            assert read >= before.usage.prompt_tokens - FRAMING
    shopper = await agents["shopping"].start_session(SHOPPER)
    events, [call] = await site.say(shopper)
    assert events.complete.stop_reason == "end_turn" and FACT["value"] in str(call.request)
    assert (await shopper.call_tool("get_orders")).result.status != TOOL_STATUS_OK


async def check_the_money(site, stored, currency):
    def of(amount):
        return Decimal(amount), currency

    approvals = await site.approvals()
    listed = {each.change.id: each async for each in approvals.list_changes(OWNER)}
    for status, after in {DISCARDED: 4500, APPLIED: 5100, STAGED: 5490, APPLYING: 5200}.items():
        staged = listed.pop(stored.changes[status])
        [line] = staged.change.lines
        assert (worth(line.before.money), worth(line.after.money)) == (of(4990), of(after))
        assert staged.status == status or (status, staged.status) == (APPLYING, APPLIED)
    [restocking] = listed

    async with grpc.aio.insecure_channel(site.address("store")) as channel:

        async def cart():
            request = GetCartRequest(context={"principal": SHOPPER})
            return (await StorefrontServiceStub(channel).GetCart(request)).cart

        [line] = (await cart()).lines
        assert (line.quantity, worth(line.unit_price)) == (2, of(4990))
        assert worth(line.total) == of(9980) and not line.HasField("previous_unit_price")

        for change_id in (stored.changes[STAGED], stored.changes[APPLYING], restocking):
            assert (await approvals.approve(OWNER, change_id)).status == APPLIED
        listings = [await Operator(channel).listing(item) for item in ITEMS]
        assert [worth(each.price) for each in listings] == [of(5490), of(5100), of(5200)]
        assert listings[0].stock == 57
        [line] = (await cart()).lines
        assert (worth(line.previous_unit_price), worth(line.total)) == (of(4990), of(10980))


@pytest.mark.parametrize(
    ("database_url", "currency"),
    [("sqlite", "HUF"), ("postgres", "HUF"), ("sqlite", "USD")],
    indirect=["database_url"],
)
async def test_all_that_the_release_stored_opens_and_carries_on(site, currency):
    await import_a_shop(site, currency)
    async with store_proxy(site.address("store")) as proxy:
        site.replicas["merchant"].settings["store"] = proxy.address
        stored = await use_the_release(site)
        await leave_an_approval_unanswered(site, proxy, stored.changes[APPLYING])
    site.replicas["merchant"].settings["store"] = site.address("store")
    await site.stop(*SERVICES)
    ledger = site.sql("SELECT * FROM model_calls ORDER BY id")
    bundles = {path: path.read_bytes() for path in site.folder.glob("bundles/*.json")}

    await site.run(NEW, "diff")
    await site.run(NEW, "lock")
    await site.run(NEW, "check")
    await site.start(NEW, *SERVICES)

    assert bundles and all(path.read_bytes() == held for path, held in bundles.items())
    migrated = site.sql("SELECT * FROM model_calls ORDER BY id")
    assert [row[: len(ledger[0])] for row in migrated] == ledger
    await check_the_records(site, stored)
    await carry_on(site, stored)
    await check_the_money(site, stored, currency)
