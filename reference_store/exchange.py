"""Turns the shop's prices into those that a shopper sees and pays."""

import math
import sqlite3
from dataclasses import dataclass
from fractions import Fraction

from stillcart.common.v1.common_pb2 import Money
from stillcart.money import to_decimal


@dataclass(frozen=True)
class Exchange:
    """The currency of a shopper's prices.

    Only unit prices and fees are converted. Every other amount is worked out from the converted
    ones, so that what is shown adds up.

    Attributes:
        rate: Its minor units for one minor unit of the shop's currency.
    """

    currency: str
    rate: Fraction = Fraction(1)

    def convert(self, shop_price: int) -> int:
        """Exact until it is rounded, once and half up, to a minor unit."""
        return math.floor(shop_price * self.rate + Fraction(1, 2))

    def money(self, converted: int) -> Money:
        return Money(minor_units=converted, currency=self.currency)


def exchange_for(connection: sqlite3.Connection, own: str, wanted: str) -> Exchange:
    """Into the wanted currency if the shop has a rate for it, and otherwise into its own."""
    row = connection.execute("SELECT rate FROM rates WHERE currency = ?", [wanted]).fetchone()
    if row is None:
        return Exchange(own)
    return Exchange(wanted, Fraction(row["rate"]) * _minor_unit(own) / _minor_unit(wanted))


def _minor_unit(currency: str) -> Fraction:
    return Fraction(to_decimal(Money(minor_units=1, currency=currency)))
