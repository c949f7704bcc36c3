"""Rebuilds a reply from its stream of events. No I/O.

Blocks are kept as they came, those of unknown type included, because they go back to the API. A
tool's input is kept as the very text that was streamed: parsing and writing it again could change
a number's spelling, and with it the cache key.
"""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from role_services.model.reply import (
    Block,
    InputPiece,
    Piece,
    Reply,
    ServerCall,
    ServerResult,
    TextPiece,
    ToolUse,
    whole_object,
)
from role_services.model.response_info import identifier
from role_services.model.usage import merge_usage, prompt_tokens
from service_kit.history.blocks import CALL_ID
from service_kit.history.messages import SERVICE_ID_PREFIX, InvalidHistory, Message, read_history
from service_kit.tool_names import PRESENT_ANSWER
from stillcart.agent.v1.events_pb2 import Citation, Usage

# For each kind of delta, its field that holds the text. The block's field has the same name,
# except for a tool's input.
_DELTA_FIELDS = {
    "text_delta": "text",
    "thinking_delta": "thinking",
    "signature_delta": "signature",
    "input_json_delta": "partial_json",
}

_API_IDS = ("toolu_", "srvtoolu_")
_CHARS_PER_TOKEN = 4


class BrokenStream(Exception):
    """The stream ended early or made no sense. Nothing of it may be kept."""


@dataclass
class _OpenBlock:
    block: Block
    parts: dict[str, list[str]] = field(default_factory=dict)


