"""A request as the cache reads it: a row of parts, each with the key of the prefix that it ends.

What the API does not tell apart is made equal here: a string and a list of one text block, the
order of a block's own keys, a null and an absent key, white space, and markers.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import msgspec

from service_kit.json_bytes import decode

Object: TypeAlias = dict[str, object]

SETTING = "setting"
THINKING = ("thinking", "redacted_thinking")
_SECONDS = {"5m": 300, "1h": 3600}
# The caller runs the first five, and the usage counts each use of the last two.
_ACCOUNTED_TOOL = re.compile("custom|bash|text_editor|computer|memory|web_search|web_fetch")


class _Message(msgspec.Struct):
    role: Literal["user", "assistant", "system"]
    content: str | list[Object]


class _Body(msgspec.Struct):
    messages: list[_Message]
    model: str = ""  # Bedrock and Vertex have it in the URL.
    anthropic_version: str = ""
    tools: list[Object] | None = None
    system: str | list[Object] | None = None
    cache_control: Object | None = None
    tool_choice: Object | None = None
    thinking: Object | None = None
    output_config: Object | None = None
    context_management: Object | None = None
    speed: str | None = None
    betas: list[str] | None = None
    anthropic_beta: list[str] | None = None
    mcp_servers: list[object] | None = None


@dataclass(frozen=True, slots=True)
class _Source:
    span: str
    path: str
    kind: str
    value: object
    role: str = ""
    message: int = -1
    lifetime: int = 0


@dataclass(frozen=True, slots=True)
class Part:
    """A tool, a block, or a setting, which stands at the start of the first span that it costs."""

    span: str
    path: str
    kind: str
    role: str
    message: int
    """The index of its message, or -1."""
    json: bytes
    lifetime: int
    """Of its marker, in seconds. 0 without one."""
    key: bytes
    size: int
    """The bytes of the prefix."""
    position: int
    """Its place as the lookback counts."""

    @property
    def value(self) -> object:
        return msgspec.json.decode(self.json)


@dataclass(frozen=True)
class Prompt:
    model: str
    parts: tuple[Part, ...]
    tool_names: tuple[str, ...]
    hides_passes: bool = False
    """It has a server tool that can make the usage a sum without a sign of it."""

    @cached_property
    def static_end(self) -> int:
        """The index of the last part of the tools and the system text."""
        blocks = (at for at, part in enumerate(self.parts) if part.kind != SETTING)
        return max((at for at in blocks if not self.parts[at].role), default=0)

    @property
    def static_key(self) -> bytes:
        return self.parts[self.static_end].key

    @cached_property
    def markers(self) -> tuple[int, ...]:
        return tuple(index for index, part in enumerate(self.parts) if part.lifetime)

    @cached_property
    def conversation(self) -> tuple[Part, ...]:
        return tuple(part for part in self.parts if part.role)

    @cached_property
    def system(self) -> bytes:
        blocks = (part for part in self.parts if part.span == "system" and part.kind != SETTING)
        return b"".join(part.json for part in blocks)

    @property
    def turns(self) -> int:
        """The user's messages, apart from those that carry tool results."""
        said = {part.message for part in self.conversation if part.role == "user"}
        return len(said - {part.message for part in self.parts if part.kind == "tool_result"})

    @property
    def weight(self) -> int:
        """Roughly the bytes of memory that it takes, with its place in an index."""
        return self.parts[-1].size + len(self.system) + 500 * len(self.parts) + 2_000

    def shared_with(self, other: "Prompt") -> int:
        """How many parts both start with."""
        return sum(a.key == b.key for a, b in zip(self.parts, other.parts, strict=False))


