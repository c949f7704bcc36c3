"""A replica that stops, and dependencies that fail."""

import asyncio
import random
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import timedelta

import grpc
import pytest
import sqlalchemy as sa
from grpc_health.v1 import health_pb2, health_pb2_grpc

from assembly_service import server as assembly_server
from role_services.common import retry
from role_services.peers import rpc
from role_services.peers.database import open_database
from role_services.storage import changes, turns
from role_services.turns import runner
from stillcart import ErrorReason, StillcartError, customer
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from stillcart.store.v1.storefront_pb2 import GetCartRequest
from stillcart.store.v1.storefront_pb2_grpc import StorefrontServiceStub
from tests.harness.gateway import behind, gateway
from tests.harness.postgres import free_port
from tests.harness.replies import DONE, LAMP, add, details, stalled
from tests.harness.shop import collect, read_until, refusal, running_shop
from tests.harness.store_proxy import waiting
from workbench.simulator import Pause, Reply, Simulator, tool_use


async def on_a_replica_of_its_own(shop, stack, drain_s):
    channel = await shop.start_replica(stack=stack, drain_s=drain_s)
    return replace(await shop.session(), stub=AgentServiceStub(channel)), channel


async def test_a_drain_turns_health_off_refuses_new_turns_and_lets_turns_finish(shop, simulator):
    go_on, replica = asyncio.Event(), AsyncExitStack()
    simulator.script(stalled(go_on))
    session, channel = await on_a_replica_of_its_own(shop, replica, drain_s=60)
    newcomer = replace(await shop.session(customer("b")), stub=session.stub)
    stream = session.stream("Hello")
    await read_until(stream, "text_delta")
    health = health_pb2_grpc.HealthStub(channel).Watch(health_pb2.HealthCheckRequest())
    assert (await health.read()).status == health_pb2.HealthCheckResponse.SERVING
    stopping = asyncio.create_task(replica.aclose())

    assert (await health.read()).status == health_pb2.HealthCheckResponse.NOT_SERVING
    health.cancel()
    refused = await refusal(newcomer.say("Hello"))
    assert (refused.reason, refused.retryable) == (ErrorReason.ERROR_REASON_DRAINING, True)
    go_on.set()
    assert (await read_until(stream, "turn_complete")).turn_complete.rounds == 1
    await stopping


async def test_a_turn_that_outlasts_the_drain_carries_on_at_another_replica(shop, simulator):
    committed, replica = asyncio.Event(), AsyncExitStack()
    shop.store.after["AddCartLine"] = waiting(committed, asyncio.Event())
    simulator.script(details(), add(), DONE)
    session, _ = await on_a_replica_of_its_own(shop, replica, drain_s=0)
    interrupted = asyncio.create_task(session.say("A lamp", "turn"))
    await committed.wait()
    await replica.aclose()
    assert (await interrupted).error.reason == ErrorReason.ERROR_REASON_TURN_INTERRUPTED
    session.stub = AgentServiceStub(await shop.channel())
    resumed = await session.say("A lamp", "turn")

    assert (resumed.text, await shop.quantities()) == ("Done.", {LAMP: 1})
    assert [r.call_id for r in resumed.of("tool_result")] == [
        call.call_id for call in resumed.of("tool_call")
    ]


async def test_a_turn_carries_on_once_the_assembly_service_is_back(shop, simulator):
    shop.assembly, first = f"127.0.0.1:{free_port()}", AsyncExitStack()
    await first.enter_async_context(assembly_server.running(shop.config, listen=shop.assembly))
    go_on = asyncio.Event()
    simulator.script(Reply(Pause(go_on), tool_use("get_cart", {})), DONE)
    session = await shop.session()
    failing = asyncio.create_task(collect(session.stream("Hello", "turn")))
    while not simulator.calls:
        await session.stored()
    await first.aclose()
    go_on.set()

    error = (await failing).error
    assert error.reason == ErrorReason.ERROR_REASON_DEPENDENCY_UNAVAILABLE
    assert ("assembly service" in error.message, error.HasField("retry_after")) == (True, True)
    async with assembly_server.running(shop.config, listen=shop.assembly):
        await asyncio.sleep(error.retry_after.ToTimedelta().total_seconds())
        assert (await session.say("Hello", "turn")).complete.rounds == 2


