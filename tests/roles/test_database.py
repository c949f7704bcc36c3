import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from role_services.storage.database import open_database
from role_services.storage.tables import metadata
from service_kit.errors import StartupError
from tests.harness.postgres import free_port


async def test_the_migrations_make_the_tables_that_the_code_uses(database_url):
    async with open_database(database_url) as database:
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
        ("mysql://shop:secret@127.0.0.1/shop", "postgresql://"),
        (f"postgresql://shop:secret@127.0.0.1:{free_port()}/shop", "refused"),
    ]:
        with pytest.raises(StartupError, match=cause) as raised:
            async with open_database(url):
                pass
        assert "secret" not in str(raised.value)
