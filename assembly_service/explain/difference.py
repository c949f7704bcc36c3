"""The first place where two prompts part, and what kind of change it looks like."""

import re
from dataclasses import dataclass

import msgspec

from assembly_service.explain.prompt import SETTING, THINKING, Part, Prompt
from service_kit.comparison import shared_length
from service_kit.json_bytes import MalformedError, check_text, decode, excerpt
from stillcart.assembly.v1 import explain_pb2 as pb

MAX_EXCERPT = 200
_BEFORE, _AFTER = 40, 60
_ABSENT = "(nothing)"

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_CLOCK = re.compile(
    r"\d{4}-\d\d-\d\d(?:[T ]\d\d(?::\d\d){0,2}(?:[.,]\d+)?)?"
    r"|\b\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]m)?|\b\d\d? ?[ap]m\b"
    r"|\b\d\d?[/.]\d\d?[/.]\d{4}\b|\b\d{4}/\d\d?/\d\d?\b|\b\d{8}T\d{4,6}"
    rf"|\b{_MONTH} \d\d?(?:st|nd|rd|th)?\b|\b\d\d?(?:st|nd|rd|th)? {_MONTH}"
    r"|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\b(?:mon|tue|wed|thu|fri|sat|sun),"
    r"|(?<![\w-])1[5-9]\d{8}(?:\d{3})?(?:\.\d+)?(?![\w-])",
    re.IGNORECASE,
)
_ID = re.compile(
    r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?=[a-z]*\d)[0-9a-f]{8,}\b"
    r"|\b[a-z]+_(?=[a-z]*\d)[a-z0-9]{6,}|\b(?=[a-z]*\d)(?=\d*[a-z])[a-z0-9]{16,}"
    r"|(?:\b|_)(?:id|uuid|nonce)\b[\"':=# ]+[\w-]+"
    r"|\b(?:request|session|trace|run)[:=#_ -]+(?=[a-z_-]*\d)[\w-]+",
    re.IGNORECASE,
)
_HEX = re.compile(r"(?<![a-z0-9])(?:0x)?[0-9a-f]{4,}(?![a-z0-9])", re.IGNORECASE)
_LABEL = re.compile(r"(?:#|\b(?:tag|ref|build|rev)\W+)\d*$", re.IGNORECASE)
_SETTINGS = {
    "model": pb.CAUSE_MODEL,
    "tool_choice": pb.CAUSE_TOOL_CHOICE,
    "thinking": pb.CAUSE_THINKING,
    "output_config": pb.CAUSE_THINKING,
}
_BY_SPAN = {
    "tools": pb.CAUSE_TOOLS_VARY,
    "system": pb.CAUSE_PROMPT_VARIANT,
    "messages": pb.CAUSE_EDITED_HISTORY,
}


@dataclass(frozen=True)
class Change:
    cause: pb.Cause.ValueType
    span: str
    path: str
    earlier: str
    later: str

    @property
    def difference(self) -> pb.Difference:
        """Fit to show: bounded, and with nothing that a terminal would obey."""
        at = shared_length(self.earlier, self.later)
        return pb.Difference(
            span=self.span,
            path=printable(self.path),
            earlier=printable(_around(self.earlier, at)),
            later=printable(_around(self.later, at)),
        )


def first_change(earlier: Prompt, later: Prompt) -> Change | None:
    """None if `later` starts with the whole of `earlier`."""
    at = earlier.shared_with(later)
    if at == len(earlier.parts):
        return None
    old = earlier.parts[at]
    if at == len(later.parts):
        return Change(pb.CAUSE_EDITED_HISTORY, old.span, old.path, _text(old.value), _ABSENT)
    new = later.parts[at]
    if old.kind == new.kind == SETTING:
        cause = _SETTINGS.get(old.path, pb.CAUSE_SETTING)
        if old.path == "output_config" and b'"effort"' not in old.json + new.json:
            cause = pb.CAUSE_SETTING
        return Change(cause, old.span, old.path, _text(old.value), _text(new.value))
    block = new if old.kind == SETTING else old
    if block.span == "tools" and earlier.tool_names != later.tool_names:
        return _other_tools(earlier.tool_names, later.tool_names)
    if SETTING in (old.kind, new.kind):
        before, after = (_text(part.value) if part is block else _ABSENT for part in (old, new))
        return Change(_BY_SPAN[block.span], block.span, block.path, before, after)
    return _other_block(old, new)


def printable(text: str) -> str:
    shown = (char if char.isprintable() else ascii(char)[1:-1] for char in text[:MAX_EXCERPT])
    return excerpt("".join(shown), MAX_EXCERPT - 1)


