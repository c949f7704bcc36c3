"""Helpers for writing records as the compact JSON that the model reads."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from stillcart.common.v1.common_pb2 import Money
from stillcart.money import format_money, from_decimal
from stillcart.store.v1.catalog_pb2 import Attribute

View = dict[str, object]

# Far above any price, and far below what an int64 of minor units can hold.
_LARGEST_AMOUNT = 10**13


def view(**fields: object) -> View:
    """The fields that say something: False and 0 do, None and empty values do not."""
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}


def amount(money: Money) -> str | None:
    return format_money(money) if money.currency else None


def to_money(number: float, currency: str, rounding: str = ROUND_HALF_UP) -> Money:
    """An amount that the model wrote, in whole units, as exact Money."""
    bounded = max(-_LARGEST_AMOUNT, min(number, _LARGEST_AMOUNT))
    return from_decimal(Decimal(str(bounded)), currency, rounding)


def facts(attributes: Iterable[Attribute]) -> dict[str, str]:
    return {attribute.name: attribute.value for attribute in attributes}
