import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from role_services.storage.database import open_database
from role_services.storage.tables import metadata
from service_kit.errors import StartupError


async def test_the_migrations_make_the_tables_that_the_code_uses(tmp_path):
    async with open_database(f"sqlite:///{tmp_path}/sessions.db") as database:
        drift = await database.run(
            lambda db: compare_metadata(MigrationContext.configure(db), metadata)
        )
    assert drift == []


async def test_a_database_that_cannot_be_used_is_named_with_the_cause(tmp_path):
    (tmp_path / "text.db").write_text("not a database, but long enough to look for a header")
    with closing(sqlite3.connect(tmp_path / "newer.db")) as db:
        db.executescript(
            "CREATE TABLE alembic_version (version_num TEXT);"
            "INSERT INTO alembic_version VALUES ('9999')"
        )
    for url, cause in [
        (f"sqlite:///{tmp_path}/text.db", "not a database"),
        (f"sqlite:///{tmp_path}/newer.db", "newer Stillcart"),
        (f"sqlite:///{tmp_path}/no/folder.db", "unable to open"),
        ("sessions.db", "sqlite:///"),
    ]:
        with pytest.raises(StartupError, match=cause):
            async with open_database(url):
                pass
