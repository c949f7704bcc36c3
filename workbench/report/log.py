"""Makes a ledger of a call log, so that the same queries fill the same page."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from assembly_service.explain import Call, CauseTotal, Explainer, Result, Usage
from role_services.storage.ledger import Origin
from role_services.storage.tables import metadata, model_calls, turn_stats
from service_kit.enums import word
from service_kit.json_bytes import digest
from stillcart.assembly.v1.explain_pb2 import Cause
from workbench.report.recognition import Recogniser
from workbench.report.replay import FIVE_MINUTES, HOUR
from workbench.report.totals import UNTIMED

MOST_AGENTS = 20
"""Unrecognised calls get a section for each model and set of tools, up to this many."""

_BATCH = 1000
_SECONDS = {"5m": FIVE_MINUTES, "1h": HOUR}
_calls = model_calls.c


@dataclass(frozen=True)
class LogFindings:
    """What the log says beyond its ledger."""

    calls: int
    left_out: int
    """Calls that failed or have no usage, and so are not in the ledger."""
    causes: list[CauseTotal]
    """Those that a change would save, dearest first."""


@contextmanager
def scratch_ledger() -> Iterator[sa.Connection]:
    """SQLite keeps a database without a name in a private file once it outgrows memory."""
    engine = sa.create_engine("sqlite:///file:?uri=true", poolclass=sa.NullPool)
    with engine.connect() as db:
        metadata.create_all(db, [model_calls, turn_stats])
        yield db


def enter_log(
    db: sa.Connection, calls: Iterable[Call], explainer: Explainer, recogniser: Recogniser
) -> LogFindings:
    agents: dict[str, str] = {}
    rows: list[dict[str, object]] = []
    left_out, at = 0, 0.0
    for call in calls:
        result, at = explainer.add(call), call.time or at
        if result.usage is None:
            left_out += 1
            continue
        if len(rows) == _BATCH:
            db.execute(model_calls.insert(), rows)
            rows = []
        rows.append(_row(call, result, result.usage, at) | _source(call, recogniser, agents))
    if rows:
        db.execute(model_calls.insert(), rows)
        _enter_turns(db)
    summary = explainer.summary()
    return LogFindings(summary.calls, left_out, [each for each in summary.causes if each.advice])


def _row(call: Call, result: Result, usage: Usage, at: float) -> dict[str, object]:
    miss = result.miss
    return {
        "at": at,
        "ended_at": at + (call.elapsed or 0),
        **vars(Origin.of_turn(result.conversation, str(call.prompt.turns))),
        "round": 0,
        "input_tokens": usage.uncached,
        "output_tokens": usage.output,
        "cache_read_input_tokens": usage.read,
        "cache_creation_input_tokens": usage.written,
        "cache_creation_one_hour_input_tokens": usage.written_one_hour,
        "expected_read_tokens": usage.read + (miss.tokens if miss else 0),
        "miss_cause": word(Cause, miss.cause) if miss else "",
        "stop_reason": "",
        "elapsed_ms": UNTIMED if call.elapsed is None else round(min(call.elapsed, 1e9) * 1000),
        "cost_micro_usd": result.cost_micro_usd,
        "uncached_cost_micro_usd": result.uncached_cost_micro_usd,
    }


def _source(call: Call, recogniser: Recogniser, agents: dict[str, str]) -> dict[str, object]:
    """The columns that say whose call it is. Only a bundle has lifetimes."""
    prompt = call.prompt
    if served := recogniser.bundle_of(prompt):
        bundle = served.bundle
        names = (bundle.role, bundle.variant, served.fingerprint, prompt.model)
        lifetimes = (_SECONDS[bundle.static_ttl], _SECONDS[bundle.conversation_ttl])
    else:
        # Not by the system text: a clock in that would make an agent of every call.
        key = digest(repr((prompt.model, sorted(prompt.tool_names))).encode())
        if len(agents) < MOST_AGENTS:
            agents.setdefault(key, f"Agent {len(agents) + 1}")
        rest = ("Other agents", "", digest(b""), "any model")
        names, lifetimes = (agents[key], "", key, prompt.model) if key in agents else rest, (0, 0)
    columns = ("role", "variant", "fingerprint", "model", "static_ttl_s", "conversation_ttl_s")
    return dict(zip(columns, (*names, *lifetimes), strict=True))


def _enter_turns(db: sa.Connection) -> None:
    """A turn is the calls of a conversation that have the same number of user's messages."""
    place = sa.func.row_number().over(partition_by=_calls.turn, order_by=(_calls.at, _calls.id))
    rounds = sa.select(_calls.id, place.label("round")).subquery()
    db.execute(model_calls.update().where(_calls.id == rounds.c.id).values(round=rounds.c.round))
    began, ended = sa.func.min(_calls.at), sa.func.max(_calls.ended_at)
    is_timed = (sa.func.min(_calls.elapsed_ms) != UNTIMED) & (began > 0)
    turns = {
        "turn": _calls.turn,
        "at": ended,
        "role": sa.func.min(_calls.role),
        "fingerprint": sa.func.min(_calls.fingerprint),
        "outcome": sa.literal(""),
        "rounds": sa.func.count(),
        "elapsed_ms": sa.case((is_timed, sa.cast((ended - began) * 1000 + 0.5, sa.Integer))),
        "held": sa.literal("{}"),
    }
    query = sa.select(*turns.values()).group_by(_calls.turn)
    db.execute(turn_stats.insert().from_select(list(turns), query))
