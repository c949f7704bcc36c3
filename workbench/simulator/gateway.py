"""The ways in which gateways and other Messages servers depart from the API."""

from dataclasses import dataclass, replace
from itertools import count

from workbench.simulator.content import Content, write_block
from workbench.simulator.engine import Answer
from workbench.simulator.errors import Overflow, Refusal
from workbench.simulator.request import Json, Request
from workbench.simulator.script import HttpError, text


@dataclass(frozen=True, kw_only=True)
class Gateway:
    """Each switch changes responses alone. Requests are accepted and cached as by the API."""

    late_usage: bool = False
    """`message_start` has zeros, and only `message_delta` the real usage."""
    no_cache_writes: bool = False
    """Usage has no `cache_creation` counters, and counts written tokens in `input_tokens`."""
    foreign_tool_ids: bool = False
    """A call's id is `functions.NAME:N`, with N from 0 in each reply."""
    unsigned_thinking: bool = False
    """Thinking has no signature."""
    calls_under_end_turn: bool = False
    """The stop reason is `end_turn` where it would be `tool_use`."""
    ignores_tool_choice: bool = False
    """Steps and the responder see `auto`, whichever `tool_choice` was sent."""
    own_overflow_wording: bool = False
    """A prompt over the window gets the error type and message of llama.cpp's server."""
    one_token_for_zero: bool = False
    """`max_tokens: 0` is answered with one token of text."""


def relay_request(gateway: Gateway, request: Json) -> Json:
    if gateway.ignores_tool_choice and "tool_choice" in request:
        return request | {"tool_choice": {"type": "auto"}}
    return request


def relay_refusal(gateway: Gateway, refusal: Refusal) -> HttpError:
    if gateway.own_overflow_wording and isinstance(refusal, Overflow):
        message = (
            f"request ({refusal.tokens} tokens) exceeds the available context size "
            f"({refusal.window} tokens), try increasing it"
        )
        return HttpError(400, message, type="exceed_context_size_error")
    return HttpError(refusal.status, refusal.message)


def relay_answer(gateway: Gateway, answer: Answer, request: Request) -> Answer:
    if gateway.one_token_for_zero and request.body.max_tokens == 0:
        usage = replace(answer.usage, output_tokens=1)
        return replace(answer, parts=(write_block(text("I"), request.model),), usage=usage)
    if gateway.calls_under_end_turn and answer.stop_reason == "tool_use":
        answer = replace(answer, stop_reason="end_turn")
    numbers = count()

    def relayed(content: Content) -> Content:
        data = dict(content.data)
        if gateway.foreign_tool_ids and data["type"] == "tool_use":
            data["id"] = f"functions.{data['name']}:{next(numbers)}"
        if gateway.unsigned_thinking and data["type"] == "thinking":
            data.pop("signature", None)
        return replace(content, data=data)

    parts = (relayed(part) if isinstance(part, Content) else part for part in answer.parts)
    return replace(answer, parts=tuple(parts))
