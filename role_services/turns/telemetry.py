"""The metrics and spans of turns."""

import time
from collections.abc import Awaitable

from prometheus_client import Counter, Gauge, Histogram

from role_services.common.telemetry import (
    BUNDLE_LABELS,
    describe,
    describe_gen_ai,
    known_stop_reason,
)
from role_services.turns.journal import Journal
from service_kit.enums import word
from service_kit.telemetry import spans
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.common.v1.errors_pb2 import ErrorReason

_TURNS = Counter("stillcart_turns", "Turns that have ended.", [*BUNDLE_LABELS, "outcome"])
_RUNNING = Gauge("stillcart_turns_running", "Turns under way on this replica.", BUNDLE_LABELS)
_SECONDS = Histogram(
    "stillcart_turn_duration_seconds",
    "From a turn's start to its ending.",
    BUNDLE_LABELS,
    buckets=(0.5, 1, 2, 3, 5, 8, 12, 20, 30, 60, 120, 300),
)
_ROUNDS = Histogram(
    "stillcart_turn_rounds",
    "Rounds of a completed turn.",
    BUNDLE_LABELS,
    buckets=(1, 2, 3, 4, 6, 8, 12),
)


async def observe_turn(
    role: str, fingerprint: str, journal: Journal, turn: Awaitable[None]
) -> None:
    """Awaits a turn, and reads how it ended from its journal."""
    bundle, started, earlier = (role, fingerprint[:12]), time.monotonic(), len(journal.events)
    with spans.span("turn") as span, _RUNNING.labels(*bundle).track_inprogress():
        describe_gen_ai(
            span, {"operation.name": "invoke_agent", "agent.name": role, "agent.version": bundle[1]}
        )
        await turn
        last = journal.events[-1] if len(journal.events) > earlier else TurnEvent()
        outcome = _outcome(last)
        _TURNS.labels(*bundle, outcome).inc()
        _SECONDS.labels(*bundle).observe(time.monotonic() - started)
        describe(span, bundle, outcome=outcome)
        if last.HasField("turn_complete"):
            _ROUNDS.labels(*bundle).observe(last.turn_complete.rounds)
        else:
            spans.fail(span, outcome)


def _outcome(last: TurnEvent) -> str:
    if last.HasField("turn_complete"):
        return known_stop_reason(last.turn_complete.stop_reason)
    return word(ErrorReason, last.error.reason) or "not_stored"
