"""Migrations only add, so a replica of the release can go on using a migrated database."""

import pytest
import sqlalchemy as sa

from role_services.peers.database import open_database
from role_services.storage.engines import parse_url
from tests.upgrade.release import OLD_PYTHON, run

CREATE = """
import asyncio, sys
from role_services.storage.database import open_database

async def create():
    async with open_database(sys.argv[1]):
        pass

asyncio.run(create())
"""


def describe(url):
    """Each table's columns, its indexes, and the rules that can refuse a write."""
    with sa.create_engine(parse_url(url), poolclass=sa.NullPool).connect() as db:
        found, tables = sa.inspect(db), {}
        for name in found.get_table_names():
            indexes = found.get_indexes(name)
            rules = [
                found.get_pk_constraint(name),
                *found.get_unique_constraints(name),
                *found.get_foreign_keys(name),
                *found.get_check_constraints(name),
                *(index for index in indexes if index["unique"]),
            ]
            columns = {it["name"]: it | {"type": str(it["type"])} for it in found.get_columns(name)}
            tables[name] = columns, {index["name"] for index in indexes}, rules
        return tables


def binds_only(rule, columns):
    bound = rule.get("column_names") or rule.get("constrained_columns")
    return bool(bound) and set(bound) <= columns


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
async def test_migrations_since_the_release_only_add(database_url, tmp_path):
    await run(OLD_PYTHON, "-c", CREATE, database_url, folder=tmp_path)
    old = describe(database_url)
    async with open_database(database_url):
        new = describe(database_url)

    assert "sessions" in old and old != new
    for table, (columns, indexes, rules) in old.items():
        new_columns, new_indexes, new_rules = new[table]
        assert {name: new_columns.get(name) for name in columns} == columns, table
        assert indexes <= new_indexes and all(rule in new_rules for rule in rules), table
        added = new_columns.keys() - columns.keys()
        for column in map(new_columns.get, added):
            assert column["nullable"] or column["default"], f"The release cannot fill {column}"
        for rule in new_rules:
            assert rule in rules or binds_only(rule, added), f"The release may break {rule}"
