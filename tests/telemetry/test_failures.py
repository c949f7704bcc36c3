"""What is recorded when things go wrong, and when nothing is exported."""

import asyncio
import json
import logging
import socket
from contextlib import AsyncExitStack

import grpc
import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.trace import StatusCode
from prometheus_client import REGISTRY

from role_services import server as role_server
from role_services.model.endpoint import ModelEndpoint
from service_kit.authorization import Authorization
from service_kit.errors import StartupError
from service_kit.telemetry.exports import serving_metrics
from service_kit.telemetry.logs import JsonLines
from service_kit.telemetry.rpcs import RpcTelemetry
from service_kit.tokens import Tokens
from stillcart import AgentClient, guest
from stillcart.agent.v1 import agent_pb2_grpc
from stillcart.agent.v1.agent_pb2 import StartSessionRequest
from tests.harness.replies import DONE, stalled
from tests.harness.shop import ANY_PORT, read_until, refusal, role_factory


async def test_a_cancelled_stream_turn_and_model_call_are_not_recorded_as_ok(
    shop, simulator, finished_spans
):
    simulator.script(stalled())
    async with AsyncExitStack() as replica:
        shop.channels["shopping"] = await shop.start_replica(stack=replica)
        session = await shop.session()
        stream = session.stream("Hello")
        fingerprint = (await read_until(stream, "turn_started")).turn_started.fingerprint
        bundle = {"role": "shopping", "fingerprint": fingerprint[:12]}
        await read_until(stream, "text_delta")
        assert REGISTRY.get_sample_value("stillcart_turns_running", bundle) == 1
        stream.cancel()
        await session.cancel()

    failed = [it for it in finished_spans() if it.status.status_code is StatusCode.ERROR]
    assert {it.name: it.attributes["error.type"] for it in failed} == {
        "stillcart.agent.v1.AgentService/RunTurn": "CANCELLED",
        "turn": "turn_cancelled",
        "model_call": "cancelled",
    }
    assert REGISTRY.get_sample_value("stillcart_turns_running", bundle) == 0


async def test_a_blocking_callers_trace_reaches_the_log_with_no_exporter(shop, simulator, caplog):
    caplog.set_level(logging.INFO, "stillcart.model_call")
    caplog.handler.setFormatter(JsonLines("shopping"))
    simulator.script(DONE)
    address = await shop.stack.enter_async_context(
        role_server.running(
            role_factory("shopping", shop.config),
            listen=ANY_PORT,
            assembly=shop.assembly,
            store=shop.store.address,
            database_url=shop.database_url,
            endpoint=ModelEndpoint(simulator.api_key, simulator.url),
        )
    )

    def visit():
        tracer = TracerProvider(shutdown_on_exit=False).get_tracer("storefront")
        with AgentClient(address) as agent, tracer.start_as_current_span("page") as page:
            list(agent.start_session(guest("g-1")).run_turn("Hello"))
        return page.get_span_context().trace_id

    trace_id = await asyncio.to_thread(visit)

    assert json.loads(caplog.text)["trace_id"] == f"{trace_id:032x}"


async def test_a_call_without_a_token_is_counted_whatever_its_traceparent():
    server = grpc.aio.server(
        interceptors=[RpcTelemetry(), Authorization(Tokens.model_construct(tokens=()), "shopping")]
    )
    agent_pb2_grpc.add_AgentServiceServicer_to_server(agent_pb2_grpc.AgentServiceServicer(), server)
    port = server.add_insecure_port(ANY_PORT)
    await server.start()
    labels = {"method": "stillcart.agent.v1.AgentService/StartSession", "code": "UNAUTHENTICATED"}
    before = REGISTRY.get_sample_value("stillcart_rpcs_total", labels) or 0
    async with grpc.aio.insecure_channel(f"127.0.0.1:{port}") as channel:
        start = agent_pb2_grpc.AgentServiceStub(channel).StartSession
        await refusal(start(StartSessionRequest(), metadata=[("traceparent", "nonsense")]))
    await server.stop(5)

    assert REGISTRY.get_sample_value("stillcart_rpcs_total", labels) == before + 1


def test_an_exception_is_one_line_with_its_types_and_without_its_text(caplog):
    caplog.handler.setFormatter(JsonLines("store"))
    typed = "Quillon Road"
    try:
        try:
            int(typed)
        except ValueError as error:
            raise KeyError(typed) from error
    except KeyError:
        logging.getLogger("stillcart").exception("It failed")

    [line] = caplog.text.splitlines()
    assert "Quillon" not in line
    assert json.loads(line)["exception"].startswith("builtins.KeyError")
    assert "Caused by builtins.ValueError" in line


def test_a_metrics_address_that_cannot_be_used_names_the_flag():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for listen in ("9464", "127.0.0.1:65536", f"127.0.0.1:{taken.getsockname()[1]}"):
            with pytest.raises(StartupError, match="--metrics-listen"), serving_metrics(listen):
                pass
