"""The conversation that `stillcart verify` holds, and the verdict on it."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from rich import box
from rich.table import Column, Table

from service_kit.tool_names import CONTEXT_TOOL
from stillcart import AgentClient, Page, Principal, Session, StillcartError, Surroundings
from stillcart.agent.v1.events_pb2 import MISS_CAUSE_CONTEXT_MOVED, ModelCall, TurnEvent
from workbench.cli.rendering.layout import enum_words


@dataclass(frozen=True)
class Turn:
    calls: Sequence[ModelCall]
    """Without those of delegates."""
    text: str
    stop_reason: str


Turns: TypeAlias = Sequence[Turn]

# They change nothing, and have no word that would start a grounding read. The second asks for words
# beside a tool call, which is where a model's words can be hidden.
_SCRIPT = (
    ("Hello. Please answer in one word, and use no tool.", "home"),
    ("Thank you. Say who you are, and give me two suggestions as buttons.", "search"),
    ("That is all. Goodbye.", "category"),
)


def converse(agent: AgentClient, speaker: Principal) -> Turns:
    """The session is deleted however it ends."""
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
    causes = (call.cache.miss_cause for turn in turns for call in turn.calls)
    return MISS_CAUSE_CONTEXT_MOVED in causes


def failure(turns: Turns) -> str | None:
    return _answer_failure(turns) or _cache_failure(turns)


def _answer_failure(turns: Turns) -> str | None:
    for number, turn in enumerate(turns, 1):
        if turn.stop_reason == "refusal":
            return f"Turn {number} showed no answer: the model refused it."
        if not turn.text.strip():
            return (
                f"Turn {number} showed no text, so a person would get no answer. It ended with "
                f"{turn.stop_reason}."
            )
    return None


def _cache_failure(turns: Turns) -> str | None:
    """Turn 1 may miss, as the first to use the prefix. Some servers never report a write."""
    if not all(turn.calls for turn in turns):
        return "A turn reported no model call, so nothing was verified."
    for number, turn in enumerate(turns[1:], 2):
        for call in turn.calls:
            read, expected = call.usage.cache_read_input_tokens, call.cache.expected_read_tokens
            if not read or (read < expected and call.cache.miss_cause):
                return (
                    f"Turn {number} read {read:,} of {expected:,} tokens: "
                    f"{enum_words(call.cache, 'miss_cause')}. {call.cache.detail}"
                )
    earlier, last = turns[1].calls[0].usage, turns[-1].calls[-1].usage
    if last.cache_read_input_tokens <= earlier.cache_read_input_tokens:
        return (
            "The conversation is never cached: turn 3 read no more than turn 2. Turn on "
            "rolling_conversation_cache or, if it is on, look for a gateway that removes markers "
            "from messages."
        )
    return None


def draw(turns: Turns) -> Table:
    headings = ("Turn", "Round", "Expected read", "Read", "Written", "Uncached")
    columns = (Column(heading, justify="right") for heading in headings)
    table = Table(*columns, "Miss", box=box.SIMPLE_HEAD, show_edge=False)
    for number, turn in enumerate(turns, 1):
        for call in turn.calls:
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


def _turn(session: Session, message: str, page: str) -> Turn:
    events = list(session.run_turn(message, surroundings=Surroundings(page=Page(type=page))))
    calls = (event.model_call for event in events if event.HasField("model_call"))
    own, text = [call for call in calls if "." not in call.role], _shown_text(events)
    if events[-1].HasField("error"):
        error = events[-1].error
        failed = "showed no text and failed" if own and not text.strip() else "failed"
        raise StillcartError(
            error.reason, f"A turn {failed}, so nothing was verified: {error.message}"
        )
    return Turn(own, text, events[-1].turn_complete.stop_reason)


def _shown_text(events: Sequence[TurnEvent]) -> str:
    rounds: dict[int, str] = defaultdict(str)
    for event in events:
        if event.HasField("text_delta"):
            rounds[event.text_delta.round] += event.text_delta.text
        elif event.HasField("round_restarted"):
            rounds[event.round_restarted.round] = ""
    return "".join(rounds.values())


def _appends_context(session: Session) -> bool:
    """Whether the layout is append_only. In the other, a moved page is meant to cost a rewrite."""
    blocks = (block for message in session.transcript() for block in json.loads(message)["content"])
    return any(block.get("name") == CONTEXT_TOOL for block in blocks)
