"""The metrics of a replica's load."""

from typing import Literal, get_args

from prometheus_client import Counter, Gauge

Refusal = Literal["new", "under_way", "limit"]

_REFUSED = Counter("stillcart_load_refusals", "Calls refused for load.", ["role", "kind"])
_LAG = Gauge("stillcart_lag_seconds", "How long work waits on this replica.", ["role", "queue"])


def record_lag(role: str, loop_s: float, database_s: float) -> None:
    _LAG.labels(role, "event_loop").set(loop_s)
    _LAG.labels(role, "database").set(database_s)


def record_refusal(role: str, kind: Refusal) -> None:
    _REFUSED.labels(role, kind).inc()


def start_refusals_at_zero(role: str) -> None:
    for kind in get_args(Refusal):
        _REFUSED.labels(role, kind)
