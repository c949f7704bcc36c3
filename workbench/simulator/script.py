"""What a test tells the simulator to say, and the faults that it can plant."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from workbench.simulator.request import Json


@dataclass(frozen=True)
class ToolUse:
    name: str
    arguments: str
    """JSON text, streamed as it is. It need not be whole."""
    id: str | None


@dataclass(frozen=True)
class Thinking:
    text: str


@dataclass(frozen=True)
class WebSearch:
    query: str
    results: tuple[Json, ...] | None
    id: str | None


@dataclass(frozen=True)
class WebSearchResult:
    results: tuple[Json, ...]
    id: str | None


@dataclass(frozen=True)
class Pause:
    """Among a reply's blocks: holds the stream at that place until the event is set."""

    until: asyncio.Event


Part = Json | ToolUse | Thinking | WebSearch | WebSearchResult | Pause


def is_tool_call(part: Part) -> bool:
    """Whether it calls a tool that the client runs."""
    return isinstance(part, ToolUse) or (isinstance(part, dict) and part.get("type") == "tool_use")


def text(text: str) -> Json:
    return {"type": "text", "text": text}


def tool_use(name: str, input: Json | str, id: str | None = None) -> ToolUse:
    """A tool call. Without an `id` it gets a new one each time that it is sent."""
    arguments = input if isinstance(input, str) else msgspec.json.encode(input).decode()
    return ToolUse(name, arguments, id)


def thinking(text: str) -> Thinking:
    """A thinking block, which the simulator signs for the request that it answers."""
    return Thinking(text)


def web_search(
    query: str, results: Sequence[Json | str] | None = None, id: str | None = None
) -> WebSearch:
    """A server-side search and its results (titles, or dicts). Without any it is unanswered."""
    return WebSearch(query, None if results is None else _pages(results), id)


def web_search_result(results: Sequence[Json | str] = (), id: str | None = None) -> WebSearchResult:
    """Answers the search with this `id`, or else the oldest one that is unanswered."""
    return WebSearchResult(_pages(results), id)


def _pages(results: Sequence[Json | str]) -> tuple[Json, ...]:
    if isinstance(results, str):
        raise TypeError("Search results are a list. To name the search, pass id=.")
    return tuple(
        {
            "type": "web_search_result",
            "url": f"https://example.com/{number}",
            "encrypted_content": "simulated",
            **({"title": page} if isinstance(page, str) else page),
        }
        for number, page in enumerate(results, 1)
    )


@dataclass(frozen=True, init=False)
class Reply:
    """One message from the model. A plain dict among the blocks is sent as it is."""

    blocks: tuple[Part, ...]
    stop_reason: str
    stop_details: Json | None

    def __init__(
        self, *blocks: Part, stop_reason: str | None = None, stop_details: Json | None = None
    ) -> None:
        calls = any(map(is_tool_call, blocks))
        object.__setattr__(self, "stop_details", stop_details)
        object.__setattr__(self, "blocks", blocks)
        object.__setattr__(
            self, "stop_reason", stop_reason or ("tool_use" if calls else "end_turn")
        )


@dataclass(frozen=True)
class HttpError:
    """Fails the request before its response begins, so nothing is cached."""

    status: int
    message: str = "A fault planted in the simulator."
    retry_after: float | None = None
    type: str | None = None
    """By default the one that goes with the status."""
    error_code: str | None = None
    """Sent as `error.details.error_code`."""
    should_retry: bool | None = None
    """Sent as the `x-should-retry` header."""


def spend_limit(kind: Literal["enforced", "contract", "organisation"]) -> HttpError:
    """The error for a spend limit that Anthropic, a contract or the organisation itself set."""
    until = "You will regain access on 2027-01-01 at 00:00 UTC."
    if kind == "organisation":
        return HttpError(400, f"You have reached your specified API usage limits. {until}")
    if kind not in ("enforced", "contract"):
        raise ValueError(
            f'A spend limit is "enforced", "contract" or "organisation", not {kind!r}.'
        )
    message = f"You have reached your API usage limits. {until}"
    return HttpError(429, message, error_code=f"{kind}_spend_limit_reached", should_retry=False)


@dataclass(frozen=True)
class StreamError:
    """Sends part of a reply, then an error event: by default after the first text delta.

    A reply without text fails after its first delta of any kind. A request that does not stream
    gets the error's HTTP status.
    """

    reply: Reply
    after_events: int | None = None
    type: str = "overloaded_error"
    message: str = "A fault planted in the simulator."
    error_code: str | None = None


@dataclass(frozen=True)
class CutStream:
    """Ends the body cleanly but early: by default with only `message_stop` missing.

    A request that does not stream gets half of its JSON.
    """

    reply: Reply
    after_events: int | None = None


@dataclass(frozen=True)
class Mangled:
    """Streams what `change` makes of the list of a reply's events.

    A `Pause` holds the stream after as many events as it did before. A request that does not
    stream gets the reply unchanged.
    """

    reply: Reply
    change: Callable[[list[Json]], list[Json]]


Fault = HttpError | StreamError | CutStream | Mangled
Outcome = Reply | Fault
Responder = Callable[[Json], Outcome | Awaitable[Outcome]]
Step = Outcome | Responder
