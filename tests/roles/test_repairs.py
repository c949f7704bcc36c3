"""No refusal or odd reply ends a session."""

import json

import pytest
import sqlalchemy as sa

from role_services.storage import sessions
from role_services.storage.engines import parse_url
from tests.harness.replies import BOTTLE, DONE, LAMP, add, details
from tests.harness.shop import session_that_saw, unfenced
from workbench.simulator import (
    Gateway,
    HttpError,
    Reply,
    text,
    thinking,
    tool_use,
)

BAD = "a harmless word that sets it off"


def store(shop, session, *messages):
    """Appends to a history as an earlier release would have."""
    (count,) = shop.sql("SELECT count(*) FROM messages")[0]
    bodies = [json.dumps({"role": role, "content": blocks}).encode() for role, *blocks in messages]
    with sa.create_engine(parse_url(shop.database_url), poolclass=sa.NullPool).begin() as db:
        sessions.write_history(db, session.id, dict(enumerate(bodies, count)))


async def test_a_refused_turn_is_not_sent_again_or_mined_for_memory(open_shop, simulator):
    shop = await open_shop(shopping={"memory_extraction": True, "refusal_message": "Nein."})
    simulator.refuse(BAD, partial="Half of an", category="bio")
    session = await shop.session()
    turn = await session.say(f"Remember {BAD}")

    assert (turn.complete.stop_reason, turn.complete.refusal_category) == ("refusal", "bio")
    assert turn.text == "Nein."
    assert (await session.say("Hello")).complete.stop_reason == "end_turn"
    assert not any(BAD.encode() in call.body for call in simulator.calls[1:])
    assert not any(b"Half of" in message for message in await session.stored())


async def test_what_a_refused_turn_did_and_was_told_reaches_the_next(shop, simulator):
    session = await shop.session()
    simulator.script(details(), DONE, add(), Reply(stop_reason="refusal"), DONE)
    await session.say("Lamps")
    await session.press("add_to_cart", {"product_id": LAMP})
    await session.say("One more")
    turn = await session.say("And now?")

    told = unfenced((await session.results("get_session_context"))[-1])
    press, refused = told["events"]
    assert (press["button_pressed"], told["cart"]["lines"][0]["quantity"]) == ("add_to_cart", 2)
    assert refused == {"turn_refused_and_removed": {"writes_it_called": ["add_to_cart"]}}
    assert not turn.of("model_call")[0].cache.miss_cause


@pytest.mark.cache_miss("compaction")
async def test_a_session_that_already_holds_a_refused_turn_recovers(shop, simulator):
    session = await shop.session()
    simulator.script(Reply(thinking("Hm."), text("No.")), Reply(thinking("So."), text("Hi.")), DONE)
    await session.say(BAD, "first")
    await session.say("Hello")
    shop.sql("UPDATE turns SET stop_reason = 'refusal' WHERE request_id = 'first'")
    simulator.refuse(BAD)

    assert (await session.say("Lamps?")).text == "Done."
    assert b"Hi." in simulator.calls[-1].body


async def test_a_refusal_set_off_by_a_turn_that_failed_spares_the_next_message(shop, simulator):
    simulator.script(HttpError(529, retry_after=60), DONE)
    session = await shop.session()
    assert (await session.say(BAD)).error
    simulator.refuse(BAD)

    assert (await session.say("Hello")).text == "Done."


async def test_a_gateways_ids_and_unsigned_thinking_are_never_stored(shop, simulator):
    simulator.gateway = Gateway(foreign_tool_ids=True, unsigned_thinking=True)
    adding = Reply(thinking("Hm."), tool_use("add_to_cart", {"product_id": LAMP}))
    simulator.script(details(), adding, DONE, adding, DONE)
    session = await shop.session()

    assert [(await session.say(words)).text for words in ("Add it", "Again")] == ["Done."] * 2
    assert await shop.quantities() == {LAMP: 2}
    assert not any(b"functions." in each or b"Hm." in each for each in await session.stored())


