"""A full window is always freed."""

import json

import pytest

from assembly_service.assembling.compaction import CLEARED, DROPPED
from stillcart import ErrorReason
from tests.harness.cache_guard import find_misses
from tests.harness.replies import DONE, LAMP, calls
from workbench.simulator import (
    Gateway,
    HttpError,
    ManualClock,
    Reply,
    Simulator,
    thinking,
)


@pytest.fixture
async def simulator():
    """Unguarded, since these prompts are meant to be refused."""
    async with Simulator(clock=ManualClock(), responder=lambda _: DONE) as sim:
        yield sim


@pytest.mark.parametrize("worded", ["prompt is too long", "exceeds the available context size"])
async def test_a_prompt_just_over_the_window_loses_results_and_no_turn(shop, simulator, worded):
    simulator.script(calls("search_products", query="jacket"), DONE, HttpError(400, worded), DONE)
    session = await shop.session()
    await session.say("Jackets")
    size = len((await session.results("search_products"))[0])
    turn = await session.say("x" * 5 * size)

    assert (turn.text, turn.complete.turns_dropped) == ("Done.", 0)
    assert await session.results("search_products") == [CLEARED]


@pytest.mark.parametrize("knows_window", [True, False])
async def test_the_oldest_turns_give_way_and_the_model_is_told(open_shop, simulator, knows_window):
    model = "claude-haiku-4-5"
    unknown = {} if knows_window else {"models": {model: {"adaptive_thinking": False}}}
    shop = await open_shop(shopping={"model": model, "max_message_chars": 128_000}, **unknown)
    simulator.gateway = Gateway(own_overflow_wording=True)
    session = await shop.session()
    page = {"type": "product", "id": LAMP}
    turns = [await session.say(f"Part {n}: " + "word " * 25_000, page=page) for n in range(8)]

    assert {turn.text for turn in turns} == {"Done."}
    (freed,) = (n for n, turn in enumerate(turns) if turn.complete.turns_dropped)
    last = simulator.calls[-1]
    assert last.request["messages"][0]["content"][0]["text"] == DROPPED
    kept = [n for n in range(8) if b"Part %d:" % n in last.body]
    assert kept == list(range(turns[freed].complete.turns_dropped, 8))
    assert [call.status for call in simulator.calls].count(400) == (0 if knows_window else 1)
    answered = [call for call in simulator.calls if call.status == 200]
    assert LAMP.encode() in answered[freed].body, "The context is told again at once"
    assert list(find_misses(answered[freed:])) == []


async def test_a_message_that_can_never_fit_costs_the_session_nothing(shop, simulator):
    too_long = HttpError(400, "prompt is too long")
    simulator.script(DONE, DONE)
    session = await shop.session()
    await session.say("One")
    await session.say("Two")
    before = await session.blocks()
    simulator.script(*[lambda request: too_long if "Huge" in json.dumps(request) else DONE] * 20)

    assert (await session.say("Huge")).error.reason == ErrorReason.ERROR_REASON_MODEL_REJECTED
    assert await session.blocks() == before
    assert (await session.say("Three")).text == "Done."


async def test_a_reply_that_runs_into_the_end_of_the_window_frees_it(shop, simulator):
    full = Reply(thinking("Hm."), stop_reason="model_context_window_exceeded")
    simulator.script(calls("search_products", query="jacket"), DONE, full, DONE)
    session = await shop.session()
    await session.say("Jackets")

    assert (await session.say("More")).text == "Done."
    assert await session.results("search_products") == [CLEARED]
