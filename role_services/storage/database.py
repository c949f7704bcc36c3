"""Opens the database, migrates it, and runs transactions off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from role_services.retry import with_retries
from role_services.storage.engines import begin, connect
from service_kit.errors import StartupError
from stillcart.common.v1.errors_pb2 import ERROR_REASON_DEPENDENCY_UNAVAILABLE
from stillcart.errors import StillcartError

P = ParamSpec("P")
T = TypeVar("T")

_MIGRATION_LOCK = int.from_bytes(b"stillcar")


class Database:
    """Runs plain functions of a connection, each as one transaction.

    A transaction whose connection is lost is run again, and it may have committed the first time.
    So each must be safe to repeat.
    """

    def __init__(self, engine: sa.Engine, workers: ThreadPoolExecutor) -> None:
        self._engine = engine
        self._workers = workers

    async def run(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def transact() -> T:
            try:
                with self._engine.connect() as connection, begin(connection):
                    return work(connection, *args, **kwargs)
            except (sa.exc.OperationalError, sa.exc.InterfaceError) as error:
                raise _Outage(f"The database failed: {_cause(error)}.") from None

        return await with_retries(
            lambda: asyncio.wrap_future(self._workers.submit(transact)),
            retry_if=lambda error: isinstance(error, _Outage),
        )


class _Outage(StillcartError):
    def __init__(self, message: str) -> None:
        super().__init__(ERROR_REASON_DEPENDENCY_UNAVAILABLE, message)


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Opens a SQLite or PostgreSQL database, and creates its tables or brings them up to date."""
    engine, connections = connect(url)
    workers = ThreadPoolExecutor(connections, "database")
    try:
        await asyncio.wrap_future(workers.submit(_migrate, engine))
        yield Database(engine, workers)
    finally:
        await asyncio.to_thread(workers.shutdown)
        engine.dispose()


def _migrate(engine: sa.Engine) -> None:
    """Replicas that start together take turns, and the later ones find nothing to do."""
    name = engine.url.database
    try:
        with engine.connect() as db, begin(db):
            if db.dialect.name == "postgresql":
                db.exec_driver_sql("SET LOCAL statement_timeout = 0")
                db.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config = Config(attributes={"connection": db})
            location = str(Path(__file__).with_name("migrations"))
            config.set_main_option("script_location", location.replace("%", "%%"))
            command.upgrade(config, "head")
    except sa.exc.DBAPIError as error:
        raise StartupError(f"Cannot open the database {name}: {_cause(error)}.") from None
    except CommandError:
        raise StartupError(f"{name} was written by a newer Stillcart. Upgrade this one.") from None


def _cause(error: sa.exc.DBAPIError) -> str:
    return str(error.orig).partition("\n")[0].rstrip(".")
