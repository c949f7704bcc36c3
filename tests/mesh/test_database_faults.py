"""A PostgreSQL that freezes, turns read-only, or ends a transaction."""

import asyncio
import threading

import grpc
import psycopg
import pytest
import sqlalchemy as sa
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from role_services.peers import database
from role_services.peers.database import Outage, open_database
from role_services.storage import allowances
from role_services.storage.tables import quotas
from service_kit.errors import StartupError
from service_kit.serving import LIVENESS
from stillcart import AsyncAgentClient, ErrorReason
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from tests.harness.replies import DONE, stalled
from tests.harness.shop import SHOPPER, Conversation, collect, read_until, refusal
from tests.mesh.processes import until

pytestmark = pytest.mark.timeout(300)

SERVING, NOT_SERVING = HealthCheckResponse.SERVING, HealthCheckResponse.NOT_SERVING


@pytest.fixture
def quick_probes(monkeypatch):
    monkeypatch.setattr(database, "_PROBE_EVERY_S", 0.02)


def shorten_deadlines(patch):
    patch.setattr(database, "DEADLINE_S", 0.3)
    patch.setattr(database, "_PROBE_DEADLINE_S", 0.3)


def counted(db):
    return db.scalars(sa.select(quotas.c.requests)).all()


async def test_a_freeze_ends_calls_and_turns_and_the_replica_comes_back_by_itself(
    quick_probes, shop, simulator, postgres, monkeypatch
):
    go_on = asyncio.Event()
    simulator.script(stalled(go_on), DONE)
    session, health = await shop.session(), HealthStub(await shop.channel())
    readiness = health.Watch(HealthCheckRequest())
    assert (await readiness.read()).status == SERVING
    stream = session.stream("Hello", "turn")
    await read_until(stream, "text_delta")

    with postgres.frozen(), monkeypatch.context() as patch:
        shorten_deadlines(patch)
        go_on.set()
        calls = [session.stored() for _ in range(30)] + [read_until(stream, "turn_complete")]
        errors = await asyncio.gather(*map(refusal, calls))
        assert (await readiness.read()).status == NOT_SERVING
        assert (await health.Check(HealthCheckRequest(service=LIVENESS))).status == SERVING

    assert {(error.reason, error.retryable) for error in errors} == {
        (ErrorReason.ERROR_REASON_DEPENDENCY_UNAVAILABLE, True)
    }
    assert (await readiness.read()).status == SERVING
    readiness.cancel()
    simulator.clock.advance(60)
    assert (await collect(session.stream("Hello", "turn"))).text == "Done."


async def test_a_thread_is_freed_while_the_server_is_still_frozen(
    database_url, postgres, monkeypatch
):
    ended = []

    def count(db):
        try:
            allowances.count_request(db, "key", 0)
        finally:
            ended.append(True)

    async with open_database(database_url) as opened:
        with postgres.frozen(), monkeypatch.context() as patch:
            patch.setattr(database, "DEADLINE_S", 2)
            with pytest.raises(Outage, match="in time"):
                await opened.run(count)
            await until(lambda: ended, "the thread")
        assert await opened.run(counted) == []


async def test_a_start_on_a_frozen_database_fails(database_url, postgres, monkeypatch):
    shorten_deadlines(monkeypatch)
    with postgres.frozen(), pytest.raises(StartupError, match="did not answer in time"):
        async with open_database(database_url):
            pass


async def test_sigterm_stops_a_replica_whose_database_is_frozen(simulator, postgres, replica):
    process = replica("shopping", "stopping")
    process.settings["drain_seconds"] = 0
    await process.start()
    simulator.script(stalled())
    async with AsyncAgentClient(process.address) as agent:
        session = await agent.start_session(SHOPPER)
    async with grpc.aio.insecure_channel(process.address) as channel:
        stream = Conversation(AgentServiceStub(channel), SHOPPER, session.id).stream("Hello")
        await read_until(stream, "text_delta")
        with postgres.frozen():
            process.terminate()
            error = await refusal(read_until(stream, "turn_complete"))
            await process.exited((0, 1))  # A busy machine may use up the time for a tidy exit.

    assert (error.reason, error.retryable) == (ErrorReason.ERROR_REASON_TURN_INTERRUPTED, True)


async def test_busy_connections_are_not_an_outage(quick_probes, database_url, monkeypatch):
    go_on, probes, probe = threading.Event(), [], database._probe
    monkeypatch.setattr(database, "_probe", lambda db: probes.append(probe(db)))

    async with open_database(database_url) as opened:
        busy = asyncio.gather(*(opened.run(lambda _: go_on.wait()) for _ in range(50)))
        change = asyncio.ensure_future(anext(opened.availability()))
        try:
            await until(lambda: len(probes) > 5 or change.done(), "some probes")
            assert change.cancel()
        finally:
            go_on.set()
            await busy


async def test_a_read_only_database_is_not_ready(quick_probes, database_url):
    async with open_database(database_url):
        pass
    async with open_database(f"{database_url}%20-cdefault_transaction_read_only%3Don") as standby:
        assert await anext(standby.availability()) is False


def turn_read_only(db, url):
    """For good on this connection, as on a primary that has been demoted."""
    db.exec_driver_sql("SET default_transaction_read_only = on; COMMIT; BEGIN")


def idle_for_too_long(db, url):
    pid = db.scalar(sa.select(sa.func.pg_backend_pid()))
    db.exec_driver_sql("SET idle_in_transaction_session_timeout = 1")
    with psycopg.connect(url, autocommit=True) as other:
        while other.execute("SELECT 1 FROM pg_stat_activity WHERE pid = %s", [pid]).fetchone():
            pass


def raising(condition):
    return lambda db, url: db.exec_driver_sql(f"DO $$ BEGIN RAISE {condition}; END $$")


@pytest.mark.parametrize(
    "fault",
    [
        turn_read_only,
        idle_for_too_long,
        raising("deadlock_detected"),
        raising("serialization_failure"),
    ],
)
async def test_a_transaction_that_postgres_turns_down_for_now_is_run_again(
    database_url, no_backoff, fault
):
    tries = []

    def count(db):
        tries.append(True)
        if len(tries) == 1:
            fault(db, database_url)
        allowances.count_request(db, "key", 0)

    async with open_database(database_url) as opened:
        await opened.run(count)
        assert (len(tries), await opened.run(counted)) == (2, [1])
