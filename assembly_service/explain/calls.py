"""A call as it was recorded: in an RPC, in a file of its own, or on a line of a log."""

import codecs
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Annotated

import msgspec

from assembly_service.explain.prompt import Prompt, read_prompt
from service_kit.errors import invalid_request
from service_kit.json_bytes import MalformedError, check_text, decode
from stillcart.assembly.v1.explain_pb2 import RecordedCall

_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**32)]
_LATEST_SECONDS = 1e11  # Anything later is a count of milliseconds.
_SHAPES = 'Give a Messages request, or {"time", "request", "usage"} with one'


@dataclass(frozen=True)
class Usage:
    uncached: int
    read: int
    written: int
    summed: bool

    @property
    def cached(self) -> int:
        return self.read + self.written


@dataclass(frozen=True)
class Call:
    prompt: Prompt
    time: float | None = None
    usage: Usage | None = None
    conversation: str = ""
    line: int = 0


class _Counters(msgspec.Struct):
    input_tokens: _Count
    cache_read_input_tokens: _Count | None = None
    cache_creation_input_tokens: _Count | None = None
    server_tool_use: dict[str, object] | None = None


class _Record(msgspec.Struct):
    request: msgspec.Raw = msgspec.Raw()
    time: float | datetime | None = None
    usage: _Counters | None = None
    conversation: str | int | None = None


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


def read_call(data: bytes, name: str) -> Call:
    """A record or a bare request. An error starts with `name`."""
    with _refusing(name, f"{_SHAPES}."):
        return _call(data)


def read_log(lines: Iterable[bytes], name: str) -> list[Call]:
    """The calls of a JSON Lines log: in order of time if each has one, or else as written."""
    calls = []
    for number, line in enumerate(lines, 1):
        if line.removeprefix(codecs.BOM_UTF8).strip():
            with _refusing(f"{name}, line {number}", f"{_SHAPES}, on each line."):
                calls.append(replace(_call(line), line=number))
    if not calls:
        raise invalid_request(f"{name} has no calls. {_SHAPES}, on each line.")
    if all(call.time is not None for call in calls):
        calls.sort(key=lambda call: call.time or 0)
    return calls


@contextmanager
def _refusing(where: str, next_step: str) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise invalid_request(f"{where}: {error}. {next_step}") from None


def _checked(data: bytes) -> bytes:
    check_text(data)
    return data.removeprefix(codecs.BOM_UTF8)


def _call(data: bytes) -> Call:
    data = _checked(data)
    record = decode(data, _Record)
    return Call(
        read_prompt(record.request or data),
        _seconds(record.time),
        _usage(record.usage) if record.usage else None,
        "" if record.conversation is None else str(record.conversation),
    )


def _seconds(time: float | datetime | None) -> float | None:
    if isinstance(time, datetime):
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    if time is not None and not 0 <= time < _LATEST_SECONDS:
        raise MalformedError(f"its time, {time:g}, is not in seconds since 1970 or RFC 3339")
    return time


def _usage(counters: _Counters) -> Usage:
    return Usage(
        counters.input_tokens,
        counters.cache_read_input_tokens or 0,
        counters.cache_creation_input_tokens or 0,
        summed=any((counters.server_tool_use or {}).values()),
    )
