"""A replica that is behind. Its lag is injected, and two turns count as more than a few."""

import asyncio
import logging
import threading
import time
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from types import SimpleNamespace

import grpc
import pytest
from prometheus_client import REGISTRY

from role_services.agent import context
from role_services.agent.bundles import Bundles
from role_services.agent.sessions import Sessions
from role_services.api import load
from role_services.api.load import Lag, LoadShedder
from role_services.peers.database import open_database
from role_services.turns.runner import TurnRunner
from stillcart import ErrorReason, StillcartError, customer, guest
from stillcart.agent.v1.agent_pb2 import RunTurnRequest
from tests.harness.replies import DONE, stalled
from tests.harness.shop import collect, read_until, refusal
from tests.harness.store_proxy import failing, waiting
from workbench.simulator import HttpError

TOO_MANY = ErrorReason.ERROR_REASON_TOO_MANY_TURNS
BEHIND, FAR_BEHIND = 0.8, 100


@pytest.fixture
def lag(monkeypatch):
    """Each figure is a share of the lag that fills a replica."""
    shares = SimpleNamespace(loop=0, database=0)
    monkeypatch.setattr(load, "FEW_TURNS", 2)
    monkeypatch.setattr(Lag, "loop_s", lambda _: shares.loop * load._FULL_LOOP_LAG_S)
    monkeypatch.setattr(Lag, "database_s", lambda _: shares.database * load._FULL_DATABASE_WAIT_S)
    return shares


async def occupy(shop, simulator, go_on=None):
    """Two sessions, each with a turn "held" running."""
    simulator.script(stalled(go_on), stalled(go_on))
    sessions = [await shop.session(customer(name)) for name in "ab"]
    for session in sessions:
        stream = session.stream("Hello", "held")
        await read_until(stream, "text_delta")
        stream.cancel()
    return sessions


def first_turn(stub, name):
    return stub.RunTurn(RunTurnRequest(principal=guest(name), request_id=name, message="Hello"))


def refused(kind):
    labels = {"role": "shopping", "kind": kind}
    return REGISTRY.get_sample_value("stillcart_load_refusals_total", labels)


async def test_a_replica_with_few_turns_admits_whatever_its_lag(shop, simulator, lag):
    lag.loop = lag.database = FAR_BEHIND
    await occupy(shop, simulator)

    assert (await refusal(shop.session())).reason == TOO_MANY


@pytest.mark.parametrize("queue", ["loop", "database"])
async def test_new_conversations_are_refused_before_those_under_way(shop, simulator, lag, queue):
    session = await shop.session()
    await occupy(shop, simulator)
    simulator.script(DONE, DONE)
    new, under_way = refused("new"), refused("under_way")

    setattr(lag, queue, BEHIND)
    errors = [await refusal(shop.session()), await refusal(collect(first_turn(session.stub, "g")))]
    assert (await session.say("Hello")).text == "Done."
    setattr(lag, queue, FAR_BEHIND)
    errors.append(await refusal(session.say("More")))
    assert {(error.reason, error.retryable) for error in errors} == {(TOO_MANY, True)}
    assert (refused("new"), refused("under_way")) == (new + 2, under_way + 1)
    setattr(lag, queue, 0)
    assert (await collect(first_turn(session.stub, "g"))).text == "Done."


@pytest.mark.parametrize(("limit", "share"), [(2, 0), (1_000, FAR_BEHIND)])
async def test_a_refusal_looks_nothing_up_and_running_turns_stay_in_reach(
    open_shop, simulator, lag, monkeypatch, limit, share
):
    shop, go_on = await open_shop(shopping={"max_concurrent_turns": limit}), asyncio.Event()
    idle = await shop.session()
    first, second = await occupy(shop, simulator, go_on)
    lag.loop = share

    with monkeypatch.context() as patch:
        for lookup in ((Sessions, "get"), (Sessions, "start"), (Bundles, "for_a_new_turn")):
            patch.delattr(*lookup)
        assert (await refusal(idle.say("Hello"))).reason == TOO_MANY
        assert (await refusal(collect(first_turn(idle.stub, "g")))).reason == TOO_MANY
    again = first.stream("Hello", "held")
    await read_until(again, "text_delta")
    assert await second.cancel()
    go_on.set()
    await read_until(again, "turn_complete")
    assert (await first.watch("held")).text == "One moment. There."


async def test_a_first_turn_that_resumes_counts_as_under_way(shop, simulator, lag):
    stub = (await shop.session()).stub
    simulator.script(HttpError(500, retry_after=60))
    assert (await collect(first_turn(stub, "g"))).error.HasField("retry_after")
    await occupy(shop, simulator)
    simulator.script(DONE)
    lag.loop = BEHIND

    assert (await refusal(collect(first_turn(stub, "other")))).reason == TOO_MANY
    assert (await collect(first_turn(stub, "g"))).text == "Done."


def test_a_burst_is_refused_before_any_lag_shows_with_spread_delays_and_one_log_line(
    caplog, monkeypatch
):
    monkeypatch.setattr(load, "_LOG_EVERY_S", 1e9)
    shedder, delays = LoadShedder("shopping", Lag(), running=(), limit=1_000), []
    with ExitStack() as starting, caplog.at_level(logging.WARNING):
        for number in range(900):
            try:
                starting.enter_context(shedder.admitting((str(number), "r"), has_session=True))
            except StillcartError as error:
                delays.append(error.retry_after.total_seconds())
        starting.enter_context(shedder.admitting(("0", "r"), has_session=True))

    assert len(delays) == 900 - 64
    assert 1 <= min(delays) < 2 < 3 < max(delays) <= 4
    assert caplog.text.count("refused for load") == 1
    shedder.admit_session()


