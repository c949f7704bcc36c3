"""Carries the caller's OpenTelemetry trace to the service that it calls."""

from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

_W3C = TraceContextTextMapPropagator()


def trace_metadata() -> tuple[tuple[str, str], ...]:
    """The current span as gRPC metadata, or nothing outside a trace. Baggage is never sent."""
    carrier: dict[str, str] = {}
    _W3C.inject(carrier)
    return tuple(carrier.items())
