"""JSON as bytes: checking a caller's, and joining fragments without parsing them again."""

import hashlib
from collections.abc import Callable, Iterable
from decimal import Decimal, InvalidOperation
from functools import cache
from typing import Any, TypeVar, cast

import msgspec

from service_kit.errors import invalid_request

MAX_DEPTH = 100

T = TypeVar("T")

_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"{}[]"))
_exact = msgspec.json.Decoder(float_hook=Decimal)


class MalformedError(Exception):
    """Some JSON is unusable. Whoever catches this knows where it came from, and says so."""


_decoder: Callable[[Any], "msgspec.json.Decoder[Any]"] = cache(msgspec.json.Decoder)


def decode(data: bytes | msgspec.Raw, shape: type[T]) -> T:
    try:
        return cast(T, _decoder(shape).decode(data))
    except msgspec.ValidationError as error:
        raise MalformedError(f"it has the wrong shape ({excerpt(str(error), 200)})") from None
    except msgspec.DecodeError as error:
        raise MalformedError(
            f"it is not valid JSON, or has half a surrogate pair ({error})"
        ) from None


def check_text(data: bytes) -> None:
    """Refuses what `decode` would pass over unread or recurse into: bad UTF-8, deep nesting."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        raise MalformedError(f"it is not UTF-8 (byte {error.start})") from None
    if data.count(b"{") + data.count(b"[") <= MAX_DEPTH:
        return
    outside_strings = data.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2]
    brackets = b"".join(outside_strings).translate(_AS_BRACKETS, _NOT_BRACKETS)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise MalformedError(
            f"it is nested more than {MAX_DEPTH} deep, or its brackets do not match"
        )


def read_value(data: bytes, field: str) -> object:
    """The JSON in a request's field. No number loses a digit."""
    try:
        check_text(data)
        decode(data, msgspec.Raw)
        return _exact.decode(data)
    except MalformedError as error:
        raise invalid_request(f"{field}: {error}.") from None
    except (msgspec.DecodeError, InvalidOperation):
        raise invalid_request(f"{field}: it has a number that is out of range.") from None


def excerpt(text: str, limit: int = 80) -> str:
    """A caller's text, short enough to quote in an error."""
    return text if len(text) <= limit else text[:limit] + "…"


def array(fragments: Iterable[bytes], before: bytes = b"", after: bytes = b"") -> bytes:
    """A JSON array between two texts. A long history is copied only once."""
    items = list(fragments) or [b""]
    items[0] = before + b"[" + items[0]
    items[-1] += b"]" + after
    return b",".join(items)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
