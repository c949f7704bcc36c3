"""Conversions between Money and the decimal amounts that people write."""

from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import get_currency_precision

from stillcart.common.v1.common_pb2 import Money


def to_decimal(money: Money) -> Decimal:
    """The amount in whole units: 1999 is 19.99 in USD and 1999 in JPY."""
    return Decimal(money.minor_units).scaleb(-get_currency_precision(money.currency))


def from_decimal(amount: Decimal, currency: str, rounding: str = ROUND_HALF_UP) -> Money:
    """The amount as Money, rounded to the currency's minor unit."""
    minor = amount.scaleb(get_currency_precision(currency)).to_integral_value(rounding)
    return Money(minor_units=int(minor), currency=currency)


def format_money(money: Money) -> str:
    """The amount in a form that is the same in every locale, such as "19.99 USD"."""
    return f"{to_decimal(money):f} {money.currency}"
