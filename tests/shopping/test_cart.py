import asyncio

import grpc
import pytest

from role_services.peers.database import Database
from role_services.shopping import cart_leases
from role_services.tools.outcome import UNKNOWN
from stillcart import ErrorReason, customer
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_BLOCKED, TOOL_STATUS_ERROR, TOOL_STATUS_OK
from tests.harness.replies import (
    BOTTLE,
    DONE,
    JACKET,
    JACKET_M,
    JACKET_SOLD_OUT,
    LAMP,
    add,
    calls,
    details,
)
from tests.harness.shop import elsewhere, refusal, session_that_saw, unfenced
from tests.harness.store_proxy import failing, waiting


async def test_the_model_adds_changes_and_removes_a_variant(shop, simulator):
    simulator.script(
        details(JACKET),
        add(JACKET_M, quantity=2),
        calls("update_cart_item", product_id=JACKET_M, quantity=3.0),
        calls("remove_from_cart", product_id=JACKET_M),
        DONE,
    )
    turn = await (await shop.session()).say("Go")

    subtotals = [update.cart.subtotal.minor_units for update in turn.of("cart_update")]
    assert subtotals == [37_800, 56_700, 0]


@pytest.mark.parametrize(
    ("reply", "gate"),
    [
        (add(LAMP), "provenance"),
        (calls("update_cart_item", product_id=JACKET_M, quantity=2), "provenance"),
        (calls("remove_from_cart", product_id=JACKET_M), "provenance"),
        (add(JACKET), "options"),
    ],
)
async def test_a_gate_holds_a_cart_write(shop, simulator, reply, gate):
    simulator.script(details(JACKET), reply, DONE)
    session = await shop.session()
    result = (await session.say("Go")).of("tool_result")[-1]

    assert (result.status, result.gate) == (TOOL_STATUS_BLOCKED, gate)
    assert "is_error" not in (await session.blocks())[-2]
    assert await shop.quantities() == {}


async def test_provenance_and_carts_are_not_shared(shop):
    await (await session_that_saw(shop, LAMP)).press("add_to_cart", {"product_id": LAMP})
    other = await shop.session(customer("customer-2"))

    assert (await other.press("add_to_cart", {"product_id": LAMP})).result.gate == "provenance"
    assert unfenced((await other.press("get_cart")).content) == {"cart": {"lines": []}}


async def test_what_is_in_the_cart_can_be_changed_but_not_shown_unseen(shop):
    await (await session_that_saw(shop, LAMP)).press("add_to_cart", {"product_id": LAMP})
    later = await shop.session()
    await later.press("get_cart")
    await later.press("add_to_cart", {"product_id": LAMP})

    assert await shop.quantities() == {LAMP: 2}
    card = await later.press("present_products", {"picks": [{"product_id": LAMP}]})
    assert card.result.gate == "provenance"


async def test_a_sold_out_variant_is_refused_in_the_stores_words(shop):
    session = await session_that_saw(shop, JACKET)
    response = await session.press("add_to_cart", {"product_id": JACKET_SOLD_OUT})

    assert response.result.status == TOOL_STATUS_ERROR
    assert "not enough stock" in response.content
    assert "Ridge Shell" in unfenced(response.content)["detail"]


async def test_caps_lower_a_quantity_and_say_so(open_shop):
    shop = await open_shop(shopping={"max_quantity_per_item": 5, "max_cart_lines": 1})
    session = await session_that_saw(shop, LAMP, BOTTLE)

    async def press(tool, product_id, quantity):
        return (await session.press(tool, {"product_id": product_id, "quantity": quantity})).content

    assert "lowered" not in await press("add_to_cart", LAMP, 3)
    assert "the limit is 5" in await press("add_to_cart", LAMP, 10**30)
    assert "limit of 5" in await press("add_to_cart", LAMP, 1)
    assert "lowered" not in await press("update_cart_item", LAMP, 5)
    assert "lowered" in await press("update_cart_item", LAMP, 6)
    assert "limit of 1 lines" in await press("add_to_cart", BOTTLE, 1)
    assert await shop.quantities() == {LAMP: 5}


@pytest.mark.parametrize("layout", ["append_only", "context_block"])
async def test_a_button_writes_once_and_the_model_hears_of_it_once(open_shop, simulator, layout):
    shop = await open_shop(shopping={"layout": layout})
    session = await session_that_saw(shop, LAMP, BOTTLE)
    first = await session.press("add_to_cart", {"product_id": LAMP}, "press")
    await session.press("add_to_cart", {"product_id": BOTTLE}, silent=True)

    assert first.result.status == TOOL_STATUS_OK
    assert first.events[0].cart_update.cart.lines[0].product_id == LAMP
    assert await session.press("add_to_cart", {"product_id": LAMP}, "press") == first
    reused = await refusal(session.press("add_to_cart", {"product_id": BOTTLE}, "press"))
    assert reused.reason == ErrorReason.ERROR_REASON_REQUEST_ID_REUSED
    assert await shop.quantities() == {LAMP: 1, BOTTLE: 1}

    simulator.script(DONE, DONE)
    await session.say("Hello")
    await session.say("Again")
    mentions = [call.body.count(b"button_pressed") for call in simulator.calls]
    assert mentions == ([1, 1] if layout == "append_only" else [1, 0])


async def test_a_switch_that_is_off_today_applies_to_a_session_that_began_with_it_on(shop):
    session = await session_that_saw(shop, LAMP)
    stricter = await shop.start_replica(config={"shopping": {"enable_cart": False}})
    session.stub = AgentServiceStub(stricter)

    assert "not available" in (await session.press("add_to_cart", {"product_id": LAMP})).content
    assert await shop.quantities() == {}