def test_the_faster_calls_come_the_less_lag_is_borne(lag, monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(load, "time", SimpleNamespace(monotonic=lambda: clock.now))
    shedder = LoadShedder("shopping", Lag(), running=[("a", "r"), ("b", "r")], limit=1_000)
    lag.loop = 0.25

    def ask(a_second):
        for _ in range(100):
            clock.now += 1 / a_second
            shedder.admit_session()

    ask(10)
    with pytest.raises(StillcartError, match="is behind"):
        ask(100)


def test_fewer_turns_count_as_a_few_while_a_flood_lasts(monkeypatch):
    clock, running = SimpleNamespace(now=0), []
    monkeypatch.setattr(load, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(Lag, "loop_s", lambda _: 10)
    shedder = LoadShedder("shopping", Lag(), running, limit=1_000)

    def admits(turns):
        running[:] = [(str(number), "r") for number in range(turns)]
        with suppress(StillcartError):
            shedder.admit_session()
            return True
        return False

    assert [admits(turns) for turns in (31, 32, 8, 7)] == [True, False, False, True]
    clock.now += 2
    assert admits(31)


@pytest.mark.parametrize(("overruns", "expected"), [([30], 0), ([0.5] * 15, 0.5)])
async def test_lag_that_lasts_shows_and_one_stall_does_not(monkeypatch, overruns, expected):
    clock, left = SimpleNamespace(now=0), list(overruns)

    async def sleep(seconds):
        clock.now += seconds + left.pop()

    monkeypatch.setattr(load, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(load, "asyncio", SimpleNamespace(sleep=sleep))
    measured = Lag()
    with pytest.raises(IndexError):
        await measured.watch_loop()
    assert measured.loop_s() == pytest.approx(expected)


async def test_a_wait_for_a_database_thread_shows_before_it_is_over(tmp_path, monkeypatch):
    clock, free, measured = SimpleNamespace(now=0), threading.Event(), Lag()
    monkeypatch.setattr(load, "time", SimpleNamespace(monotonic=lambda: clock.now))
    async with open_database(f"sqlite:///{tmp_path}/sessions.db") as database:
        both = asyncio.gather(
            database.run(lambda _: free.wait()), measured.probe_database(database)
        )
        await asyncio.sleep(0)
        clock.now = 2
        meanwhile = measured.database_s()
        free.set()
        await both
        assert (meanwhile, measured.database_s()) == (2, 2)
        await measured.probe_database(database)
        assert measured.database_s() == 0


async def test_a_turn_names_the_context_that_failed_and_not_what_is_not_offered(shop, simulator):
    simulator.script(DONE, DONE)
    session = await shop.session(guest("g"))
    shop.store.before["GetPreferences"] = failing(grpc.StatusCode.UNIMPLEMENTED)
    assert not (await session.say("Hello")).of("context_missing")

    shop.store.before["GetCart"] = failing(grpc.StatusCode.INTERNAL)
    turn = await session.say("Again", "again")
    assert [list(event.sections) for event in turn.of("context_missing")] == [["cart"]]
    assert await session.watch("again") == turn


async def test_a_turn_names_the_context_that_was_late(shop, simulator, monkeypatch):
    monkeypatch.setattr(context, "_PATIENCE_S", 0.1)
    simulator.script(DONE)
    shop.store.before["GetCart"] = waiting(asyncio.Event(), asyncio.Event())
    turn = await (await shop.session()).say("Hello")

    assert "cart" in turn.of("context_missing")[0].sections
    assert turn.text == "Done."


async def test_a_stall_of_our_own_does_not_use_up_the_patience_for_context(monkeypatch):
    monkeypatch.setattr(context, "_STEP_S", 0.001)
    monkeypatch.setattr(context, "_PATIENCE_S", 0.05)

    async def fetch():
        time.sleep(0.1)  # noqa: ASYNC251
        for _ in range(10):
            await asyncio.sleep(0)
        return {}

    told, missing = await context.gather_context({"cart": fetch()}, datetime.now(UTC), (), float)
    assert ([section.name for section in told.sections], missing) == (["cart"], [])


async def test_a_turn_whose_caller_hangs_up_while_it_starts_keeps_its_place(
    open_shop, simulator, monkeypatch
):
    shop = await open_shop(shopping={"max_concurrent_turns": 1})
    first, second = [await shop.session(customer(name)) for name in "ab"]
    simulator.script(DONE, DONE)
    starting, hung_up, go_on, leased = (asyncio.Event() for _ in range(4))
    choose, start, play = Bundles.for_a_new_turn, TurnRunner.start, TurnRunner._play

    async def choose_slowly(*arguments):
        if not starting.is_set():
            starting.set()
            await go_on.wait()
        return await choose(*arguments)

    async def start_and_tell(*arguments, **options):
        try:
            await start(*arguments, **options)
        finally:
            hung_up.set()

    monkeypatch.setattr(Bundles, "for_a_new_turn", choose_slowly)
    monkeypatch.setattr(TurnRunner, "start", start_and_tell)
    monkeypatch.setattr(TurnRunner, "_play", lambda *args: leased.set() or play(*args))
    stream = first.stream("Hello", "left")
    await starting.wait()
    stream.cancel()
    await hung_up.wait()

    try:
        assert "max_concurrent_turns" in (await refusal(second.say("Hello"))).message
    finally:
        go_on.set()
    await leased.wait()
    assert (await first.watch("left")).text == "Done."
    assert (await second.say("Hello")).text == "Done."
