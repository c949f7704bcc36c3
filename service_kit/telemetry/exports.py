"""The two ways out of the process: a metrics port to scrape, and spans sent by OTLP."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import prometheus_client

from service_kit.errors import StartupError
from service_kit.telemetry import spans

# It also bounds how long an absent collector can hold up a stop.
_EXPORT_TIMEOUT_S = 2


@contextmanager
def serving_metrics(listen: str) -> Iterator[str]:
    """Serves /metrics on `listen` ("host:port", where port 0 picks one) and yields its URL."""
    host, _, port = listen.rpartition(":")
    if not (host and port.isascii() and port.isdigit() and int(port) <= 65535):
        raise StartupError(
            f"--metrics-listen takes HOST:PORT with a port up to 65535, not {listen!r}."
        )
    prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]
    try:
        server, _ = prometheus_client.start_http_server(int(port), host.strip("[]"))
    except (OSError, UnicodeError) as error:
        raise StartupError(
            f"Cannot serve metrics on {listen} ({error}). Choose another --metrics-listen."
        ) from None
    try:
        yield f"http://{host}:{server.server_port}/metrics"
    finally:
        server.shutdown()
        server.server_close()


@contextmanager
def exporting_spans(service: str) -> Iterator[None]:
    """Sends spans to OTEL_EXPORTER_OTLP_ENDPOINT. Without it, the SDK is not even imported."""
    if not os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT"):
        yield
        return
    from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import SERVICE_NAME, Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    name = os.environ.get("OTEL_SERVICE_NAME") or f"stillcart-{service}"
    provider = TracerProvider(
        resource=Resource.create({SERVICE_NAME: name}), shutdown_on_exit=False
    )
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(timeout=_EXPORT_TIMEOUT_S)))
    try:
        with spans.recording(provider):
            yield
    finally:
        provider.shutdown()
