"""Opens the database, and runs transactions off the event loop, each within a deadline.

This is the one place where what storage raises becomes an error for a caller.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic.util import CommandError

from role_services.common import errors, retry
from role_services.storage import schema
from role_services.storage.attempts import Attempt, watch_sockets
from role_services.storage.engines import connect, is_passing
from role_services.storage.errors import LeaseLost, NoSuchSession, RequestIdReused, StorageError
from service_kit.errors import StartupError
from stillcart.common.v1.errors_pb2 import ERROR_REASON_DEPENDENCY_UNAVAILABLE
from stillcart.errors import StillcartError

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

DEADLINE_S = 10.0
_MIGRATION_S = 600.0
_CLOSING_S = 1.0
_PROBE_EVERY_S = 1.0
_PROBE_DEADLINE_S = 3.0
_PROBES_TO_FAIL = 2
_FOR_CALLERS: dict[type[StorageError], Callable[[], StillcartError]] = {
    NoSuchSession: errors.no_such_session,
    RequestIdReused: errors.request_id_reused,
    LeaseLost: errors.interrupted,
}


class Outage(StillcartError):
    """The database failed or did not answer. The transaction may have committed."""

    def __init__(self, cause: str) -> None:
        message = f"The database failed: {cause}."
        super().__init__(ERROR_REASON_DEPENDENCY_UNAVAILABLE, message, retry_after=retry.soon())
        self.cause = cause


class _Workers:
    """Threads with a connection each, and a queue for them."""

    def __init__(self, engine: sa.Engine, count: int) -> None:
        watch_sockets(engine)
        self._engine = engine
        self._threads = ThreadPoolExecutor(count, "database")
        self._unfinished: dict[asyncio.Future[Any], Attempt[Any]] = {}

    async def transact(self, work: Callable[[sa.Connection], T], within_s: float) -> T:
        """Makes one attempt. If the caller goes, one that has begun keeps the rest of its time."""
        attempt = Attempt(self._engine, work)
        job = self._threads.submit(attempt.run)
        finished = asyncio.wrap_future(job)
        self._unfinished[finished] = attempt
        finished.add_done_callback(self._forget)
        deadline = time.monotonic() + within_s
        try:
            await asyncio.wait([finished], timeout=within_s)
        except asyncio.CancelledError:
            job.cancel()
            asyncio.get_running_loop().call_later(deadline - time.monotonic(), attempt.abandon)
            raise
        # The thread is asked, because a loop that is behind hears of its answer late.
        if not job.done():
            job.cancel()
            attempt.abandon()
            raise Outage("it did not answer in time")
        try:
            return job.result()
        except StorageError as error:
            raise _FOR_CALLERS[type(error)]() from None
        except sa.exc.DBAPIError as error:
            if is_passing(error):
                raise Outage(_cause(error)) from None
            raise

    async def close(self) -> None:
        try:
            if self._unfinished:
                await asyncio.wait(self._unfinished, timeout=_CLOSING_S)
        finally:
            for attempt in self._unfinished.values():
                attempt.abandon()
            self._threads.shutdown(wait=False)
            self._engine.dispose()

    def _forget(self, finished: asyncio.Future[Any]) -> None:
        del self._unfinished[finished]
        if not finished.cancelled():
            finished.exception()


class Database:
    """Runs plain functions of a connection, each as one transaction.

    A transaction whose connection is lost is run again, and it may have committed the first time.
    So each must be safe to repeat.
    """

    def __init__(self, workers: _Workers, prober: _Workers | None) -> None:
        self._workers = workers
        self._prober = prober

    async def run(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Its tries share one deadline, which covers the queue, connecting and the commit.

        Raises:
            Outage: The work may have committed. If not, it will not be started later.
        """
        deadline = time.monotonic() + DEADLINE_S

        def bound(db: sa.Connection) -> T:
            return work(db, *args, **kwargs)

        return await retry.with_retries(
            lambda: self._workers.transact(bound, deadline - time.monotonic()),
            retry_if=lambda error: isinstance(error, Outage),
            deadline=deadline,
        )

    async def run_removal(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For work that reports what it put an end to, which a repeat of it no longer finds."""
        answers: list[T] = []
        await self.run(lambda db: answers.append(work(db, *args, **kwargs)))
        return answers[0] or answers[-1]

    async def availability(self) -> AsyncIterator[bool]:
        """Yields False when the database stops taking writes, and True when it is back.

        It asks on a connection of its own, so a long queue of transactions is not an outage.
        A SQLite file is always there.
        """
        failures = 0
        while self._prober is not None:
            await asyncio.sleep(_PROBE_EVERY_S)
            try:
                await self._prober.transact(_probe, _PROBE_DEADLINE_S)
            except (Outage, sa.exc.DBAPIError) as error:
                failures += 1
                if failures == _PROBES_TO_FAIL:
                    log.error("This replica is not ready. %s", error)
                    yield False
            else:
                if failures >= _PROBES_TO_FAIL:
                    log.warning("The database is back, and this replica is ready.")
                    yield True
                failures = 0


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Opens a SQLite or PostgreSQL database, and creates its tables or brings them up to date."""
    engine, connections = connect(url)
    workers = _Workers(engine, connections)
    prober = _Workers(connect(url)[0], 1) if engine.dialect.name == "postgresql" else None
    try:
        await _prepare(workers, engine.url.database)
        yield Database(workers, prober)
    finally:
        await asyncio.gather(*(each.close() for each in (workers, prober) if each))


async def _prepare(workers: _Workers, name: str | None) -> None:
    try:
        if not await workers.transact(schema.is_current, DEADLINE_S):
            await workers.transact(schema.migrate, _MIGRATION_S)
    except Outage as outage:
        raise StartupError(f"Cannot open the database {name}: {outage.cause}.") from None
    except sa.exc.DBAPIError as error:
        raise StartupError(f"Cannot open the database {name}: {_cause(error)}.") from None
    except CommandError as error:
        raise StartupError(
            f"Cannot migrate {name}, which may not be Stillcart's: {error}"
        ) from None


def _probe(db: sa.Connection) -> None:
    """A standby refuses this as it does a write. It locks no row, and so waits for nobody."""
    db.exec_driver_sql("SELECT 1 FROM sessions WHERE false FOR UPDATE")


def _cause(error: sa.exc.DBAPIError) -> str:
    return str(error.orig).partition("\n")[0].rstrip(".")
