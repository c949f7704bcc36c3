"""Every token that the API reports is logged and counted, whatever happens to the database."""

import asyncio
import logging
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from role_services.model import ledger_writer
from role_services.model.usage import MOST_TOKENS
from role_services.peers.database import Database, open_database
from role_services.storage import ledger
from stillcart import ErrorReason, guest
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from stillcart.agent.v1.events_pb2 import ModelCall
from stillcart.assembly.v1.deployment_pb2 import Deployment
from tests.harness.replies import DONE, stalled
from tests.harness.shop import read_until
from workbench.simulator import Mangled

ROWS = "SELECT stop_reason, output_tokens, cost_micro_usd FROM model_calls ORDER BY id"
SPENT = "SELECT micro_usd FROM spending"


@pytest.fixture(autouse=True)
def logs(caplog, monkeypatch, no_backoff):
    monkeypatch.setattr(ledger_writer, "RETRY_S", 0.02)
    caplog.set_level(logging.INFO, "stillcart.model_call")


def logged(caplog):
    return [record for record in caplog.records if record.name == "stillcart.model_call"]


def take_the_ledger_away(shop):
    shop.sql("ALTER TABLE model_calls RENAME TO away")


def put_the_ledger_back(shop):
    shop.sql("ALTER TABLE away RENAME TO model_calls")


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def changing(kind, change):
    def mangle(events):
        event = next(event for event in events if event["type"] == kind)
        change(event.get("message", event))
        return events

    return Mangled(DONE, mangle)


async def test_twenty_replies_without_a_ledger_are_served_logged_and_entered_later(
    shop, simulator, caplog
):
    sessions = [await shop.session(guest(f"g{n}")) for n in range(20)]
    simulator.script(*[DONE] * 20)
    take_the_ledger_away(shop)
    turns = await asyncio.gather(*(session.say("Hello") for session in sessions))

    assert [turn.text for turn in turns] == ["Done."] * 20
    assert (len(logged(caplog)), len(simulator.calls), shop.sql(SPENT)) == (20, 20, [])
    put_the_ledger_back(shop)
    await until(lambda: len(shop.sql(ROWS)) == 20)
    assert shop.sql(SPENT) == [(sum(turn.of("model_call")[0].cost_micro_usd for turn in turns),)]


async def test_a_ledger_that_hangs_holds_up_neither_a_reply_nor_its_line(
    shop, simulator, caplog, monkeypatch
):
    run, thawed = Database.run, asyncio.Event()

    async def frozen(self, work, *args, **kwargs):
        if work in (ledger.enter_calls, ledger.bundle_use):
            await thawed.wait()
        return await run(self, work, *args, **kwargs)

    monkeypatch.setattr(Database, "run", frozen)
    monkeypatch.setattr(ledger_writer, "PATIENCE_S", 0.01)
    simulator.script(DONE)

    assert (await (await shop.session()).say("Hello")).text == "Done."
    assert [line.miss_cause for line in logged(caplog)] == ["first_use"]
    thawed.set()
    await until(lambda: [row[0] for row in shop.sql(ROWS)] == ["end_turn"])


async def test_the_cap_counts_what_has_not_been_written(open_shop, simulator):
    shop = await open_shop(shopping={"daily_cap_usd": 0.001})
    session = await shop.session()
    simulator.script(DONE)
    take_the_ledger_away(shop)
    await session.say("Hello")

    assert (await session.say("More")).error.reason == ErrorReason.ERROR_REASON_SPENDING_CAP
    put_the_ledger_back(shop)


async def test_no_call_is_made_while_too_many_wait_for_the_ledger(shop, simulator, monkeypatch):
    monkeypatch.setattr(ledger_writer, "MOST_WAITING", 1)
    session = await shop.session()
    simulator.script(DONE, DONE)
    take_the_ledger_away(shop)
    await session.say("Hello")

    error = (await session.say("More", "second")).error
    assert ("ledger" in error.message, error.HasField("retry_after")) == (True, True)
    put_the_ledger_back(shop)
    await until(lambda: shop.sql(ROWS))
    assert (await session.say("More", "second")).text == "Done."


async def test_a_replica_that_stops_writes_what_it_has_kept(shop, simulator, monkeypatch):
    monkeypatch.setattr(ledger_writer, "RETRY_S", 0.3)
    simulator.script(DONE)
    async with AsyncExitStack() as replica:
        stub = AgentServiceStub(await shop.start_replica(stack=replica))
        session = replace(await shop.session(), stub=stub)
        take_the_ledger_away(shop)
        (call,) = (await session.say("Hello")).of("model_call")
        put_the_ledger_back(shop)

    assert shop.sql(SPENT) == [(call.cost_micro_usd,)]


async def test_a_prompt_is_in_the_ledger_while_its_reply_still_streams(shop, simulator):
    go_on = asyncio.Event()
    simulator.script(stalled(go_on))
    session = await shop.session()
    await read_until(session.stream("Hello", "turn"), "text_delta")
    await until(lambda: shop.sql(ROWS))

    ((stop_reason, _, opening_cost),) = shop.sql(ROWS)
    assert (stop_reason, shop.sql(SPENT)) == (ledger.UNFINISHED, [(opening_cost,)])
    go_on.set()
    (call,) = (await session.watch("turn")).of("model_call")
    assert 0 < opening_cost < call.cost_micro_usd
    await until(lambda: shop.sql(SPENT) == [(call.cost_micro_usd,)])
    assert shop.sql(ROWS) == [("end_turn", call.usage.output_tokens, call.cost_micro_usd)]


@pytest.mark.parametrize("order", ["oe", "ooee", "eo", "oeoe", "ee"])
async def test_a_calls_opening_and_ending_count_once_in_any_order(shop, order):
    def entry(stop_reason, cost):
        call = ModelCall(stop_reason=stop_reason, cost_micro_usd=cost)
        return ledger.Entry("k", Deployment(role="shopping"), ledger.Origin("turn"), call, 0, 0)

    entries = {"o": entry(ledger.UNFINISHED, 70), "e": entry("end_turn", 100)}
    async with open_database(shop.database_url) as database:
        for letter in order:
            await database.run(ledger.enter_calls, [entries[letter]])

    assert (shop.sql(ROWS), shop.sql(SPENT)) == ([("end_turn", 0, 100)], [(100,)])


@pytest.mark.parametrize("kind", ["message_start", "message_delta"])
async def test_a_count_that_no_call_could_have_is_a_broken_stream(shop, simulator, kind):
    session = await shop.session()
    for count in (-(10**9), MOST_TOKENS + 1, True):
        simulator.script(changing(kind, lambda e, n=count: e["usage"].update(input_tokens=n)), DONE)
        turn = await session.say("Hello")
        assert (turn.text, len(turn.of("round_restarted"))) == ("Done.", 1)

    costs = [cost for _, _, cost in shop.sql(ROWS)]
    assert len(costs) == (3 if kind == "message_start" else 6)
    assert all(0 < cost < 100_000 for cost in costs)
    assert shop.sql(SPENT) == [(sum(costs),)]


async def test_a_stop_reason_cannot_forge_a_line_in_the_log(shop, simulator, caplog):
    forged = "end_turn\nINFO model_call role=forged"
    simulator.script(changing("message_delta", lambda e: e["delta"].update(stop_reason=forged)))
    turn = await (await shop.session()).say("Hello")

    assert [line.stop_reason for line in logged(caplog)] == [turn.complete.stop_reason] == ["other"]
    assert "forged" not in caplog.text + shop.dump()
