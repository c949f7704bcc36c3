"""One try at a transaction, which runs in a thread and can be given up from outside it."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

import sqlalchemy as sa

from role_services.storage.engines import begin

T = TypeVar("T")

_this_thread = threading.local()


class Abandoned(Exception):
    """Nobody waits for the transaction any longer, so it is rolled back."""


class Attempt(Generic[T]):
    """A frozen server acknowledges packets and keeps no timeout, so only we can end the wait."""

    def __init__(self, engine: sa.Engine, work: Callable[[sa.Connection], T]) -> None:
        self._engine = engine
        self._work = work
        self._abandoned = False
        self._socket: socket.socket | None = None
        self._lock = threading.Lock()

    def run(self) -> T:
        _this_thread.attempt = self
        try:
            self._check()
            with self._engine.connect() as db, begin(db):
                self._check()
                result = self._work(db)
                self._check()
            return result
        finally:
            self._hold(None)

    def abandon(self) -> None:
        """Frees the thread. The transaction can still commit only if it has already asked to."""
        with self._lock:
            self._abandoned = True
            if self._socket is not None:
                with suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)

    def _check(self) -> None:
        if self._abandoned:
            raise Abandoned

    def _hold(self, descriptor: int | None) -> None:
        """Keeps a copy, because the driver may close its own and the number be used again."""
        with self._lock:
            if self._socket is not None:
                self._socket.close()
            self._socket = None
            if descriptor is not None:
                self._check()
                self._socket = socket.socket(fileno=socket.dup(descriptor))


def watch_sockets(engine: sa.Engine) -> None:
    """Gives each attempt its connection's socket, ahead of the statements that set up a new one."""

    def hold(connection: sa.engine.interfaces.DBAPIConnection, *_: object) -> None:
        _this_thread.attempt._hold(connection.fileno())

    if engine.dialect.name == "postgresql":
        sa.event.listen(engine, "connect", hold, insert=True)
        sa.event.listen(engine, "checkout", hold)
