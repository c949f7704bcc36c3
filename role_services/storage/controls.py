"""Emergency controls, with who set and lifted each and why."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from role_services.storage.tables import controls
from stillcart.agent.v1.control_pb2 import Control, ControlAct, ControlKind

_LIFTED_LISTED = 100


@dataclass(frozen=True)
class Key:
    role: str
    kind: ControlKind.ValueType
    target: str


@dataclass(frozen=True)
class Act:
    by: str
    reason: str
    at: float


def in_force(db: sa.Connection, role: str) -> list[Control]:
    query = controls.select().filter_by(role=role, lifted_at=None).order_by(controls.c.id.desc())
    return [_control(row) for row in db.execute(query)]


def listing(db: sa.Connection, role: str) -> list[Control]:
    lifted = controls.select().filter_by(role=role).where(controls.c.lifted_at.is_not(None))
    rows = db.execute(lifted.order_by(controls.c.id.desc()).limit(_LIFTED_LISTED)).all()
    return in_force(db, role) + [_control(row) for row in rows]


def put(db: sa.Connection, key: Key, act: Act) -> Control:
    row = db.execute(controls.select().filter_by(**vars(key), lifted_at=None)).first()
    if row is None:
        values = {**vars(key), "set_by": act.by, "set_reason": act.reason, "set_at": act.at}
        row = db.execute(controls.insert().values(values).returning(controls)).one()
    return _control(row)


def lift(db: sa.Connection, key: Key, act: Act) -> Control | None:
    """Two replicas may have stored the same control at once, so every match is lifted."""
    update = controls.update().filter_by(**vars(key), lifted_at=None)
    values = {"lifted_by": act.by, "lifted_reason": act.reason, "lifted_at": act.at}
    rows = db.execute(update.values(values).returning(controls)).all()
    return _control(rows[0]) if rows else None


def _control(row: sa.Row[Any]) -> Control:
    lifted = (
        None if row.lifted_at is None else _act(row.lifted_by, row.lifted_reason, row.lifted_at)
    )
    set_ = _act(row.set_by, row.set_reason, row.set_at)
    return Control(kind=row.kind, target=row.target, set=set_, lifted=lifted)


def _act(by: str, reason: str, at: float) -> ControlAct:
    act = ControlAct(operator_id=by, reason=reason)
    act.at.FromMilliseconds(round(at * 1000))
    return act