def read_prompt(data: bytes | msgspec.Raw, betas: list[str] | None = None) -> Prompt:
    """Takes text that has passed `check_text`. Raises `MalformedError`."""
    body = decode(data, _Body)
    body.betas = betas or body.betas
    sources = list(_sources(body))
    automatic = _newest_markable(sources) if body.cache_control else None
    on_bedrock = "anthropic." in body.model or body.anthropic_version.startswith("bedrock")
    parts, key, size, position, kind = [], b"", 0, 0, ""
    for source in sources:
        json = msgspec.json.encode(source.value)
        key = chained(key, source.role, json)
        if source.kind != SETTING:
            in_run = source.kind == kind and kind in ("tool_use", "tool_result")
            position += on_bedrock or not in_run
            size += len(json)
        kind = source.kind
        lifetime = source.lifetime or (_lifetime(body.cache_control) if source is automatic else 0)
        place = (source.span, source.path, kind, source.role, source.message)
        parts.append(Part(*place, json, lifetime, key, size, position))
    names = tuple(str(tool.get("name")) for tool in body.tools or ())
    kinds = (str(tool.get("type") or "custom") for tool in body.tools or ())
    hides_passes = bool(body.mcp_servers) or not all(map(_ACCOUNTED_TOOL.match, kinds))
    return Prompt(body.model, tuple(parts), names, hides_passes)


def chained(key: bytes, role: str, json: bytes) -> bytes:
    return hashlib.sha256(key + role.encode() + json).digest()


def _sources(body: _Body) -> Iterator[_Source]:
    yield _setting("tools", "model", body.model)
    for index, tool in enumerate(body.tools or ()):
        yield _block("tools", f"tools[{index}]", tool)
    yield _setting("system", "speed", body.speed or "standard")
    yield from _blocks("system", "system", body.system or [])
    yield _setting("messages", "thinking", body.thinking)
    yield _setting("messages", "output_config", body.output_config or None)
    yield _setting("messages", "context_management", body.context_management)
    yield _setting("messages", "betas", sorted({*(body.betas or body.anthropic_beta or ())}))
    choice = {key: value for key, value in (body.tool_choice or {}).items() if value}
    yield _setting("messages", "tool_choice", choice or {"type": "auto"})
    for index, message in enumerate(body.messages):
        path = f"messages[{index}].content"
        yield from _blocks("messages", path, message.content, message.role, index)


def _setting(span: str, name: str, value: object) -> _Source:
    return _Source(span, name, SETTING, msgspec.to_builtins(value, order="sorted"))


def _blocks(
    span: str, path: str, content: str | list[Object], role: str = "", message: int = -1
) -> Iterator[_Source]:
    if isinstance(content, str):
        yield _block(span, path, {"type": "text", "text": content}, role, message)
    else:
        for index, block in enumerate(content):
            yield _block(span, f"{path}[{index}]", block, role, message)


def _block(span: str, path: str, block: Object, role: str = "", message: int = -1) -> _Source:
    kind = f"{block.get('type')}".replace(SETTING, "unknown")
    lifetime = _lifetime(block.get("cache_control"))
    return _Source(span, path, kind, _canonical(block), role, message, lifetime)


def _canonical(block: Object) -> Object:
    """Schemas and tool arguments keep their order, and may have a key named cache_control."""
    kept = {key: block[key] for key in sorted(block, key=lambda key: (key != "type", key))}
    content = kept.get("content")
    if kept.get("type") == "tool_result" and isinstance(content, str):
        kept["content"] = [{"type": "text", "text": content}]
    elif isinstance(content, list):
        kept["content"] = [_canonical(item) if isinstance(item, dict) else item for item in content]
    if "source" in kept:
        kept["source"] = msgspec.to_builtins(kept["source"], order="sorted")
    if kept.get("is_error") is False:
        del kept["is_error"]
    return {key: item for key, item in kept.items() if key != "cache_control" and item is not None}


def _lifetime(control: object) -> int:
    return _SECONDS.get(str(control.get("ttl")), _SECONDS["5m"]) if isinstance(control, dict) else 0


def _newest_markable(sources: list[_Source]) -> _Source | None:
    return next((s for s in reversed(sources) if s.kind not in (SETTING, *THINKING)), None)
