"""A reply, and the pieces of one that can be acted on while it streams."""

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import msgspec

from stillcart.agent.v1.events_pb2 import Citation

Block = dict[str, Any]

_MAX_INPUT_DEPTH = 64
_NOT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"|[^"\[\]{}]+')


@dataclass(frozen=True)
class TextPiece:
    text: str
    citations: tuple[Citation, ...] = ()


@dataclass(frozen=True)
class InputPiece:
    """More of a tool call's arguments."""

    id: str
    name: str
    text: str


@dataclass(frozen=True)
class ServerCall:
    """A call that the API runs itself, such as a web search."""

    id: str
    name: str
    input_json: bytes


@dataclass(frozen=True)
class ServerResult:
    call_id: str
    name: str
    failed: bool


@dataclass(frozen=True)
class ToolUse:
    """A call for this service to run. `input_json` is None unless it was a whole JSON object."""

    id: str
    name: str
    input_json: bytes | None


Piece = TextPiece | InputPiece | ToolUse | ServerCall | ServerResult


@dataclass(frozen=True)
class Reply:
    """A whole reply. `prompt_tokens` is the first size reported, before server tools add to it."""

    id: str
    blocks: tuple[Block, ...]
    calls: tuple[ToolUse, ...]
    stop_reason: str
    prompt_tokens: int
    refusal_category: str = ""


def whole_object(text: bytes) -> bytes | None:
    """The text, if it is one whole JSON object that is shallow enough to be assembled again."""
    try:
        msgspec.json.decode(text, type=dict)
    except (msgspec.MsgspecError, RecursionError, UnicodeDecodeError):
        return None
    brackets = _NOT_BRACKETS.sub(b"", text)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return text.strip() if max(depths) <= _MAX_INPUT_DEPTH else None
