"""The conversation that `stillcart verify` holds, and the verdict on its model calls."""

import json
from collections.abc import Sequence
from typing import TypeAlias

from rich import box
from rich.table import Column, Table

from service_kit.tool_names import CONTEXT_TOOL
from stillcart import AgentClient, Page, Principal, Session, StillcartError, Surroundings
from stillcart.agent.v1.events_pb2 import MISS_CAUSE_CONTEXT_MOVED, ModelCall
from workbench.cli.layout import enum_words

Turns: TypeAlias = Sequence[Sequence[ModelCall]]

# They ask for nothing, and have no word that would start a grounding read.
_SCRIPT = (
    ("Hello. Please answer in one word, and use no tool.", "home"),
    ("Thank you. One word again, please.", "search"),
    ("That is all. Goodbye.", "category"),
)


def converse(agent: AgentClient, speaker: Principal) -> Turns:
    """Each turn's calls, without those of delegates. The session is deleted however it ends."""
    session = agent.start_session(speaker, disable_memory=True)
    try:
        (opening, home), *rest = _SCRIPT
        first = _turn(session, opening, home)
        moves = _appends_context(session)
        return [
            first,
            *(_turn(session, message, page if moves else home) for message, page in rest),
        ]
    except KeyboardInterrupt:
        session.cancel()
        raise
    finally:
        session.delete()


def context_moved(turns: Turns) -> bool:
    return any(call.cache.miss_cause == MISS_CAUSE_CONTEXT_MOVED for t in turns for call in t)


def failure(turns: Turns) -> str | None:
    """Turn 1 may miss: it can be the first to use the prefix."""
    if not all(turns):
        return "A turn reported no model call, so nothing was verified."
    for number, calls in enumerate(turns[1:], 2):
        for call in calls:
            read, expected = call.usage.cache_read_input_tokens, call.cache.expected_read_tokens
            if read < expected or not read:
                return (
                    f"Turn {number} read {read:,} of {expected:,} tokens: "
                    f"{enum_words(call.cache, 'miss_cause')}. {call.cache.detail}"
                )
    opening, closing = turns[0][0].usage, turns[-1][-1].usage
    at_first = opening.cache_read_input_tokens + opening.cache_creation_input_tokens
    if closing.cache_read_input_tokens <= at_first:
        return (
            "The conversation is never cached: turn 3 read no more than turn 1 had cached. Turn on "
            "rolling_conversation_cache or, if it is on, look for a gateway that removes markers "
            "from messages."
        )
    return None


def draw(turns: Turns) -> Table:
    headings = ("Turn", "Round", "Expected read", "Read", "Written", "Uncached")
    columns = (Column(heading, justify="right") for heading in headings)
    table = Table(*columns, "Miss", box=box.SIMPLE_HEAD, show_edge=False)
    for number, calls in enumerate(turns, 1):
        for call in calls:
            figures = (
                number,
                call.round,
                call.cache.expected_read_tokens,
                call.usage.cache_read_input_tokens,
                call.usage.cache_creation_input_tokens,
                call.usage.input_tokens,
            )
            miss = enum_words(call.cache, "miss_cause") if call.cache.miss_cause else ""
            table.add_row(*(f"{figure:,}" for figure in figures), miss)
    return table


def _turn(session: Session, message: str, page: str) -> list[ModelCall]:
    events = list(session.run_turn(message, surroundings=Surroundings(page=Page(type=page))))
    if events[-1].HasField("error"):
        error = events[-1].error
        raise StillcartError(
            error.reason, f"A turn failed, so nothing was verified: {error.message}"
        )
    calls = (event.model_call for event in events if event.HasField("model_call"))
    return [call for call in calls if "." not in call.role]


def _appends_context(session: Session) -> bool:
    """Whether the layout is append_only. In the other, a moved page is meant to cost a rewrite."""
    blocks = (block for message in session.transcript() for block in json.loads(message)["content"])
    return any(block.get("name") == CONTEXT_TOOL for block in blocks)
