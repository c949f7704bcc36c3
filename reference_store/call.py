"""What every part of the engine is given for one call."""

import sqlite3
from dataclasses import dataclass

import msgspec

from reference_store.exchange import Exchange
from stillcart.common.v1.common_pb2 import Money, Principal
from stillcart.common.v1.errors_pb2 import ERROR_REASON_NOT_OFFERED
from stillcart.errors import StillcartError
from stillcart.store.v1.catalog_pb2 import Attribute


@dataclass(frozen=True)
class StoreCall:
    """One principal's call, in one transaction, at one moment.

    Attributes:
        currency: The shop's own: that of every stored amount, of orders and of the back office.
        exchange: Into the currency of the storefront's products, carts and fees.
    """

    connection: sqlite3.Connection
    principal: Principal
    now: float
    currency: str
    exchange: Exchange

    def query(self, sql: str, /, **values: object) -> list[sqlite3.Row]:
        """Runs a statement, in which :now, :principal_kind and :principal_id are always bound."""
        principal = {"principal_kind": self.principal.kind, "principal_id": self.principal.id}
        return self.connection.execute(sql, {"now": self.now, **principal, **values}).fetchall()

    def money(self, minor_units: int) -> Money:
        return Money(minor_units=minor_units, currency=self.currency)

    def known_money(self, minor_units: int | None) -> Money | None:
        return None if minor_units is None else self.money(minor_units)

    def has(self, table: str) -> bool:
        return bool(self.query(f"SELECT 1 FROM {table} LIMIT 1"))

    def require(self, table: str, what: str) -> None:
        """Refuses if the shop has supplied nothing for a table: an empty answer would mislead."""
        if not self.has(table):
            raise not_offered(what)


def not_offered(what: str) -> StillcartError:
    return StillcartError(ERROR_REASON_NOT_OFFERED, f"This shop has not supplied {what}.")


def pairs(column: str) -> dict[str, str]:
    """A column that holds a JSON object, in its stored order."""
    return msgspec.json.decode(column, type=dict[str, str])


def attributes(column: str) -> list[Attribute]:
    return [Attribute(name=name, value=value) for name, value in pairs(column).items()]
