"""Statements that are built once. Building one costs several times as much as running it."""

import hashlib
from functools import cache

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

_LOCK = sa.select(sa.func.pg_advisory_xact_lock(sa.bindparam("key", type_=sa.BigInteger)))


def matching(table: sa.Table, *columns: str) -> sa.ColumnElement[bool]:
    """That each of these columns equals a parameter, to be given through `having`.

    An UPDATE that is built on it sets whichever other columns it is given.
    """
    return sa.and_(*(table.c[name] == sa.bindparam(f"having_{name}") for name in columns))


def having(**values: object) -> dict[str, object]:
    return {f"having_{name}": value for name, value in values.items()}


def lock_name(db: sa.Connection, *name: object) -> None:
    """Waits until no other transaction holds this name, and holds it until this one ends.

    On SQLite all transactions take turns already.
    """
    if db.dialect.name == "postgresql":
        digest = hashlib.sha256(repr(name).encode()).digest()
        db.execute(_LOCK, {"key": int.from_bytes(digest[:8], signed=True)})


def insert_if_new(db: sa.Connection, table: sa.Table) -> sa.Insert:
    """Its `rowcount` says whether it inserted."""
    return _if_new(db.dialect.name, table)


def insert_or_replace(db: sa.Connection, table: sa.Table) -> sa.Insert:
    return _or_replace(db.dialect.name, table)


def insert_or_add(db: sa.Connection, counter: sa.Column[int]) -> sa.Insert:
    """Adds to the counter of a row that is there already. It returns the total."""
    return _or_add(db.dialect.name, counter.table, counter.name)


@cache
def _if_new(dialect: str, table: sa.Table) -> sa.Insert:
    return (
        _insert(dialect, table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    )


@cache
def _or_replace(dialect: str, table: sa.Table) -> sa.Insert:
    insert = _insert(dialect, table)
    values = {each.name: insert.excluded[each.name] for each in table.c if not each.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=values)


@cache
def _or_add(dialect: str, table: sa.Table, counter: str) -> sa.Insert:
    insert = _insert(dialect, table)
    total = {counter: table.c[counter] + insert.excluded[counter]}
    adding = insert.on_conflict_do_update(index_elements=table.primary_key, set_=total)
    return adding.returning(table.c[counter])


def _insert(dialect: str, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)
