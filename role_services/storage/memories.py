"""People's remembered facts. Each role has its own, so staff never meet a shopper's."""

from dataclasses import dataclass

import sqlalchemy as sa

from role_services.storage.statements import having, insert_or_replace, matching
from role_services.storage.tables import memories
from stillcart.common.v1.common_pb2 import Principal

MOST_FACTS = 200
# Each is in every prompt.
MOST_CONSTRAINTS = 25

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


def save(db: sa.Connection, role: str, principal: Principal, fact: Fact) -> str | None:
    """Stores a fact in place of any with its key, or says of what the person has too many."""
    kept = {each.key: each.category for each in read(db, role, principal, 0)}
    constraints = [key for key, category in kept.items() if category == "constraint"]
    if fact.key not in kept and len(kept) >= MOST_FACTS:
        return f"{MOST_FACTS} facts"
    is_one_more = fact.category == "constraint" and fact.key not in constraints
    if is_one_more and len(constraints) >= MOST_CONSTRAINTS:
        return f"{MOST_CONSTRAINTS} constraints"
    db.execute(insert_or_replace(db, memories), _owner(role, principal) | vars(fact))
    return None


def delete(db: sa.Connection, role: str, principal: Principal, key: str) -> bool:
    return db.execute(memories.delete().filter_by(**_owner(role, principal), key=key)).rowcount > 0


def purge(db: sa.Connection, role: str, before: float) -> None:
    db.execute(memories.delete().filter_by(role=role).where(memories.c.saved_at < before))


def _owner(role: str, principal: Principal) -> dict[str, object]:
    return {"principal_id": principal.id, "principal_kind": principal.kind, "role": role}
