"""What a person can tell an import that its files do not say."""

from dataclasses import dataclass
from typing import Literal

DecimalMark = Literal["point", "comma"]
DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True, kw_only=True)
class Options:
    """A name, currency or link that is None stays as the last import left it.

    Attributes:
        decimal: Settles numbers such as 1.234. Others are read as they are written.
        dates: Settles dates such as 01/02/2026. Others are read as they are written.
        timezone: The zone of the dates that name none.
    """

    name: str | None = None
    currency: str | None = None
    checkout_url: str | None = None
    encoding: str = "utf-8-sig"
    decimal: DecimalMark | None = None
    dates: DateOrder | None = None
    timezone: str = "UTC"
