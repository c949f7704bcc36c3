"""The requests that each caching policy would send, rewritten from those that were really sent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from service_kit.history.messages import SERVICE_ID_PREFIX
from workbench.simulator import Call
from workbench.simulator.blocks import Ttl
from workbench.simulator.request import Json

_MARKER = "cache_control"


@dataclass(frozen=True)
class Request:
    at: float
    body: Json


def as_sent(calls: Sequence[Call]) -> list[Request]:
    return [Request(call.at, call.request) for call in calls]


def without_pauses(requests: Sequence[Request]) -> list[Request]:
    """The same requests at one instant, so that nothing expires."""
    return [replace(request, at=0) for request in requests]


def for_an_hour(requests: Sequence[Request]) -> list[Request]:
    """The same requests with a lifetime of one hour on every marker."""
    return [replace(request, body=_remarked(request.body, "1h")) for request in requests]


def automatic(context_block: Sequence[Request]) -> list[Request]:
    """The context stays in `system`, and one top-level marker stands for all the others."""
    return [
        replace(request, body=request.body | {_MARKER: _marker("5m")})
        for request in _plain_loop(context_block)
    ]


def frameworks(context_block: Sequence[Request]) -> list[Request]:
    """The whole context follows the user's text whenever it has changed, and stays there.

    It is a bare text block, which is the cheapest way to add it. The last tool, the static text
    and the newest block are marked.
    """
    requests: list[Request] = []
    appended: list[list[Json]] = []
    told = None
    for request in _plain_loop(context_block):
        body = request.body
        static, context = body["system"]
        if _opens_turn(body["messages"]):
            appended.append([context] if context != told else [])
            told = context
        *earlier, newest = _with_contexts(body["messages"], appended)
        spans = {
            "tools": _last_marked(body["tools"]),
            "system": _last_marked([static]),
            "messages": [*earlier, newest | {"content": _last_marked(newest["content"])}],
        }
        requests.append(replace(request, body=body | spans))
    return requests


def _plain_loop(requests: Sequence[Request]) -> Iterator[Request]:
    """No markers, and the model makes each grounding read without being forced or helped.

    Forcing would cost a baseline its cached conversation, so the model is taken to comply.
    """
    for request in requests:
        body = _remarked(request.body, None)
        body.pop("tool_choice", None)
        messages = body["messages"]
        if messages[-1]["content"][-1].get("tool_use_id", "").startswith(SERVICE_ID_PREFIX):
            yield replace(request, body=body | {"messages": messages[:-2]})
        yield replace(request, body=body)


def _opens_turn(messages: Sequence[Json]) -> bool:
    return bool(messages[-1]["content"][-1]["type"] == "text")


def _with_contexts(messages: Sequence[Json], appended: Sequence[list[Json]]) -> Iterator[Json]:
    contexts = iter(appended)
    for message in messages:
        if message["role"] == "user" and _opens_turn([message]):
            yield message | {"content": message["content"] + next(contexts)}
        else:
            yield message


def _remarked(body: Json, lifetime: Ttl | None) -> Json:
    """A copy whose markers have this lifetime or, without one, are gone."""

    def remarked(block: Json) -> Json:
        if _MARKER not in block:
            return block
        bare = {key: value for key, value in block.items() if key != _MARKER}
        return bare | {_MARKER: _marker(lifetime)} if lifetime else bare

    return body | {
        "tools": list(map(remarked, body["tools"])),
        "system": list(map(remarked, body["system"])),
        "messages": [m | {"content": list(map(remarked, m["content"]))} for m in body["messages"]],
    }


def _last_marked(blocks: Sequence[Json]) -> list[Json]:
    return [*blocks[:-1], blocks[-1] | {_MARKER: _marker("5m")}]


def _marker(lifetime: Ttl) -> Json:
    return {"type": "ephemeral", "ttl": lifetime}