class StreamReader:
    """Takes the events of one reply in order. `on_opening` is given the first usage reported."""

    def __init__(
        self,
        has_call: Callable[[str], bool] = lambda _: False,
        on_opening: Callable[[Usage], None] = lambda _: None,
    ) -> None:
        self._has_call = has_call
        self._on_opening = on_opening
        self.usage: Usage | None = None
        """What the API has reported so far, which is billed even if the stream breaks."""
        self.opening_usage = Usage()
        """The prompt alone, whatever server tools do later. A gateway may give it last."""
        self.diagnosis = ""
        """Why the API missed the cache, or "unchanged". Empty if it does not say."""
        self._streamed_chars = 0
        self._id = ""
        self._open: dict[int, _OpenBlock] = {}
        self._closed: dict[int, Block] = {}
        self._calls: list[ToolUse] = []
        self._call_ids: set[str] = set()
        self._stop_reason = ""
        self._refusal_category = ""
        self._stopped = False

    def feed(self, event: Any) -> Piece | None:
        """Takes one event, and returns what the turn can act on already."""
        try:
            return self._take(event)
        except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
            raise BrokenStream("it held a malformed event") from error

    def billed(self) -> Usage | None:
        """The usage. A stream that broke off never said what it wrote, so that is estimated."""
        if self.usage is None or self._stop_reason:
            return self.usage
        written = max(self.usage.output_tokens, self._streamed_chars // _CHARS_PER_TOKEN)
        return merge_usage(self.usage, {"output_tokens": written})

    def reply(self) -> Reply:
        """The reply, once the stream has ended."""
        if not (self._id and self._stopped and self._stop_reason):
            raise BrokenStream("it ended before the reply was whole")
        if self._open and self._stop_reason in ("tool_use", "end_turn"):
            raise BrokenStream("it left a block open")
        for index in list(self._open):
            self.feed({"type": "content_block_stop", "index": index})
        blocks = tuple(self._closed[index] for index in sorted(self._closed))
        # Showing an answer does no harm, so that much is taken from a gateway's wrong stop reason.
        names = {call.input_json and call.name for call in self._calls}
        if self._stop_reason == "end_turn" and names == {PRESENT_ANSWER}:
            self._stop_reason = "tool_use"
        if (self._stop_reason, bool(self._calls)) in (("tool_use", False), ("end_turn", True)):
            raise BrokenStream(f"its tool calls do not fit its stop reason, {self._stop_reason}")
        if self._stop_reason == "pause_turn" and not any(
            _sendable(block).uses_server_tool for block in blocks
        ):
            raise BrokenStream("it paused with no server tool to go on from")
        return Reply(
            self._id,
            blocks,
            tuple(self._calls),
            self._stop_reason,
            prompt_tokens(self.opening_usage),
            self._refusal_category,
        )

    def _take(self, event: Mapping[str, Any]) -> Piece | None:
        match event["type"]:
            case "content_block_delta":
                return self._extend(self._open[event["index"]], event["delta"])
            case "content_block_start":
                return self._begin(int(event["index"]), dict(event["content_block"]))
            case "content_block_stop":
                return self._close(event["index"])
            case "message_start":
                self._id = _text(event["message"]["id"])
                self.usage = self.opening_usage = merge_usage(Usage(), event["message"]["usage"])
                self.diagnosis = _diagnosis(event["message"])
                self._on_opening(self.usage)
            case "message_delta":
                self.usage = merge_usage(self.usage or Usage(), event.get("usage") or {})
                self._stop_reason = _word(event["delta"].get("stop_reason") or self._stop_reason)
                if not prompt_tokens(self.opening_usage):
                    self.opening_usage = self.usage
                match event["delta"]:
                    case {"stop_details": {"category": str(category)}}:
                        self._refusal_category = _text(category)
            case "message_stop":
                self._stopped = True
        return None

    def _begin(self, index: int, block: Block) -> Piece | None:
        if index in self._open or index in self._closed:
            raise BrokenStream("it began a block twice")
        self._open[index] = _OpenBlock(block)
        if _text(block["type"]) == "tool_use":
            block["id"] = self._own_id(_text(block["id"]))
        elif block["type"] == "server_tool_use" and self._own_id(block["id"]) != block["id"]:
            raise BrokenStream("a server tool's call had an id that cannot be sent back")
        elif block["type"] == "text" and _text(block["text"]):
            return TextPiece(block["text"])
        return None

    def _own_id(self, given: str) -> str:
        """The API's ids are unique, so one that comes again is a replay. Others' often repeat."""
        is_taken = given in self._call_ids or self._has_call(given)
        if is_taken and given.startswith(_API_IDS):
            raise BrokenStream("it used a tool call's id again")
        if is_taken or given.startswith(SERVICE_ID_PREFIX) or not CALL_ID.fullmatch(given):
            given = f"call_{secrets.token_hex(12)}"
        self._call_ids.add(given)
        return given

    def _extend(self, open_block: _OpenBlock, delta: Mapping[str, Any]) -> Piece | None:
        block = open_block.block
        if delta["type"] == "citations_delta":
            cited = delta["citation"]
            block["citations"] = [*(block.get("citations") or ()), cited]
            if cited.get("url", "").startswith(("https://", "http://")):
                return TextPiece("", (Citation(url=cited["url"], title=cited.get("title")),))
        elif name := _DELTA_FIELDS.get(delta["type"]):
            part = _text(delta[name])
            self._streamed_chars += len(part)
            open_block.parts.setdefault(name, []).append(part)
            if name == "text" and part:
                return TextPiece(part)
            if name == "partial_json" and block["type"] == "tool_use":
                return InputPiece(_text(block["id"]), _text(block["name"]), part)
        return None

    def _close(self, index: int) -> Piece | None:
        closing = self._open.pop(index)
        block = self._closed[index] = closing.block
        streamed_input = "".join(closing.parts.pop("partial_json", ())).encode()
        for name, parts in closing.parts.items():
            block[name] = (block.get(name) or "") + "".join(parts)
        msgspec.json.encode(block)  # What cannot be stored fails the attempt, not the turn.
        if block["type"].endswith("_tool_result"):
            failed = isinstance(block["content"], dict) and "error_code" in block["content"]
            name = block["type"].removesuffix("_tool_result")
            return ServerResult(_text(block["tool_use_id"]), name, failed)
        if "input" not in block and block["type"] != "tool_use":
            return None
        input_json = whole_object(streamed_input or msgspec.json.encode(block["input"]))
        block["input"] = msgspec.Raw(input_json or b"{}")
        if block["type"] != "tool_use":
            return ServerCall(_text(block["id"]), _text(block["name"]), input_json or b"{}")
        call = ToolUse(_text(block["id"]), _text(block["name"]), input_json)
        if not _sendable(block).blocks:
            raise BrokenStream("it held a malformed tool call")
        self._calls.append(call)
        return call


def _sendable(block: Block) -> Message:
    """A message of this block alone, which is empty if the block could not be sent back."""
    try:
        return read_history([msgspec.json.encode({"role": "assistant", "content": [block]})])[0]
    except InvalidHistory:
        return Message("assistant", ())


def _diagnosis(message: Mapping[str, Any]) -> str:
    match message:
        case {"diagnostics": {"cache_miss_reason": {"type": str(reason)}}}:
            return _word(reason)
        case {"diagnostics": None}:
            return "unchanged"
    return ""


def _word(value: str) -> str:
    """A name from one of the API's lists. These reach logs, so anything else becomes "other"."""
    return _text(value) and (identifier(value) or "other")


def _text(value: str) -> str:
    value.encode()  # Raises for anything but a string, and for half of a surrogate pair.
    return value
