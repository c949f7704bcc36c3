"""Proto enum values as the plain words that models, logs and tables use."""

from typing import Protocol, TypeVar

Value = TypeVar("Value", bound=int)


class ProtoEnum(Protocol[Value]):
    def items(self) -> list[tuple[str, Value]]: ...


def word(enum: ProtoEnum[Value], value: Value) -> str | None:
    """ORDER_STATUS_SHIPPED is "shipped". An unspecified or unknown value has no word."""
    return next((name for name, known in _words(enum).items() if value and known == value), None)


def from_word(enum: ProtoEnum[Value], name: str | None) -> Value:
    """The reverse of `word`. A word that the enum lacks gives its unspecified value."""
    words = _words(enum)
    return words.get(name or "", words["unspecified"])


def _words(enum: ProtoEnum[Value]) -> dict[str, Value]:
    prefix = enum.items()[0][0].removesuffix("UNSPECIFIED")
    return {name.removeprefix(prefix).lower(): value for name, value in enum.items()}
