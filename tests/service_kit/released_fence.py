"""The fence as release ea07f4e had it. Stored prompts hold its output, so today's must match."""

import re
from dataclasses import dataclass
from decimal import Decimal

import msgspec

_INVISIBLE = re.compile(
    "["
    "\x00-\x08\x0b-\x1f\x7f-\x9f"  # controls, but for tab and newline
    "\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"  # direction
    "\u200b\u2060-\u2064\ufeff\ufff9-\ufffb"  # no width; scripts need the joiners, which stay
    "\ud800-\udfff"  # halves of a pair, which UTF-8 cannot carry
    "\U000e0000-\U000e007f"  # tags
    "]"
)
# `<`, the line breaks that JSON leaves bare, and look-alikes of `</`.
_ESCAPED = re.compile("[<\u2028\u2029]|[\ufe64\uff1c](?=[/\uff0f])")

_MAX_DEPTH = 64
_ELLIPSIS = "…"
_CUT = '{"truncated":true,"partial":%s}'
# An object's field is dropped if less than this is left for its value.
_LEAST_FIELD = 40

_encoder = msgspec.json.Encoder(decimal_format="number")


@dataclass(frozen=True)
class Fenced:
    text: str
    truncated: bool


def clean_text(text: str) -> str:
    """Drops control, direction and tag characters. Ordinary text in any script is unchanged."""
    return _INVISIBLE.sub("", text)


def fence(tag: str, value: object, max_chars: int) -> Fenced:
    """`value` as cleaned JSON between tags, in at most `max_chars` characters, tags included."""
    inner = fit_json(value, max_chars - len(enclose(tag, "")))
    return Fenced(enclose(tag, inner.text), inner.truncated)


def enclose(tag: str, fitted: str) -> str:
    """Puts the tags around JSON that was made from the output of `fit_json`."""
    return f"<{tag}>\n{fitted}\n</{tag}>"


def fit_json(value: object, max_chars: int) -> Fenced:
    """The inside of a fence, in at most `max_chars` characters.

    What is too long loses whole list items and the ends of strings, and is given as
    `{"truncated":true,"partial":...}`. A limit too small to say that is overrun.
    """
    cleaned, too_deep = _cleaned(value)
    text = _dump(cleaned)
    if len(text) <= max_chars and not too_deep:
        return Fenced(text, truncated=False)
    return Fenced(_CUT % _cut(cleaned, max_chars - len(_CUT % "")), truncated=True)


def _cleaned(root: object) -> tuple[object, bool]:
    """A copy in JSON's own types, and whether anything was left out for being nested too deep."""
    too_deep = False

    def clean(value: object, depth: int) -> object:
        nonlocal too_deep
        if depth > _MAX_DEPTH:
            too_deep = True
            return _ELLIPSIS
        match value:
            case str():
                return clean_text(value)
            case None | int() | float():
                return value
            case Decimal():
                return value if value.is_finite() else None
            case dict():
                return {clean_text(str(k)): clean(item, depth + 1) for k, item in value.items()}
            case list() | tuple():
                return [clean(item, depth + 1) for item in value]
        return clean(msgspec.to_builtins(value), depth + 1)

    return clean(root, 0), too_deep


def _dump(value: object) -> str:
    return _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", _encoder.encode(value).decode())


def _cut(value: object, room: int) -> str:
    whole = _dump(value)
    if len(whole) <= room:
        return whole
    match value:
        case dict():
            return _cut_object(value, room)
        case list():
            return _cut_list(value, room)
        case str():
            return _cut_string(value, room)
    return "null"


def _cut_string(text: str, room: int) -> str:
    room -= len(_dump(_ELLIPSIS))
    kept = text[: max(room, 0)]
    # An escape is at most six characters long, so no step drops more than it must.
    while kept and (excess := len(_dump(kept)) - len('""') - room) > 0:
        kept = kept[: -max(excess // 6, 1)]
    return _dump(kept + _ELLIPSIS)


def _cut_list(items: list[object], room: int) -> str:
    """Keeps whole items from the front. The first is cut only if even it does not fit."""
    kept: list[str] = []
    left = room - 1
    for item in items:
        text = _dump(item)
        left -= len(text) + 1
        if left < 0:
            break
        kept.append(text)
    if items and not kept and room >= len("[null]"):
        kept.append(_cut(items[0], room - 2))
    return f"[{','.join(kept)}]"


def _cut_object(fields: dict[str, object], room: int) -> str:
    """Keeps short fields, such as ids and prices, whole, and shares the rest among long ones."""
    sizes: dict[str, int] = {}
    spare = room - 1
    for key, value in fields.items():
        size = len(_dump(value))
        least = len(_dump(key)) + len(":,") + min(size, _LEAST_FIELD)
        if least <= spare:
            sizes[key] = size
            spare -= least
    texts: dict[str, str] = {}
    for done, key in enumerate(sorted(sizes, key=sizes.__getitem__)):
        reserved = min(sizes[key], _LEAST_FIELD)
        texts[key] = _cut(fields[key], reserved + spare // (len(sizes) - done))
        spare -= len(texts[key]) - reserved
    return "{" + ",".join(f"{_dump(key)}:{texts[key]}" for key in sizes) + "}"