async def test_presses_at_the_same_moment_do_not_pass_the_cap(open_shop):
    shop = await open_shop(shopping={"max_quantity_per_item": 2})
    session = await session_that_saw(shop, LAMP)
    arguments = {"product_id": LAMP, "quantity": 2}
    await asyncio.gather(*(session.press("add_to_cart", arguments) for _ in range(3)))

    assert await shop.quantities() == {LAMP: 2}


@pytest.mark.parametrize("products", [(LAMP, LAMP), (LAMP, BOTTLE)])
async def test_the_caps_hold_across_replicas(open_shop, products):
    shop = await open_shop(shopping={"max_quantity_per_item": 24, "max_cart_lines": 1})
    here = await session_that_saw(shop, LAMP, BOTTLE)
    sessions = [here, await elsewhere(shop, here)]
    shop.edit_store("UPDATE variants SET stock = 100 WHERE id IN (?, ?)", LAMP, BOTTLE)
    await asyncio.gather(
        *(
            session.press("add_to_cart", {"product_id": product, "quantity": 20})
            for session, product in zip(sessions * 2, products * 2, strict=True)
        )
    )

    assert list((await shop.quantities()).values()) == [24]


async def test_a_slow_write_keeps_the_cart_and_a_dead_replica_does_not(
    shop, simulator, monkeypatch
):
    monkeypatch.setattr(cart_leases, "RENEW_S", 0.01)
    monkeypatch.setattr(cart_leases, "WAIT_S", 0)
    here = await session_that_saw(shop, LAMP)
    there, lamp = await elsewhere(shop, here), {"product_id": LAMP}
    reached, release = asyncio.Event(), asyncio.Event()
    shop.store.before["AddCartLine"] = waiting(reached, release)
    slow = asyncio.create_task(here.press("add_to_cart", lamp))
    await reached.wait()
    ((key, first),) = shop.sql("SELECT key, expires_at FROM cart_leases")
    simulator.clock.advance(cart_leases.LEASE_S + 1)
    while shop.sql("SELECT expires_at FROM cart_leases") == [(first,)]:
        await here.stored()

    assert "Nothing was changed" in (await there.press("add_to_cart", lamp)).content
    release.set()
    await slow
    while shop.sql("SELECT 1 FROM cart_leases"):
        await here.stored()
    until = simulator.clock() + cart_leases.LEASE_S
    shop.sql(f"INSERT INTO cart_leases VALUES ('{key}', 'dead', {until})")
    assert "Nothing was changed" in (await there.press("add_to_cart", lamp)).content
    simulator.clock.advance(cart_leases.LEASE_S + 1)
    await there.press("add_to_cart", lamp)
    assert await shop.quantities() == {LAMP: 2}


async def test_a_press_whose_caller_hangs_up_is_finished_and_can_be_asked_for_again(shop):
    session = await session_that_saw(shop, LAMP)
    await session.press("add_to_cart", {"product_id": LAMP})
    removed, answer = asyncio.Event(), asyncio.Event()
    shop.store.after["RemoveCartLine"] = waiting(removed, answer)
    first = asyncio.create_task(session.press("remove_from_cart", {"product_id": LAMP}, "press"))
    await removed.wait()
    first.cancel()
    answer.set()

    again = await session.press("remove_from_cart", {"product_id": LAMP}, "press")
    assert again.result.status == TOOL_STATUS_OK


async def test_the_id_of_a_press_with_an_unknown_outcome_cannot_be_reused(shop):
    session = await session_that_saw(shop, LAMP, BOTTLE)
    shop.store.after["AddCartLine"] = failing(grpc.StatusCode.INTERNAL, times=1)
    assert "unknown" in (await session.press("add_to_cart", {"product_id": LAMP}, "press")).content

    reused = await refusal(session.press("add_to_cart", {"product_id": BOTTLE}, "press"))
    assert reused.reason == ErrorReason.ERROR_REASON_REQUEST_ID_REUSED
    await session.press("add_to_cart", {"product_id": LAMP}, "press")
    assert await shop.quantities() == {LAMP: 1}


@pytest.mark.parametrize(
    ("method", "tool", "more", "left"),
    [
        ("AddCartLine", "add_to_cart", {}, {LAMP: 2}),
        ("UpdateCartLine", "update_cart_item", {"quantity": 3}, {LAMP: 3}),
        ("RemoveCartLine", "remove_from_cart", {}, {}),
    ],
)
async def test_a_bare_status_on_a_retry_does_not_deny_a_write_that_was_made(
    shop, no_backoff, method, tool, more, left
):
    session, lamp = await session_that_saw(shop, LAMP), {"product_id": LAMP}
    await session.press("add_to_cart", lamp)

    async def lose_the_answer(context):
        shop.store.before[method] = failing(grpc.StatusCode.UNIMPLEMENTED)
        await context.abort(grpc.StatusCode.UNAVAILABLE, "lost")

    shop.store.after[method] = lose_the_answer

    assert (await session.press(tool, lamp | more)).content == UNKNOWN.text
    assert await shop.quantities() == left


async def test_a_wait_for_the_database_does_not_use_up_the_lease(shop, simulator, monkeypatch):
    session, run, left = await session_that_saw(shop, LAMP), Database.run, []

    async def queued(self, work, *args, **options):
        simulator.clock.advance(cart_leases.LEASE_S + 1)
        return await run(self, work, *args, **options)

    async def note(context):
        left.extend(
            at - simulator.clock() for (at,) in shop.sql("SELECT expires_at FROM cart_leases")
        )

    monkeypatch.setattr(cart_leases, "RENEW_S", 600)
    monkeypatch.setattr(Database, "run", queued)
    shop.store.before["AddCartLine"] = note
    await session.press("add_to_cart", {"product_id": LAMP})

    assert left == [pytest.approx(cart_leases.LEASE_S)]