async def test_text_that_postgres_cannot_hold_is_no_failure(shop):
    merchant = await shop.session(role="merchant")
    response = await merchant.press("discard_change", {"change_id": "chg\0"})

    assert response.result.gate == "provenance"
    async with open_database(shop.database_url) as database:
        assert await database.run(changes.find, "chg\0") is None


@pytest.mark.parametrize("asked_s", [0, 0.5, 1, 60])
async def test_retries_are_spread_out_and_never_sooner_than_asked(asked_s, monkeypatch):
    monkeypatch.setattr(retry, "random", random.Random(1))
    monkeypatch.setattr(retry, "ATTEMPTS", 1)

    async def fail():
        reason = ErrorReason.ERROR_REASON_DEPENDENCY_UNAVAILABLE
        raise StillcartError(reason, "Away.", retry_after=timedelta(seconds=asked_s))

    runs = (retry.with_retries(fail) for _ in range(50))
    errors = await asyncio.gather(*runs, return_exceptions=True)
    waits = [error.retry_after.total_seconds() for error in errors]

    assert min(waits) >= asked_s
    assert 0.2 < max(waits) - min(waits) <= 1


@pytest.mark.parametrize("part", ["message", "status"])
async def test_a_reply_that_cannot_be_decoded_has_a_named_reason(part, no_backoff):
    junk = b"\xff\xff\xff"

    async def answer(request, context):
        if part == "status":
            await context.abort(grpc.StatusCode.ABORTED, "", (("grpc-status-details-bin", junk),))
        return junk

    methods = {"GetCart": grpc.unary_unary_rpc_method_handler(answer)}
    service = grpc.method_handlers_generic_handler("stillcart.store.v1.StorefrontService", methods)
    server = grpc.aio.server(handlers=[service])
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    async with grpc.aio.insecure_channel(address) as channel:
        with pytest.raises(StillcartError, match="The store sent a reply that cannot be") as raised:
            await rpc.call(StorefrontServiceStub(channel).GetCart, GetCartRequest())
    await server.stop(None)

    assert raised.value.reason == ErrorReason.ERROR_REASON_DEPENDENCY_UNAVAILABLE


def lost_connection():
    return sa.exc.OperationalError("", None, ConnectionError("the connection was lost"))


@pytest.mark.parametrize("lapses", [False, True])
async def test_failed_renewals_end_a_turn_only_once_its_lease_has_run_out(
    shop, simulator, monkeypatch, no_backoff, lapses
):
    go_on, failures = asyncio.Event(), []

    def fail(*_):
        failures.append(True)
        raise lost_connection()

    monkeypatch.setattr(runner, "_RENEW_S", 0.01)
    monkeypatch.setattr(turns, "renew", fail)
    simulator.script(stalled(go_on))
    session = await shop.session()
    turn = asyncio.create_task(session.say("Hello"))
    while not (turn.done() or (simulator.calls and len(failures) > 3 * retry.ATTEMPTS)):
        await session.stored()

    if lapses:
        simulator.clock.advance(turns.LEASE_S)
        error = (await turn).error
        assert ("lease ran out" in error.message, error.HasField("retry_after")) == (True, True)
    else:
        go_on.set()
        assert (await turn).text == "One moment. There."


def damaged(stream, rng):
    lines = stream.splitlines(keepends=True)
    at = rng.randrange(len(lines))
    cut = rng.randrange(len(lines[at]))
    junk = rng.choice([b"\xff", b"null", b'"', b"\\ud83d", b"9" * 30, b"[" * 2000, b"\n\n"])
    lines[at : at + 1] = rng.choice(
        [
            [],
            [lines[at]] * 2,
            [lines[at][:cut] + junk + lines[at][cut:]],
            [b"data: " + junk + b"\n"],
        ]
    )
    return b"".join(lines[: rng.choice([len(lines)] * 4 + [at])])


async def test_a_damaged_model_stream_never_breaks_a_session(tmp_path, no_backoff):
    rng, due, restarts = random.Random(7), [], 0

    def sometimes_damaged(stream):
        return damaged(stream, rng) if due and due.pop() else stream

    async with (
        Simulator() as simulator,
        gateway(simulator.url, answer=sometimes_damaged) as url,
        running_shop({}, behind(simulator, url), tmp_path) as shop,
    ):
        for _ in range(20):
            session = await shop.session()
            due.append(True)
            turn = await session.say("I need a headlamp")
            restarts += len(turn.of("round_restarted"))
            assert turn.complete.stop_reason
            assert (await session.say("Hello")).complete.stop_reason == "end_turn"

    assert restarts > 5
