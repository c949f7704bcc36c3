"""Sums and distributions over the ledger. Rows are counted as they pass, and none is kept."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias

import sqlalchemy as sa

from role_services.storage.tables import model_calls, turn_stats
from workbench.report.database import streamed

Where: TypeAlias = sa.ColumnElement[bool]

UNTIMED = -1
"""The `elapsed_ms` of a logged call that gives none."""

_calls = model_calls.c


@dataclass(frozen=True)
class Totals:
    """Costs are millionths of a dollar, and None if any call's prices are unknown."""

    calls: int
    first_at: float
    last_at: float
    read: int
    written: int
    uncached: int
    cost: int | None
    cost_without_cache: int | None

    @property
    def prompt(self) -> int:
        return self.read + self.written + self.uncached


@dataclass(frozen=True)
class Miss:
    """`tokens` should have been read, and were paid for as a write or as plain input."""

    cause: str
    calls: int
    tokens: int


@dataclass(frozen=True)
class Spread:
    """How often each value came up. Percentiles are by nearest rank."""

    counts: Mapping[int, int]

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def mean(self) -> float:
        return sum(value * count for value, count in self.counts.items()) / self.size

    def percentile(self, percent: int) -> int:
        rank, values = math.ceil(self.size * percent / 100), sorted(self.counts)
        seen = accumulate(self.counts[value] for value in values)
        return next(value for value, upto in zip(values, seen, strict=True) if upto >= rank)


@dataclass(frozen=True)
class Turns:
    """A turn that failed has no rounds or time."""

    failed: int
    rounds: Spread
    elapsed_ms: Spread
    held: list[tuple[str, int]]


def sum_calls(db: sa.Connection, where: Where) -> Totals | None:
    """None if no call matches."""
    summed = (
        _calls.cache_read_input_tokens,
        _calls.cache_creation_input_tokens,
        _calls.input_tokens,
        _calls.cost_micro_usd,
        _calls.uncached_cost_micro_usd,
    )
    query = sa.select(
        sa.func.count(),
        sa.func.count(_calls.cost_micro_usd),
        sa.func.min(_calls.at),
        sa.func.max(_calls.at),
        *map(sa.func.sum, summed),
    )
    calls, priced, first_at, last_at, *sums = db.execute(query.where(where)).one()
    if not calls:
        return None
    read, written, uncached, cost, without_cache = (int(total or 0) for total in sums)
    costs = (cost, without_cache) if priced == calls else (None, None)
    return Totals(calls, first_at, last_at, read, written, uncached, *costs)


def sum_misses(db: sa.Connection, where: Where) -> list[Miss]:
    """The dearest cause first."""
    lost = sa.func.sum(_calls.expected_read_tokens - _calls.cache_read_input_tokens)
    query = (
        sa.select(_calls.miss_cause, sa.func.count(), lost)
        .where(where, _calls.miss_cause != "")
        .group_by(_calls.miss_cause)
        .order_by(lost.desc(), _calls.miss_cause)
    )
    return [Miss(cause, calls, int(tokens)) for cause, calls, tokens in db.execute(query)]


def time_calls(db: sa.Connection, where: Where) -> Spread:
    timed = sa.select(_calls.elapsed_ms, sa.func.count()).where(_calls.elapsed_ms != UNTIMED)
    query = timed.where(where).group_by(_calls.elapsed_ms)
    return Spread(dict(db.execute(query).all()))


def sum_turns(db: sa.Connection, fingerprints: Collection[str], since: float) -> Turns:
    failed, rounds, elapsed_ms, held = 0, Counter[int](), Counter[int](), Counter[str]()
    turns = turn_stats.c
    query = sa.select(turns.rounds, turns.elapsed_ms, turns.held)
    for turn in db.execute(
        streamed(query.where(turns.fingerprint.in_(fingerprints), turns.at >= since))
    ):
        held.update(turn.held)
        if turn.rounds is None:
            failed += 1
        else:
            rounds[turn.rounds] += 1
        if turn.elapsed_ms is not None:
            elapsed_ms[turn.elapsed_ms] += 1
    return Turns(failed, Spread(rounds), Spread(elapsed_ms), held.most_common())
