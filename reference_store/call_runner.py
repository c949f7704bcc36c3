"""How a call gets from a servicer to the engine: checked, then in a transaction on a thread."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from reference_store.call import StoreCall
from reference_store.database import Database
from reference_store.exchange import exchange_for
from reference_store.model import MAX_ID_CHARS
from service_kit.errors import check_limit, invalid_request
from stillcart.common.v1.common_pb2 import PrincipalKind
from stillcart.common.v1.errors_pb2 import ERROR_REASON_DEPENDENCY_UNAVAILABLE
from stillcart.errors import StillcartError
from stillcart.store.v1.context_pb2 import CallContext

log = logging.getLogger(__name__)

_T = TypeVar("_T")

# SQLite's primary result codes for trouble with the machine or the file, and not with the code.
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


@dataclass(frozen=True)
class CallRunner:
    database: Database
    clock: Callable[[], float]

    async def run(
        self, caller: CallContext, work: Callable[[StoreCall], _T], *, write: bool = False
    ) -> _T:
        """Runs `work` for the caller. If it raises, nothing that it wrote is kept."""
        principal = caller.principal
        check_id("context.principal.id", principal.id)
        if not principal.kind or principal.kind not in PrincipalKind.values():
            raise invalid_request("context.principal.kind must be guest, customer or operator.")

        def transact() -> _T:
            with self.database.transaction(write=write) as connection:
                (currency,) = connection.execute("SELECT currency FROM shop").fetchone()
                exchange = exchange_for(connection, currency, caller.currency)
                return work(StoreCall(connection, principal, self.clock(), currency, exchange))

        try:
            return await asyncio.to_thread(transact)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _OUTAGES:
                raise
            log.error("The store's database cannot be used: %s", error)
            raise StillcartError(
                ERROR_REASON_DEPENDENCY_UNAVAILABLE,
                f"The store's database cannot be used: {error}. Check its disk, and try again.",
            ) from None


def check_id(field: str, value: str) -> None:
    if not value:
        raise invalid_request(f"{field} is required.")
    check_limit(field, len(value), MAX_ID_CHARS, "characters")


def check_result_limit(limit: int, most: int) -> None:
    if not 1 <= limit <= most:
        raise invalid_request(f"limit is {limit}; it must be from 1 to {most}.")