@pytest.mark.parametrize("given", ["call_0", "srvc_1", ""])
async def test_an_id_that_is_not_the_calls_own_is_replaced(shop, simulator, given):
    call = {"type": "tool_use", "id": given, "name": "get_cart", "input": {}}
    simulator.script(Reply(call, call), Reply(call), DONE)
    session = await shop.session()

    assert not (await session.say("Go")).of("round_restarted")
    assert len(await session.results("get_cart")) == 3


async def test_a_session_that_already_holds_such_a_reply_heals_and_keeps_what_ran(shop, simulator):
    session = await shop.session()
    simulator.script(DONE, DONE)
    await session.say("Hello")
    odd = "functions.get_cart:0"
    call = {"type": "tool_use", "id": odd, "name": "get_cart", "input": {}}
    result = {"type": "tool_result", "tool_use_id": odd, "content": [text("Empty.")]}
    orphan = {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []}
    unsigned = {"type": "thinking", "thinking": "Hm."}
    store(shop, session, ("user", text("Cart?")), ("assistant", unsigned, orphan, call))
    store(shop, session, ("user", result))

    assert (await session.say("Well?")).text == "Done."
    assert await session.results("get_cart") == ["Empty."]


async def test_what_only_the_api_refuses_in_a_reply_is_taken_out(shop, simulator):
    odd = Reply({"type": "gateway_note", "cost": 1}, text("Hi.") | {"provider": "x"})
    simulator.script(odd, HttpError(400, "messages.3.content.0: Input tag is unknown"), DONE)
    session = await shop.session()
    await session.say("Hello")

    assert (await session.say("Go")).text == "Done."
    assert {"role": "assistant", "content": [text("Hi.")]} in simulator.calls[-1].request[
        "messages"
    ]


@pytest.mark.cache_miss("compaction")
async def test_a_refusal_set_off_by_the_models_own_last_words_ends_at_the_second(shop, simulator):
    simulator.script(Reply(text("Hi.")), Reply(text(BAD)), DONE)
    session = await shop.session()
    await session.say("Hello")
    await session.say("Go on")
    simulator.refuse(BAD)

    assert (await session.say("So?")).complete.stop_reason == "refusal"
    assert (await session.say("Well?")).text == "Done."
    assert b"Hi." in simulator.calls[-1].body


@pytest.mark.cache_miss("compaction")
async def test_a_message_that_is_refused_twice_costs_no_earlier_turn(shop, simulator):
    simulator.refuse(BAD)
    session = await shop.session()
    await session.say("Hello")
    before = await session.blocks()
    await session.say(BAD)
    await session.say(BAD)

    assert await session.blocks() == before


async def test_a_notice_that_is_refused_is_given_up(shop, simulator):
    session = await session_that_saw(shop, LAMP)
    await session.press("add_to_cart", {"product_id": LAMP})
    simulator.refuse("button_pressed")
    reasons = [(await session.say("Hello")).complete.stop_reason for _ in range(3)]

    assert reasons == ["refusal", "refusal", "end_turn"]


async def test_a_write_is_made_though_its_id_was_used_in_a_turn_that_is_gone(shop, simulator):
    def adding(product_id):
        return Reply(tool_use("add_to_cart", {"product_id": product_id}, id="call_0"))

    simulator.script(adding(LAMP), Reply(stop_reason="refusal"), adding(BOTTLE), DONE)
    session = await session_that_saw(shop, LAMP, BOTTLE)
    await session.say("The lamp")
    await session.say("The bottle")

    assert await shop.quantities() == {LAMP: 1, BOTTLE: 1}


async def test_a_final_error_that_is_not_about_the_history_leaves_it(shop, simulator):
    simulator.script(details(), add(), HttpError(500, should_retry=False))
    session = await shop.session()

    assert (await session.say("The lamp")).error
    assert len(await session.results("add_to_cart")) == 1
