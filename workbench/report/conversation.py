"""One conversation's calls, for the chart."""

from dataclasses import dataclass

import sqlalchemy as sa

from role_services.storage.ledger import Origin
from role_services.storage.tables import model_calls
from service_kit.errors import StartupError
from workbench.report.database import CALL_COLUMNS, on_fallback

MAX_BARS = 200

_calls = model_calls.c


@dataclass(frozen=True)
class Bar:
    """One call. `pause_s` is the time since the call before it began."""

    turn: int
    round: int
    pause_s: float
    read: int
    written: int
    uncached: int
    miss_cause: str
    on_fallback: bool

    @property
    def prompt(self) -> int:
        return self.read + self.written + self.uncached


@dataclass(frozen=True)
class Conversation:
    """`bars` holds the first MAX_BARS of its calls."""

    role: str
    was_asked_for: bool
    calls: int
    bars: list[Bar]


def find_conversation(
    db: sa.Connection, since: float, session_id: str | None
) -> Conversation | None:
    """The session's, or else the one with the most calls. Delegates have prompts of their own."""
    rounds = [_calls.at >= since, _calls.purpose == "turn"]
    if session_id is not None:
        rounds.append(_calls.conversation == Origin.of_turn(session_id, "").conversation)
    chosen = db.execute(
        sa.select(_calls.conversation, _calls.role, sa.func.count().label("calls"))
        .where(*rounds)
        .group_by(_calls.conversation, _calls.role)
        .order_by(sa.desc("calls"), _calls.conversation)
        .limit(1)
    ).first()
    if chosen is None and session_id is not None:
        raise StartupError(
            f"The ledger has no calls of session {session_id} in this period. "
            "Check the id, or leave out --session or --days."
        )
    if chosen is None:
        return None
    calls = db.execute(
        sa.select(*CALL_COLUMNS, on_fallback(db).label("on_fallback"))
        .where(*rounds, _calls.conversation == chosen.conversation)
        .order_by(_calls.at, _calls.id)
        .limit(MAX_BARS)
    ).all()
    turns: dict[str, int] = {}
    bars = [
        Bar(
            turn=turns.setdefault(call.turn, len(turns) + 1),
            round=call.round,
            pause_s=call.at - before.at,
            read=call.cache_read_input_tokens,
            written=call.cache_creation_input_tokens,
            uncached=call.input_tokens,
            miss_cause=call.miss_cause,
            on_fallback=call.on_fallback,
        )
        for before, call in zip([calls[0], *calls], calls, strict=False)
    ]
    return Conversation(chosen.role, session_id is not None, chosen.calls, bars)
