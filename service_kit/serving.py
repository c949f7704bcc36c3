"""Starts a gRPC server with health, reflection and error mapping, and drains it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from service_kit.access import OPEN, Access
from service_kit.error_mapping import ErrorMapping
from service_kit.errors import cannot_listen
from service_kit.telemetry.rpcs import RpcTelemetry
from stillcart.channels import MAX_MESSAGE_BYTES

LIVENESS = "liveness"
"""The health service's name for the process itself, whatever it depends on."""

_DRAIN_SECONDS = 3

_SERVER_OPTIONS = (
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    # With port reuse, a second server on a taken port would start and get half of the calls.
    ("grpc.so_reuseport", 0),
    # Clients and meshes ping idle connections; the default answers that with GOAWAY.
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
    # By default gRPC ends a call with a bare CANCELLED once it has waited 30 s to be accepted, or
    # behind 1,000 others. Each should get its handler's answer, if only a refusal with a reason.
    ("grpc.server_max_unrequested_time_in_server", 3_600),
    ("grpc.server.max_pending_requests", 100_000),
    ("grpc.server.max_pending_requests_hard_limit", 100_000),
)


@dataclass(frozen=True)
class Service:
    """A gRPC service by its full name, and the call that adds its servicer to a server.

    `drain` finishes its work in progress, while the server still answers and health says not to.
    """

    name: str
    register: Callable[[grpc.aio.Server], None]
    drain: Callable[[], Awaitable[None]] | None = None


@asynccontextmanager
async def serving(
    listen: str,
    services: Sequence[Service],
    access: Access = OPEN,
    role: str = "",
    readiness: AsyncIterator[bool] | None = None,
) -> AsyncIterator[str]:
    """Serves on `listen` ("host:port", where port 0 picks one) and yields the bound address.

    `role` is the agent behind its AgentService, if it has one, which decides that service's scope.
    Health follows what `readiness` yields, under every name but `LIVENESS`.
    On exit, health turns to NOT_SERVING, each service drains, and other calls get a few seconds.
    """
    server = grpc.aio.server(
        interceptors=[RpcTelemetry(), *access.interceptors(role), ErrorMapping()],
        options=_SERVER_OPTIONS,
    )
    for service in services:
        service.register(server)
    names = [service.name for service in services]
    checker = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checker, server)
    reflection.enable_server_reflection(
        [*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    try:
        port = access.bind(server, listen)
    except RuntimeError:
        raise cannot_listen(listen) from None
    for name in (*names, LIVENESS):
        await checker.set(name, health_pb2.HealthCheckResponse.SERVING)
    await server.start()
    reporting = asyncio.create_task(_report(checker, ["", *names], readiness))
    try:
        yield f"{listen.rpartition(':')[0]}:{port}"
    finally:
        reporting.cancel()
        await checker.enter_graceful_shutdown()
        for service in services:
            if service.drain:
                await service.drain()
        await server.stop(_DRAIN_SECONDS)


async def _report(
    checker: health.aio.HealthServicer, names: Sequence[str], readiness: AsyncIterator[bool] | None
) -> None:
    if readiness is None:
        return
    status = health_pb2.HealthCheckResponse
    async for is_ready in readiness:
        for name in names:
            await checker.set(name, status.SERVING if is_ready else status.NOT_SERVING)
