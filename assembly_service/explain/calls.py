"""A call as it was recorded: in an RPC, in a file of its own, or on a line of a log."""

import codecs
import heapq
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

import msgspec

from assembly_service.explain.prompt import Prompt, read_prompt
from service_kit.errors import invalid_request
from service_kit.json_bytes import MalformedError, check_text, decode
from stillcart.assembly.v1.explain_pb2 import RecordedCall

_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**32)]
_LATEST_SECONDS = 1e11  # Anything later is a count of milliseconds.
_REORDERED_BYTES = 16_000_000
_UNREADABLE = b'{"messages": []}'
_SHAPES = 'Give a Messages request, or {"time", "request", "usage"} with one'


@dataclass(frozen=True)
class Usage:
    uncached: int
    read: int
    written: int
    summed: bool
    output: int = 0
    written_one_hour: int = 0
    """The part of `written` that was written for an hour."""

    @property
    def cached(self) -> int:
        return self.read + self.written

    @property
    def prompt(self) -> int:
        return self.uncached + self.cached


@dataclass(frozen=True)
class Call:
    prompt: Prompt
    time: float | None = None
    usage: Usage | None = None
    """Of the first pass over the prompt, if the record tells it apart."""
    conversation: str = ""
    line: int = 0
    billed: Usage | None = None
    """The final counters."""
    elapsed: float | None = None
    """In seconds."""
    failed: bool = False
    id: str = ""
    request_id: str = ""


class _Lifetimes(msgspec.Struct):
    ephemeral_1h_input_tokens: _Count | None = None


class _Counters(msgspec.Struct):
    input_tokens: _Count
    output_tokens: _Count | None = None
    cache_read_input_tokens: _Count | None = None
    cache_creation_input_tokens: _Count | None = None
    cache_creation: _Lifetimes | None = None
    server_tool_use: dict[str, object] | None = None
    iterations: list[object] | None = None


class _Record(msgspec.Struct):
    request: msgspec.Raw = msgspec.Raw()
    time: float | datetime | None = None
    at: float | datetime | None = None
    betas: list[str] | None = None
    status: int | None = None
    usage: _Counters | None = None
    opening_usage: _Counters | None = None
    conversation: str | int | None = None
    elapsed_ms: Annotated[float, msgspec.Meta(ge=0)] | None = None
    error: object = None
    id: object = None
    request_id: object = None


def from_message(call: RecordedCall, field: str) -> Call:
    with _refusing(f"{field}.request", "Give the JSON body of a Messages request."):
        prompt = read_prompt(_checked(call.request))
    given = call.usage
    usage = Usage(
        given.input_tokens,
        given.cache_read_input_tokens,
        given.cache_creation_input_tokens,
        given.summed,
    )
    time = call.time.seconds + call.time.nanos / 1e9 if call.HasField("time") else None
    return Call(prompt, time, usage if call.HasField("usage") else None)


def read_call(data: bytes, name: str, line: int = 0) -> Call:
    """A record or a bare request. An error starts with `name`."""
    with _refusing(name, f"{_SHAPES}."):
        return _call(data, line)


def stream_log(lines: Iterable[bytes], name: str) -> Iterator[Call]:
    """The calls of a JSON Lines log, in order of time among the 16 MB or so that were read last.

    A call without a time keeps its place after the line before it.
    """
    waiting: list[tuple[float, int, Call]] = []
    weight, time, empty = 0, 0.0, True
    for number, line in enumerate(lines, 1):
        if not line.removeprefix(codecs.BOM_UTF8).strip():
            continue
        with _refusing(f"{name}, line {number}", f"{_SHAPES}, on each line."):
            call = _call(line, number)
        time, empty = time if call.time is None else call.time, False
        heapq.heappush(waiting, (time, number, call))
        weight += call.prompt.weight
        while weight > _REORDERED_BYTES:
            *_, first = heapq.heappop(waiting)
            weight -= first.prompt.weight
            yield first
    if empty:
        raise invalid_request(f"{name} has no calls. {_SHAPES}, on each line.")
    while waiting:
        yield heapq.heappop(waiting)[-1]


def read_log(lines: Iterable[bytes], name: str) -> list[Call]:
    return list(stream_log(lines, name))


@contextmanager
def _refusing(where: str, next_step: str) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise invalid_request(f"{where}: {error}. {next_step}") from None


def _checked(data: bytes) -> bytes:
    check_text(data)
    return data.removeprefix(codecs.BOM_UTF8)


def _call(data: bytes, line: int) -> Call:
    data = _checked(data)
    record = decode(data, _Record)
    failed = bool(record.error) or record.status not in (None, 200)
    try:
        prompt = read_prompt(record.request or data, record.betas)
    except MalformedError:
        if not failed:
            raise
        prompt = read_prompt(_UNREADABLE)  # The API refused it too, which is no fault of the log.
    billed = _usage(record.usage, prompt.hides_passes)
    return Call(
        prompt,
        _seconds(record.at if record.time is None else record.time),
        _usage(record.opening_usage, hides_passes=False) or billed,
        "" if record.conversation is None else str(record.conversation),
        line,
        billed or _usage(record.opening_usage, hides_passes=False),
        None if record.elapsed_ms is None else record.elapsed_ms / 1000,
        failed,
        str(record.id or ""),
        str(record.request_id or ""),
    )


def _seconds(time: float | datetime | None) -> float | None:
    if isinstance(time, datetime):
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    if time is not None and not 0 <= time < _LATEST_SECONDS:
        raise MalformedError(f"its time, {time:g}, is not in seconds since 1970 or RFC 3339")
    return time


def _usage(counters: _Counters | None, hides_passes: bool) -> Usage | None:
    """None for zeros too, which a gateway sends when it has no counts yet."""
    if counters is None:
        return None
    written = counters.cache_creation_input_tokens or 0
    passes = any((counters.server_tool_use or {}).values()) or len(counters.iterations or ()) > 1
    usage = Usage(
        counters.input_tokens,
        counters.cache_read_input_tokens or 0,
        written,
        passes or hides_passes,
        counters.output_tokens or 0,
        min((counters.cache_creation or _Lifetimes()).ephemeral_1h_input_tokens or 0, written),
    )
    return usage if usage.prompt or usage.output else None
