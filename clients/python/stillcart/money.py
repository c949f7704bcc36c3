"""Conversions between Money and the decimal amounts that people write."""

from decimal import ROUND_HALF_UP, Decimal

from stillcart.common.v1.common_pb2 import Money

# From ISO 4217. Locale data will not do: it has the digits that are shown, which for HUF are none.
_EXPONENTS = {
    currency: places
    for places, currencies in {
        0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
        3: "BHD IQD JOD KWD LYD OMR TND",
        4: "CLF UYW",
    }.items()
    for currency in currencies.split()
}


def exponent(currency: str) -> int:
    """The decimal places of the currency's minor unit. They are 2 unless ISO 4217 lists others."""
    return _EXPONENTS.get(currency, 2)


def to_decimal(money: Money) -> Decimal:
    """The amount in whole units: 1999 is 19.99 in USD and 1999 in JPY."""
    return Decimal(money.minor_units).scaleb(-exponent(money.currency))


def from_decimal(amount: Decimal, currency: str, rounding: str = ROUND_HALF_UP) -> Money:
    """The amount as Money, rounded to the currency's minor unit."""
    minor = amount.scaleb(exponent(currency)).to_integral_value(rounding)
    return Money(minor_units=int(minor), currency=currency)


def format_money(money: Money) -> str:
    """The amount in a form that is the same in every locale, such as "19.99 USD"."""
    return f"{to_decimal(money):f} {money.currency}"
