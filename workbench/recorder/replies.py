"""Reads a response's counters, id and error from a copy of its bytes."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import httpx2
import msgspec

from workbench.recorder.exchange import Message

Counters = dict[str, Any]


class Error(msgspec.Struct):
    type: str = ""
    message: str = ""


class _Event(msgspec.Struct):
    """An event of a stream, or a whole body."""

    type: str = ""
    id: str | None = None
    usage: Counters | None = None
    message: "_Event | None" = None
    error: Error | None = None


@dataclass
class Reply:
    id: str | None = None
    usage: Counters | None = None
    opening_usage: Counters | None = None
    error: Error | None = None
    whole: bool = False


def read_reply(response: Message) -> Reply:
    """As much as can be read: a stream that broke off has still said what its prompt cost."""
    reply = Reply()
    with suppress(httpx2.HTTPError):
        if response.headers.get("content-type", "").startswith("text/event-stream"):
            for event in httpx2.EventSource(response.opened(), max_event_size=None):
                _take(reply, event.data)
        else:
            _take(reply, response.opened().read())
    return reply


def _take(reply: Reply, data: str | bytes) -> None:
    try:
        event = msgspec.json.decode(data, type=_Event)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return
    match event.type:
        case "message":
            reply.id, reply.usage, reply.whole = event.id, event.usage, True
        case "message_start" if event.message:
            reply.id = event.message.id
            reply.usage = reply.opening_usage = event.message.usage
        case "message_delta" if event.usage:
            given = {name: count for name, count in event.usage.items() if count is not None}
            reply.usage = (reply.usage or {}) | given
        case "message_stop":
            reply.whole = True
        case _ if event.error:
            reply.error = event.error
