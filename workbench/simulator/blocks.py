"""A prompt as one flat list of blocks, in the order in which the cache hashes them."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from workbench.simulator.errors import Refusal
from workbench.simulator.request import Body, Json, Marker, as_blocks, parse_request, shaped

Span = Literal["tools", "system", "messages"]
Ttl = Literal["5m", "1h"]

_Id = Annotated[str, Meta(pattern=r"\A[a-zA-Z0-9_-]+\Z")]


@dataclass(frozen=True, slots=True)
class Block:
    """One tool, system block or content block. Two are equal when the cache sees no difference."""

    span: Span
    role: str
    """The role of its message; empty in the other spans."""
    json: bytes
    """Without its marker or null fields. Its own keys are sorted; deeper ones keep their order."""
    type: str = field(compare=False, repr=False)
    data: Json = field(compare=False, repr=False)
    path: str = field(compare=False)
    """Where the request has it, as the API's errors write it: `messages.2.content.0`."""
    marker: Ttl | None = field(compare=False, repr=False)
    digest: bytes = field(compare=False, repr=False)

    @property
    def is_thinking(self) -> bool:
        return self.type in ("thinking", "redacted_thinking")

    @property
    def is_server_result(self) -> bool:
        return self.type.endswith("_tool_result")


class _Typed(Struct):
    type: str


class _Tool(Struct):
    name: _Id | None = None
    """A toolset has none."""
    type: str | None = None
    input_schema: object = None


class _Text(Struct):
    text: str


class _Call(Struct):
    id: _Id
    name: str
    input: Json


class _Result(Struct):
    tool_use_id: _Id
    content: str | list[Json] | None = None


class _ServerResult(Struct):
    tool_use_id: _Id


class _Thinking(Struct):
    thinking: str
    signature: Annotated[str, Meta(min_length=1)]


_SHAPES: dict[str, type[Struct]] = {
    "text": _Text,
    "tool_use": _Call,
    "server_tool_use": _Call,
    "tool_result": _Result,
    "thinking": _Thinking,
}


def prompt_blocks(body: bytes | Json) -> list[Block]:
    """A request's prompt, free of markers: tools, then system, then every message's blocks.

    One request extends another when its list starts with the other's. Message boundaries are left
    out, because the API merges adjacent messages of one role.
    """
    encoded = body if isinstance(body, bytes) else msgspec.json.encode(body)
    return [replace(block, marker=None) for block in flatten(parse_request(encoded).body)]


def flatten(body: Body) -> Iterator[Block]:
    """Raises `Refusal` for a block that lacks a field that its type needs."""
    for index, tool in enumerate(body.tools):
        path = f"tools.{index}"
        declared = shaped(tool, _Tool, path)
        kind = declared.type or "custom"
        for needed in ("name", "input_schema") if kind == "custom" else ():
            if getattr(declared, needed) is None:
                raise Refusal(f"{path}.{needed}: Field required")
        yield make_block("tools", "", kind, tool, path)
    for index, data in enumerate(as_blocks(body.system or [])):
        yield _content_block("system", "", data, f"system.{index}")
    for number, message in enumerate(body.messages):
        for index, data in enumerate(as_blocks(message.content)):
            path = f"messages.{number}.content.{index}"
            yield _content_block("messages", message.role, data, path)


def _content_block(span: Span, role: str, data: Json, path: str) -> Block:
    kind = shaped(data, _Typed, path).type
    if shape := _SHAPES.get(kind, _ServerResult if kind.endswith("_tool_result") else None):
        shaped(data, shape, path)
    return make_block(span, role, kind, data, path)


def make_block(span: Span, role: str, kind: str, data: Json, path: str) -> Block:
    marker = data.get("cache_control")
    bare = {key: data[key] for key in sorted(data) if data[key] is not None}
    bare.pop("cache_control", None)
    if kind == "tool_result":
        bare["content"] = [
            dict(sorted(part.items())) for part in as_blocks(bare.pop("content", None) or [])
        ]
    encoded = msgspec.json.encode(bare)
    return Block(
        span=span,
        role=role,
        json=encoded,
        type=kind,
        data=bare,
        path=path,
        marker=None if marker is None else shaped(marker, Marker, f"{path}.cache_control").ttl,
        digest=digest(f"{span}/{role}".encode(), encoded),
    )


def digest(*parts: bytes) -> bytes:
    return hashlib.sha256(b"\0".join(parts)).digest()
