"""The currencies that the first release counted in whole units, and not in ISO 4217 minor units."""

from stillcart.money import exponent

# Those with no digits in the locale data of Babel 2.19, and some in `exponent`.
_IN_USE = "AFN ALL COP HUF IDR IQD IRR KPW LAK LBP MGA MMK SOS SYP YER"
_WITHDRAWN = "ADP BYR ESP ITL LUF MGF MRO SLL STD TMM TRL ZMK ZWD"
_COUNTED_WHOLE = frozenset(f"{_IN_USE} {_WITHDRAWN}".split())


def factor(currency: str) -> int:
    """How many minor units make one of the units that the first release counted."""
    return int(10 ** exponent(currency)) if currency in _COUNTED_WHOLE else 1
