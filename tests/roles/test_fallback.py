import pytest

from stillcart import ErrorReason
from stillcart.agent.v1.events_pb2 import MISS_CAUSE_NEW_BUNDLE
from tests.harness.replies import DONE, LAMP, add
from tests.harness.shop import refusal
from workbench.simulator import HttpError, Reply, text, thinking, tool_use

MAIN, SPARE = "claude-sonnet-5-5", "claude-sonnet-5-6"
STORM = [HttpError(529)] * 3

pytestmark = pytest.mark.usefixtures("no_backoff")


@pytest.fixture
async def shop(open_shop):
    return await open_shop(shopping={"fallback_model": SPARE})


@pytest.mark.cache_miss("retired bundle")
async def test_a_running_turn_moves_once_its_retries_are_spent_and_stays(shop, simulator):
    looking = Reply(thinking("Hm."), tool_use("get_product_details", {"product_id": LAMP}))
    simulator.script(looking, *STORM, add(), Reply(text("Added.")), DONE)
    session = await shop.session()
    turn = await session.say("Add the lamp")

    (moved,) = turn.of("fell_back")
    assert (turn.text, await shop.quantities()) == ("Added.", {LAMP: 1})
    assert (moved.model, moved.fingerprint) == (SPARE, turn.complete.fingerprint)
    assert turn.of("model_call")[1].cache.miss_cause == MISS_CAUSE_NEW_BUNDLE
    simulator.clock.advance(60)
    started = (await session.say("Thanks")).of("turn_started")[0]
    assert (started.on_fallback, started.fingerprint) == (True, moved.fingerprint)
    ledger = shop.sql("SELECT model, on_fallback FROM model_calls ORDER BY id")
    assert ledger == [(MAIN, False), *[(SPARE, True)] * 3]


async def test_new_sessions_start_on_the_fallback_while_the_storm_lasts(shop, simulator):
    simulator.script(*STORM, DONE, DONE, DONE)
    await (await shop.session()).say("Hello")
    during = await (await shop.session()).say("Hello")
    simulator.clock.advance(11)
    after = await (await shop.session()).say("Hello")

    assert [turn.of("model_call")[0].model for turn in (during, after)] == [SPARE, MAIN]
    assert [turn[0].turn_started.on_fallback for turn in (during, after)] == [True, False]


async def test_with_both_models_overloaded_turns_and_sessions_are_refused(shop, simulator):
    simulator.script(*STORM, *STORM)
    turn = await (await shop.session()).say("Hello")

    reasons = {turn.error.reason, (await refusal(shop.session())).reason}
    assert reasons == {ErrorReason.ERROR_REASON_MODEL_UNAVAILABLE}
    assert len(simulator.calls) == 6


@pytest.mark.parametrize(
    ("settings", "failure"),
    [
        ({}, 529),
        ({"fallback_model": SPARE}, 500),
        ({"fallback_model": "unpriced", "daily_cap_usd": 5}, 529),
    ],
)
async def test_nothing_moves_without_an_overload_and_a_usable_fallback(
    open_shop, simulator, settings, failure
):
    simulator.script(*[HttpError(failure)] * 3)
    turn = await (await (await open_shop(shopping=settings)).session()).say("Hello")

    assert turn.error.reason == ErrorReason.ERROR_REASON_MODEL_UNAVAILABLE
    assert not turn.of("fell_back")
