"""Numbers and currency signs, as the spreadsheets of any country write them."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_currency_symbol, get_territory_currencies, is_currency

from reference_store.importer.options import DecimalMark

_AMOUNT = re.compile(
    r"([^\d.,-]*(?:(?<=\w)\.)?) ?(-?[.,]?\d(?:[\d.,' ]*\d)?)([eE][-+]?\d\d?)?(\D*)"
)
# Groups of three, or India's groups of two before the last.
_WHOLE = r"\d*|[1-9]\d{{0,2}}(?:[{0}' ]\d{{3}})+|[1-9]\d?(?:[{0}]\d\d)+[{0}]\d{{3}}"
_SPELLINGS: Mapping[DecimalMark, re.Pattern[str]] = {
    "point": re.compile(rf"(-?(?:{_WHOLE.format(',')}))(?:\.(\d+))?"),
    "comma": re.compile(rf"(-?(?:{_WHOLE.format('.')}))(?:,(\d+))?"),
}
_NEGATIVE = re.compile(r"\A(?:\u2212(\d.*)|\((\d.*)\)|([\d.,]*\d)-)\Z")
_MAX_CHARS = 40


def signed(text: str) -> str:
    """Writes a typesetter's minus, and an accountant's "(2)" and "2-", as "-2"."""
    return _NEGATIVE.sub(r"-\1\2\3", text)


@lru_cache(maxsize=4096)
def split(text: str) -> tuple[str, Mapping[DecimalMark, Decimal]]:
    """What stands beside the number, and its value under each decimal mark that fits it.

    "$1,234" gives "$" with 1234 for a point and 1.234 for a comma. What is no number has no values.
    """
    plain = signed(unicodedata.normalize("NFKC", text).replace("\u2019", "'"))
    found = _AMOUNT.fullmatch(plain) if len(plain) <= _MAX_CHARS else None
    if not found:
        return "", {}
    before, number, exponent, after = found.groups("")
    values = {}
    for mark, spelling in _SPELLINGS.items():
        parts = spelling.fullmatch(number)
        # No thousands are grouped before an exponent.
        if parts and (not exponent or parts[1].lstrip("-").isdigit()):
            whole = re.sub("[.,' ]", "", parts[1])
            values[mark] = Decimal(f"{whole}.{parts[2] or 0}{exponent}")
    return f"{before} {after}".strip(), values


@lru_cache(maxsize=64)
def stands_for(sign: str, currency: str) -> bool:
    """Whether the sign is the currency's code, or its symbol in English or where it is used."""
    wanted = sign.casefold().rstrip(".")

    def matches(symbol: str) -> bool:
        return wanted == unicodedata.normalize("NFKC", symbol).casefold().rstrip(".")

    english = (get_currency_symbol(currency, locale) for locale in ("en_US", "en_001"))
    if matches(currency) or any(map(matches, english)):
        return True
    for territory in get_global("territory_currencies"):
        if currency in get_territory_currencies(territory):
            try:
                if matches(get_currency_symbol(currency, Locale.parse(f"und_{territory}"))):
                    return True
            except UnknownLocaleError:
                continue
    return False


def is_currency_sign(sign: str) -> bool:
    return is_currency(sign.upper()) or any(unicodedata.category(c) == "Sc" for c in sign)
