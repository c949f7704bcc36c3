"""CallTool beside what ends a session, and CallTool in bulk."""

import asyncio
import json

import pytest

from role_services.peers.database import Database
from role_services.storage import people
from role_services.storage.sessions import MOST_PRESSES_TOLD
from stillcart import ErrorReason, customer, guest
from stillcart.agent.v1 import agent_pb2 as pb
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_OK
from tests.harness.replies import DONE, LAMP
from tests.harness.shop import elsewhere, refusal, unfenced
from tests.harness.store_proxy import waiting

ONE_LAMP = {"product_id": LAMP}
NOT_FOUND, LIMITED = ErrorReason.ERROR_REASON_NOT_FOUND, ErrorReason.ERROR_REASON_RATE_LIMITED
ENDINGS = {
    "delete": lambda it: it.stub.DeleteSession(pb.DeleteSessionRequest(**it.who)),
    "erase": lambda it: it.stub.ErasePrincipal(pb.ErasePrincipalRequest(principal=it.principal)),
    "claim": lambda it: it.stub.ClaimSession(
        pb.ClaimSessionRequest(**it.who, customer=customer("c"))
    ),
}


async def guest_who_saw_the_lamp(shop, name="g"):
    session = await shop.session(guest(name))
    await session.press("get_product_details", ONE_LAMP)
    return session


def hold(monkeypatch, name):
    """Holds back the transactions of a name until the second event is set."""
    run, reached, release = Database.run, asyncio.Event(), asyncio.Event()

    async def held(self, work, *args, **kwargs):
        if work.__name__ == name:
            reached.set()
            await release.wait()
        return await run(self, work, *args, **kwargs)

    monkeypatch.setattr(Database, "run", held)
    return reached, release


@pytest.mark.parametrize("ending", ENDINGS)
async def test_a_write_that_reached_the_store_is_reported_though_its_session_ends(shop, ending):
    session = await guest_who_saw_the_lamp(shop)
    written, answer = asyncio.Event(), asyncio.Event()
    shop.store.after["AddCartLine"] = waiting(written, answer)
    press = asyncio.create_task(session.press("add_to_cart", ONE_LAMP))
    await written.wait()
    await ENDINGS[ending](session)
    answer.set()

    assert (await press).result.status == TOOL_STATUS_OK
    assert await shop.quantities(session.principal) == {LAMP: 1}
    assert (session.id in shop.dump()) == (ending == "claim")


@pytest.mark.parametrize("ending", ENDINGS)
async def test_a_write_whose_session_ends_just_before_it_is_not_made(shop, monkeypatch, ending):
    session = await guest_who_saw_the_lamp(shop)
    reached, release = hold(monkeypatch, "begin")
    press = asyncio.create_task(session.press("add_to_cart", ONE_LAMP))
    await reached.wait()
    await ENDINGS[ending](session)
    release.set()

    assert (await refusal(press)).reason == NOT_FOUND
    assert await shop.quantities(session.principal) == {}


async def test_a_read_that_an_erasure_stops_is_not_found_however_slow_the_erasure(
    shop, monkeypatch
):
    session, asked = await shop.session(), asyncio.Event()
    shop.store.before["GetCart"] = waiting(asked, asyncio.Event())
    _, release = hold(monkeypatch, people.erase.__name__)
    press = asyncio.create_task(session.press("get_cart"))
    await asked.wait()
    erasure = ENDINGS["erase"](session)
    try:
        assert (await refusal(press)).reason == NOT_FOUND
    finally:
        release.set()
        await erasure


async def test_a_session_and_a_quota_key_are_limited_on_all_replicas(open_shop, simulator):
    shop = await open_shop(shopping={"presses_per_minute": 2})
    first = await guest_who_saw_the_lamp(shop)
    added = await first.press("add_to_cart", ONE_LAMP, "press")
    error = await refusal((await elsewhere(shop, first)).press("add_to_cart", ONE_LAMP))

    assert (error.reason, "session" in error.message) == (LIMITED, True)
    assert await first.press("add_to_cart", ONE_LAMP, "press") == added
    assert await shop.quantities(first.principal) == {LAMP: 1}

    *bots, last = [await shop.session(guest(f"bot{n}")) for n in range(3)]
    for bot in bots:
        await bot.press("get_cart", quota_key="203.0.113.7")
    assert "quota_key" in (await refusal(last.press("get_cart", quota_key="203.0.113.7"))).message
    assert "203.0.113.7" not in shop.dump()
    simulator.clock.advance(error.retry_after.total_seconds())
    for session in (first, last):
        response = await session.press("get_cart", quota_key="203.0.113.7")
        assert response.result.status == TOOL_STATUS_OK


async def test_a_press_whose_transactions_run_twice_counts_once(open_shop, monkeypatch):
    shop, run = await open_shop(shopping={"presses_per_minute": 2}), Database.run

    async def twice(self, work, *args, **kwargs):
        await run(self, work, *args, **kwargs)
        return await run(self, work, *args, **kwargs)

    session = await shop.session()
    monkeypatch.setattr(Database, "run", twice)
    await session.press("get_product_details", ONE_LAMP)
    await session.press("add_to_cart", ONE_LAMP)

    assert (await shop.quantities(), len(shop.sql("SELECT id FROM notices"))) == ({LAMP: 1}, 1)


async def test_the_model_hears_the_last_presses_a_count_and_what_they_came_to(shop, simulator):
    session = await guest_who_saw_the_lamp(shop)
    # What an earlier release kept of a thousand presses.
    body = json.dumps({"button_pressed": "remove_from_cart", "arguments": ONE_LAMP}).encode().hex()
    blob = f"X'{body}'" if shop.database_url.startswith("sqlite") else f"decode('{body}', 'hex')"
    rows = ", ".join([f"('{session.id}', {blob})"] * 1000)
    shop.sql(f"INSERT INTO notices (session_id, body) VALUES {rows}")
    for _ in range(MOST_PRESSES_TOLD + 2):
        await session.press("add_to_cart", ONE_LAMP)
    simulator.script(DONE)
    await session.say("Hello")

    (text,) = await session.results("get_session_context")
    summary, *newest = unfenced(text)["events"]
    assert summary == {"earlier_presses": {"remove_from_cart": 1000, "add_to_cart": 2}}
    assert newest == [{"button_pressed": "add_to_cart", "arguments": ONE_LAMP}] * MOST_PRESSES_TOLD
    assert unfenced(text)["cart"]["lines"][0]["quantity"] == MOST_PRESSES_TOLD + 2
    assert (len(text) < 2_000, shop.sql("SELECT id FROM notices")) == (True, [])
