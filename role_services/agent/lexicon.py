"""Finds a rule's words in a message."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from service_kit.settings import GroundingRule


def fires(rule: GroundingRule, message: str) -> bool:
    """Whether the message has one of the rule's terms and one of its cues."""
    return rule.enabled and mentions(rule.terms, message) and mentions(rule.cues, message)


def mentions(lexicon: tuple[str, ...], message: str) -> bool:
    """Matches whole words, or prefixes that end in `*`, in any letter case."""
    return bool(lexicon and _pattern(lexicon).search(_folded(message)))


@cache
def _pattern(lexicon: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(_entry, lexicon)))


def _entry(entry: str) -> str:
    stem = _folded(entry.removesuffix("*"))
    start = r"(?<!\w)" if _needs_boundary(stem[0]) else ""
    end = r"(?!\w)" if _needs_boundary(stem[-1]) and not entry.endswith("*") else ""
    return start + re.escape(stem) + end


def _needs_boundary(character: str) -> bool:
    """Not punctuation such as "?", nor the wide scripts, which put no spaces between words."""
    return character.isalnum() and unicodedata.east_asian_width(character) != "W"


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(plain.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
