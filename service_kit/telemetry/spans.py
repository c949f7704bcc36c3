"""Spans that hold no content: a failure is recorded by its kind, never by its text.

The tracer is private to Stillcart, and OpenTelemetry's global one is left unset. So a library that
traces itself, as the anthropic SDK does, has nowhere to put a prompt.
"""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar

from opentelemetry import trace
from opentelemetry.trace import Span, SpanKind, StatusCode, TracerProvider

from service_kit.enums import word
from stillcart.common.v1.errors_pb2 import ErrorReason
from stillcart.errors import StillcartError

P = ParamSpec("P")
T = TypeVar("T")

_tracer: trace.Tracer | None = None


@contextmanager
def recording(provider: TracerProvider) -> Iterator[None]:
    """Gives this process's spans to `provider`. Outside it, none is made."""
    global _tracer
    before, _tracer = _tracer, provider.get_tracer("stillcart")
    try:
        yield
    finally:
        _tracer = before


def start(name: str, kind: SpanKind = SpanKind.INTERNAL) -> Span:
    """A child of the current span, for the caller to end. INVALID_SPAN if nothing records."""
    return _tracer.start_span(name, kind=kind) if _tracer else trace.INVALID_SPAN


@contextmanager
def span(name: str, kind: SpanKind = SpanKind.INTERNAL) -> Iterator[Span]:
    """The current span for a block. If nothing records, the caller's trace stays current."""
    started = start(name, kind)
    if started is trace.INVALID_SPAN:
        yield started
        return
    with trace.use_span(
        started, end_on_exit=True, record_exception=False, set_status_on_exception=False
    ):
        try:
            yield started
        except BaseException as error:
            fail(started, _kind_of(error))
            raise


def traced(
    name: str, kind: SpanKind
) -> Callable[[Callable[P, Coroutine[None, None, T]]], Callable[P, Coroutine[None, None, T]]]:
    """Runs each call of a coroutine function in a span."""

    def decorate(
        function: Callable[P, Coroutine[None, None, T]],
    ) -> Callable[P, Coroutine[None, None, T]]:
        @wraps(function)
        async def in_span(*args: P.args, **kwargs: P.kwargs) -> T:
            with span(name, kind):
                return await function(*args, **kwargs)

        return in_span

    return decorate


def fail(failed: Span, kind: str) -> None:
    failed.set_attribute("error.type", kind)
    failed.set_status(StatusCode.ERROR)


def _kind_of(error: BaseException) -> str:
    if isinstance(error, StillcartError):
        return word(ErrorReason, error.reason) or error.code.name
    return "cancelled" if isinstance(error, asyncio.CancelledError) else type(error).__name__
