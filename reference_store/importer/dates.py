"""Dates, as exporters write them and as spreadsheets write them again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from functools import lru_cache

from dateutil import parser

from reference_store.importer.options import DateOrder

_SERIAL = re.compile(r"[3-7]\d{4}(?:[.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b(.*)")
_MAX_CHARS = 60


@dataclass(frozen=True)
class Moment:
    """A date, and whether a time of day came with it."""

    at: datetime
    timed: bool

    def as_start(self) -> float:
        return self.at.timestamp()

    def as_end(self) -> float:
        """A bare date includes its day, as does 23:59 with or without its seconds."""
        if self.timed and self.at.time() < time(23, 59):
            return self.at.timestamp()
        midnight = datetime.combine(self.at.date(), time(), self.at.tzinfo)
        return (midnight + timedelta(days=1)).timestamp()


@lru_cache(maxsize=4096)
def readings(text: str, zone: tzinfo) -> Mapping[DateOrder, Moment]:
    """The date under each order of day and month that fits it. What is no date has none."""
    spellings: dict[DateOrder, str] = {"dmy": text, "mdy": text}
    if found := _YEAR_LAST.fullmatch(text):
        first, separator, second, year, rest = found.groups()
        year = year if len(year) == 4 else f"20{year}"
        spellings = {}
        if int(second) <= 12:
            spellings["dmy"] = f"{year}-{second}-{first}{rest}"
        # No spreadsheet writes the month first with dots.
        if int(first) <= 12 and separator != ".":
            spellings["mdy"] = f"{year}-{first}-{second}{rest}"
    moments = {order: _moment(spelling, zone) for order, spelling in spellings.items()}
    return {order: moment for order, moment in moments.items() if moment}


def _moment(text: str, zone: tzinfo) -> Moment | None:
    if _SERIAL.fullmatch(text):
        days = float(text.replace(",", "."))
        at = _SERIAL_ZERO + timedelta(seconds=round(days * 86_400))
        return Moment(at.replace(tzinfo=zone), timed=not days.is_integer())
    if len(text) > _MAX_CHARS:
        return None
    # The parser fills gaps from a default, so two defaults show what the text left out.
    try:
        one = parser.parse(text, default=datetime(2000, 1, 1, 0, tzinfo=zone))
        other = parser.parse(text, default=datetime(2004, 3, 3, 1, tzinfo=zone))
        one.utcoffset()
    except (ValueError, ArithmeticError):
        return None
    if one.date() != other.date() or not 1970 <= one.year < 3000:
        return None
    return Moment(one, timed=one.hour == other.hour)
