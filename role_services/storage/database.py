"""Opens the database, migrates it, and runs transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import sqlite

from service_kit.errors import StartupError

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """Runs plain functions of a connection, each as one transaction."""

    def __init__(self, engine: sa.Engine, worker: ThreadPoolExecutor) -> None:
        self._engine = engine
        self._worker = worker

    async def run(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def transact() -> T:
            with self._engine.begin() as connection:
                return work(connection, *args, **kwargs)

        return await asyncio.wrap_future(self._worker.submit(transact))


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Opens `sqlite:///PATH`, creating the file or bringing it up to date."""
    if not url.startswith("sqlite:///") or url in ("sqlite:///", "sqlite:///:memory:"):
        raise StartupError("The database must be a SQLite file, such as sqlite:///sessions.db.")
    # Parameters are people's messages, so they stay out of exceptions and thereby out of logs.
    engine = sa.create_engine(url, hide_parameters=True)
    sa.event.listen(engine, "connect", _configure)
    # Taking the write lock at the start makes a read-then-write safe against other processes.
    sa.event.listen(engine, "begin", lambda db: db.exec_driver_sql("BEGIN IMMEDIATE"))
    # SQLite has one writer at a time, so more threads would only wait for each other.
    with ThreadPoolExecutor(1, "database") as worker:
        database = Database(engine, worker)
        try:
            await database.run(_migrate)
        except sa.exc.DBAPIError as error:
            raise StartupError(f"Cannot open {engine.url.database}: {error.orig}.") from None
        except CommandError:
            raise StartupError(
                f"{engine.url.database} was written by a newer Stillcart. Upgrade this one."
            ) from None
        else:
            yield database
        finally:
            worker.submit(engine.dispose)


def insert_if_new(table: sa.Table) -> sa.Insert:
    return sqlite.insert(table).on_conflict_do_nothing()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    connection.executescript(
        "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    command.upgrade(config, "head")
