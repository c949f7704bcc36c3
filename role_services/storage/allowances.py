"""Counters that all replicas share: money spent by day, and requests by quota key and minute."""

import hashlib
from datetime import UTC, date, datetime

import sqlalchemy as sa

from role_services.storage.statements import insert_or_add
from role_services.storage.tables import quotas, spending


def add_spend(db: sa.Connection, role: str, day: date, micro_usd: int) -> None:
    _add(db, spending.c.micro_usd, micro_usd, role=role, day=day)


def spent_since(db: sa.Connection, role: str, day: date) -> int:
    total = sa.select(sa.func.sum(spending.c.micro_usd)).filter_by(role=role)
    return int(db.scalar(total.where(spending.c.day >= day)) or 0)


def day_of(at: float) -> date:
    return datetime.fromtimestamp(at, UTC).date()


def count_request(db: sa.Connection, key: str, now: float) -> int:
    """Counts one more request, and returns this minute's total. The key may be an address."""
    digest = hashlib.sha256(key.encode()).hexdigest()[:32]
    return _add(db, quotas.c.requests, 1, key=digest, minute=int(now // 60))


def purge(db: sa.Connection, now: float) -> None:
    db.execute(quotas.delete().where(quotas.c.minute < now // 60))


def _add(db: sa.Connection, counter: sa.Column[int], amount: int, **row: object) -> int:
    return int(db.execute(insert_or_add(db, counter), {**row, counter.name: amount}).scalar_one())
