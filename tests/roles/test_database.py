import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from role_services.peers import database as database_module
from role_services.peers.database import Outage, open_database
from role_services.storage import allowances
from role_services.storage.tables import metadata, quotas
from service_kit.errors import StartupError
from tests.harness.postgres import free_port
from tests.harness.shop import elsewhere


async def test_the_migrations_make_the_tables_that_the_code_uses(database_url):
    async with open_database(database_url) as database:
        drift = await database.run(
            lambda db: compare_metadata(MigrationContext.configure(db), metadata)
        )
    assert drift == []


async def test_a_database_that_cannot_be_used_is_named_with_the_cause(tmp_path):
    (tmp_path / "text.db").write_text("not a database, but long enough to look for a header")
    with closing(sqlite3.connect(tmp_path / "foreign.db")) as db:
        db.executescript(
            "CREATE TABLE alembic_version (version_num TEXT);"
            "INSERT INTO alembic_version VALUES ('ae1027a6acf0')"
        )
    for url, cause in [
        (f"sqlite:///{tmp_path}/text.db", "not a database"),
        (f"sqlite:///{tmp_path}/foreign.db", "not be Stillcart's"),
        (f"sqlite:///{tmp_path}/no/folder.db", "unable to open"),
        ("sessions.db", "sqlite:///"),
        ("mysql://shop:secret@127.0.0.1/shop", "postgresql://"),
        (f"postgresql://shop:secret@127.0.0.1:{free_port()}/shop", "refused"),
    ]:
        with pytest.raises(StartupError, match=cause) as raised:
            async with open_database(url):
                pass
        assert "secret" not in str(raised.value)


async def test_a_replica_starts_on_the_tables_of_a_newer_release(shop, caplog):
    session = await shop.session()
    shop.sql("ALTER TABLE sessions ADD COLUMN mood TEXT")
    shop.sql("UPDATE alembic_version SET version_num = '9999'")

    assert (await (await elsewhere(shop, session)).say("Hello")).complete.stop_reason
    assert "revision 9999" in caplog.text
    assert shop.sql("SELECT version_num FROM alembic_version") == [("9999",)]


async def test_work_that_ran_out_of_time_is_neither_committed_nor_started_later(
    database_url, monkeypatch
):
    go_on, started = threading.Event(), []

    def slow(db, key):
        started.append(key)
        allowances.count_request(db, key, 0)
        go_on.wait()

    async with open_database(database_url) as database:
        with monkeypatch.context() as patch:
            patch.setattr(database_module, "DEADLINE_S", 0.2)
            runs = (database.run(slow, str(key)) for key in range(30))
            errors = await asyncio.gather(*runs, return_exceptions=True)
        go_on.set()
        rows = await database.run(lambda db: db.execute(sa.select(quotas)).all())

    assert all(isinstance(error, Outage) and error.retryable for error in errors)
    assert rows == []
    assert len(started) <= 10
