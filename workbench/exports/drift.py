"""How an exported text or JSON file differs from the one that the configuration gives."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from service_kit.comparison import shared_length

_EXCERPT = 70
_LEAD = 25


def text_drift(found: str, wanted: str) -> Iterator[str]:
    """One for each run of lines that differs. Line numbers are those of `found`."""
    has, wants = _lines(found), _lines(wanted)
    matcher = difflib.SequenceMatcher(None, has, wants, autojunk=False)
    for kind, start, end, wanted_start, wanted_end in matcher.get_opcodes():
        here, there = "\n".join(has[start:end]), "\n".join(wants[wanted_start:wanted_end])
        if kind == "replace":
            shared = shared_length(here, there)
            yield f"line {start + 1} {_contrast(_quote(here, shared), _quote(there, shared))}"
        elif kind == "delete":
            yield f"line {start + 1} is extra: {_quote(here)}"
        elif kind == "insert":
            yield f"line {start + 1} is missing: {_quote(there)}"


def json_drift(found: str, wanted: str) -> Iterator[str]:
    """Compares values, so layout, escapes and the order of keys make no difference."""
    try:
        has = msgspec.json.decode(found, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        yield f"it is not a JSON object: {error}"
        return
    wants = msgspec.json.decode(wanted, type=dict[str, Any])
    if "tools" in wants and isinstance(has.get("tools"), list):
        yield from _tools(has.pop("tools"), wants.pop("tools"))
    yield from _values("", has, wants)


def _tools(found: list[object], wanted: list[object]) -> Iterator[str]:
    has, wants = ({_name(tool): tool for tool in tools} for tools in (found, wanted))
    for name, count in Counter(map(_name, found)).items():
        if name not in wants:
            yield f"tool {name} is extra"
        elif count > 1:
            yield f"tool {name} is listed {count} times"
        else:
            yield from (f"tool {name}: {each}" for each in _values("", has[name], wants[name]))
    yield from (f"tool {name} is missing" for name in wants if name not in has)
    order, wanted_order = [n for n in has if n in wants], [n for n in wants if n in has]
    for name, wanted_name in zip(order, wanted_order, strict=True):
        if name != wanted_name:
            yield f"the tools are reordered: {name} is where {wanted_name} should be"
            break


def _name(tool: object) -> str:
    """A hosted toolset has only a type."""
    match tool:
        case {"name": str(name)} | {"type": str(name)}:
            return name
    return _shown(tool)


def _values(path: str, found: object, wanted: object) -> Iterator[str]:
    if isinstance(found, dict) and isinstance(wanted, dict):
        for key in wanted | found:
            inner = f"{path}.{key}" if path else key
            if key not in found:
                yield f"{inner} is missing"
            elif key not in wanted:
                yield f"{inner} is extra"
            else:
                yield from _values(inner, found[key], wanted[key])
    elif isinstance(found, list) and isinstance(wanted, list):
        if len(found) == len(wanted):
            for index, pair in enumerate(zip(found, wanted, strict=True)):
                yield from _values(f"{path}[{index}]", *pair)
        else:
            yield _changed(path, found, wanted)
    elif found != wanted or isinstance(found, bool) != isinstance(wanted, bool):  # 1 == True
        if isinstance(found, str) and isinstance(wanted, str) and "\n" in wanted:
            lines = [f"{path}, {each}" for each in text_drift(found, wanted)]
            yield from lines or [f"{path} has other line ends"]
        else:
            yield _changed(path, found, wanted)


def _changed(path: str, found: object, wanted: object) -> str:
    has, wants = (msgspec.json.encode(each).decode() for each in (found, wanted))
    shared = shared_length(has, wants)
    return f"{path} {_contrast(_excerpt(has, shared), _excerpt(wants, shared))}"


def _contrast(has: str, wants: str) -> str:
    return f"has {has}, and the configuration gives {wants}"


def _lines(text: str) -> list[str]:
    """Git and editors change line ends, and add or drop the last one."""
    return re.split(r"\r\n?|\n", text.rstrip("\r\n"))


def _shown(value: object) -> str:
    return _excerpt(msgspec.json.encode(value).decode())


def _quote(text: str, around: int = 0) -> str:
    return msgspec.json.encode(_excerpt(text, around)).decode()


def _excerpt(text: str, around: int = 0) -> str:
    start = max(0, around - _LEAD) if len(text) > _EXCERPT else 0
    end = start + _EXCERPT
    return f"{'...' if start else ''}{text[start:end]}{'...' if end < len(text) else ''}"
