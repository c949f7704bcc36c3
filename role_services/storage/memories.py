"""People's remembered facts. Each role has its own, so staff never meet a shopper's."""

from dataclasses import dataclass

import sqlalchemy as sa

from role_services.storage.statements import having, insert_if_new, matching
from role_services.storage.tables import memories
from stillcart.common.v1.common_pb2 import Principal

MOST_FACTS = 200

_FACTS = (
    sa.select(memories.c.key, memories.c.value, memories.c.category, memories.c.saved_at)
    .where(matching(memories, "principal_id", "principal_kind", "role"))
    .where(memories.c.saved_at >= sa.bindparam("since"))
    .order_by(memories.c.saved_at.desc(), memories.c.key)
)


@dataclass(frozen=True)
class Fact:
    key: str
    value: str
    category: str
    saved_at: float


def read(db: sa.Connection, role: str, principal: Principal, since: float) -> list[Fact]:
    """The facts that were saved since a time, newest first."""
    rows = db.execute(_FACTS, having(**_owner(role, principal)) | {"since": since})
    return [Fact(*row) for row in rows]


def save(db: sa.Connection, role: str, principal: Principal, fact: Fact) -> bool:
    """Stores a fact in place of any with its key. False if there is no room for a new key."""
    owner = _owner(role, principal)
    delete(db, role, principal, fact.key)
    count = sa.select(sa.func.count()).select_from(memories).filter_by(**owner)
    if db.execute(count).scalar_one() >= MOST_FACTS:
        return False
    db.execute(insert_if_new(db, memories).values(**owner, **vars(fact)))
    return True


def delete(db: sa.Connection, role: str, principal: Principal, key: str) -> bool:
    return db.execute(memories.delete().filter_by(**_owner(role, principal), key=key)).rowcount > 0


def purge(db: sa.Connection, role: str, before: float) -> None:
    db.execute(memories.delete().filter_by(role=role).where(memories.c.saved_at < before))


def _owner(role: str, principal: Principal) -> dict[str, object]:
    return {"principal_id": principal.id, "principal_kind": principal.kind, "role": role}