def _other_tools(old: tuple[str, ...], new: tuple[str, ...]) -> Change:
    at = shared_length(old, new)
    cause = pb.CAUSE_TOOL_ORDER if sorted(old) == sorted(new) else pb.CAUSE_TOOLS_VARY
    before, after = (", ".join(names[at:]) or _ABSENT for names in (old, new))
    return Change(cause, "tools", f"tools[{at}]", before, after)


def _other_block(old: Part, new: Part) -> Change:
    if old.role != new.role or old.kind != new.kind:
        dropped = old.kind in THINKING or new.kind in THINKING
        before, after = (f"{part.role} {_text(part.value)}".strip() for part in (old, new))
        cause = pb.CAUSE_THINKING if dropped else _BY_SPAN[old.span]
        return Change(cause, old.span, new.path, before, after)
    steps, first, second = _descend(old.value, new.value)
    before, after = _text(first), _text(second)
    if before == after:  # Such as 5 and "5".
        before, after = (msgspec.json.encode(value).decode() for value in (first, second))
    if old.kind in THINKING:
        cause = pb.CAUSE_THINKING
    elif _reordered(old.value, new.value) or _reordered(_embedded(first), _embedded(second)):
        cause = pb.CAUSE_KEY_ORDER
    elif _both_in(_CLOCK, before, after):
        cause = pb.CAUSE_CLOCK
    elif _both_in(_ID, before, after) or _is_tag(before, after) or steps.endswith((".id", "_id")):
        cause = pb.CAUSE_ID
    else:
        cause = _BY_SPAN[old.span]
    was_string = not new.path.endswith("]")
    return Change(cause, old.span, new.path + ("" if was_string else steps), before, after)


def _descend(old: object, new: object) -> tuple[str, object, object]:
    """The path to the first values that differ, and those values."""
    if isinstance(old, dict) and isinstance(new, dict):
        for (key, first), (other, second) in zip(old.items(), new.items(), strict=False):
            if key != other:
                break
            if not _same(first, second):
                whole = key in ("required", "enum") and isinstance(first, list)
                steps, first, second = ("", first, second) if whole else _descend(first, second)
                return f".{key}{steps}", first, second
        if old.keys() == new.keys():
            return "", f"keys {', '.join(old)}", f"keys {', '.join(new)}"
    if isinstance(old, list) and isinstance(new, list):
        for index, (first, second) in enumerate(zip(old, new, strict=False)):
            if not _same(first, second):
                steps, first, second = _descend(first, second)
                return f"[{index}]{steps}", first, second
    return "", old, new


def _same(first: object, second: object) -> bool:
    """Unlike ==, this sees key order, and tells 5 from 5.0."""
    return msgspec.json.encode(first) == msgspec.json.encode(second)


def _reordered(first: object, second: object) -> bool:
    return isinstance(first, dict | list) and _same(_sorted(first), _sorted(second))


def _sorted(value: object, key: str = "") -> object:
    if isinstance(value, dict):
        return {name: _sorted(value[name], name) for name in sorted(value)}
    if isinstance(value, list):
        items = [_sorted(item) for item in value]
        return sorted(items, key=msgspec.json.encode) if key in ("required", "enum") else items
    return value


def _embedded(value: object) -> object:
    """The JSON in a string, such as a tool's result, or None."""
    if not isinstance(value, str):
        return None
    try:
        check_text(value.encode())
        return decode(value.encode(), object)
    except MalformedError:
        return None


def _both_in(pattern: re.Pattern[str], before: str, after: str) -> bool:
    """Whether the texts part inside a match, or at its end where the other's match runs on."""
    at = shared_length(before, after)
    ends = []
    for text in (before, after):
        nearby = pattern.finditer(text, max(at - _AFTER, 0), at + _AFTER)
        ends.append(max((found.end() for found in nearby if found.start() <= at), default=-1))
    return min(ends) >= at and max(ends) > at


def _is_tag(before: str, after: str) -> bool:
    """Whether the texts part inside short hex words of one length, not both numbers or words."""
    at = shared_length(before, after)
    tags = [
        found[0]
        for text in (before, after)
        for found in _HEX.finditer(text, max(at - _AFTER, 0), at + _AFTER)
        if found.start() <= at < found.end()
    ]
    if len(tags) != 2 or len(tags[0]) != len(tags[1]):
        return False
    both = "".join(tags)
    return not both.isalpha() and (
        not both.isdigit() or bool(_LABEL.search(before[:at][-_BEFORE:]))
    )


def _text(value: object) -> str:
    if value is None:
        return _ABSENT
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _around(text: str, at: int) -> str:
    start = max(at - _BEFORE, 0)
    return ("…" if start else "") + excerpt(text[start:], at - start + _AFTER)
