"""Staged changes. They belong to the whole shop, and outlive the session that staged them.

A change moves by conditional updates alone, so of two replicas that try one move, one makes it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

import sqlalchemy as sa

from role_services.storage.sessions import Session
from role_services.storage.statements import insert_if_new
from role_services.storage.tables import changes
from stillcart.agent.v1.changes_pb2 import CHANGE_STATUS_STAGED, ChangeStatus, StagedChange
from stillcart.store.v1.change_pb2 import Change

Status: TypeAlias = ChangeStatus.ValueType


@dataclass(frozen=True)
class Draft:
    """A change as it was asked for.

    Attributes:
        listings_named: A family counts once, however many of its variants have a line.
    """

    change: Change
    listings_named: int


@dataclass(frozen=True)
class Entry:
    """A stored change. `position` rises with each one."""

    staged: StagedChange
    listings_named: int
    session_id: str
    position: int

    @property
    def draft(self) -> Draft:
        return Draft(self.staged.change, self.listings_named)


@dataclass(frozen=True)
class Move:
    """A step from one status to another. Who decided, and when, is set by the first step."""

    source: Status
    target: Status
    by: str
    at: float
    refusal: str = ""


def add(db: sa.Connection, draft: Draft, note: str, session: Session, now: float) -> Entry:
    """Stages the change. If its id is taken, that change is returned instead."""
    db.execute(
        insert_if_new(db, changes).values(
            id=draft.change.id,
            body=draft.change.SerializeToString(),
            note=note,
            listings_named=draft.listings_named,
            status=CHANGE_STATUS_STAGED,
            session_id=session.id,
            staged_by=session.principal.id,
            staged_at=now,
        )
    )
    return _entry(db.execute(changes.select().filter_by(id=draft.change.id)).one())


def find(db: sa.Connection, change_id: str) -> Entry | None:
    row = db.execute(changes.select().filter_by(id=change_id)).one_or_none()
    return _entry(row) if row else None


def newest(
    db: sa.Connection, statuses: Collection[Status], limit: int, before: int | None = None
) -> list[Entry]:
    """Newest first. No statuses means all of them."""
    query = changes.select().order_by(changes.c.position.desc()).limit(limit)
    if statuses:
        query = query.where(changes.c.status.in_(statuses))
    if before is not None:
        query = query.where(changes.c.position < before)
    return [_entry(row) for row in db.execute(query)]


def move(db: sa.Connection, change_id: str, step: Move) -> tuple[Entry, bool]:
    """The change as it now stands, and whether it was this call that moved it."""
    update = changes.update().filter_by(id=change_id, status=step.source)
    moved = db.execute(
        update.values(
            status=step.target,
            refusal=step.refusal,
            decided_by=sa.func.coalesce(changes.c.decided_by, step.by),
            decided_at=sa.func.coalesce(changes.c.decided_at, step.at),
        )
    )
    return _entry(db.execute(changes.select().filter_by(id=change_id)).one()), moved.rowcount == 1


def _entry(row: sa.Row[tuple[object, ...]]) -> Entry:
    staged = StagedChange(
        change=Change.FromString(row.body),
        note=row.note,
        status=row.status,
        staged_by=row.staged_by,
        decided_by=row.decided_by,
        refusal=row.refusal,
    )
    staged.staged_at.FromMilliseconds(round(row.staged_at * 1000))
    if row.decided_at is not None:
        staged.decided_at.FromMilliseconds(round(row.decided_at * 1000))
    return Entry(staged, row.listings_named, row.session_id, row.position)
