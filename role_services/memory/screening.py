"""Keeps identifiers out of memory, whoever tries to put them there."""

import re
import unicodedata
from collections.abc import Iterable

# Nine digits or more: longer than a date or a size, as long as a phone or account number.
_DIGIT_RUN = re.compile(r"\d(?:[\s.\-/()]{0,2}\d){8}")
_EMAIL = re.compile(r"[^\s@]@[^\s@.]+\.[^\W\d]{2}")
_IBAN = re.compile(r"\b[A-Z]{2}\d{2}(?: ?[A-Z0-9]{4}){3,7}(?: ?[A-Z0-9]{1,3})?\b", re.IGNORECASE)
_FEWEST_IBAN_DIGITS = 8


def blocked_as(text: str, patterns: Iterable[str]) -> str | None:
    """What the text holds that may not be remembered, in words that do not repeat it."""
    normal = unicodedata.normalize("NFKC", text)
    plain = "".join(character for character in normal if unicodedata.category(character) != "Cf")
    if any(sum(map(str.isdigit, found)) >= _FEWEST_IBAN_DIGITS for found in _IBAN.findall(plain)):
        return "a bank account number"
    if _DIGIT_RUN.search(plain):
        return "a long number"
    if _EMAIL.search(plain):
        return "an e-mail address"
    if any(re.search(pattern, plain, re.IGNORECASE) for pattern in patterns):
        return "something that this shop does not keep"
    return None
