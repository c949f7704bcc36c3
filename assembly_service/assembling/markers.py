"""The three spans of a prompt, and where their markers go.

Markers exist on the outgoing request only. Each is spliced onto the end of a block's bytes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import msgspec

from assembly_service.bundles.format import Bundle
from service_kit.history.blocks import Block, text_block
from service_kit.history.messages import History, blocks_of, merged
from service_kit.json_bytes import array, digest
from service_kit.settings import Ttl
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1 import deployment_pb2

MOST_MARKERS = 4
LOOKBACK = 20
"""The positions that a read searches from a marker, its own included. Bedrock counts each block."""

LIFETIMES = {"5m": deployment_pb2.LIFETIME_FIVE_MINUTES, "1h": deployment_pb2.LIFETIME_ONE_HOUR}
_CONTROLS = {"5m": b'{"type":"ephemeral"}', "1h": b'{"type":"ephemeral","ttl":"1h"}'}


@dataclass(frozen=True)
class Span:
    items: Sequence[bytes]
    markers: tuple[pb.Marker, ...]
    digest: str
    """Of the span without its markers."""


def tool_blocks(bundle: Bundle) -> list[bytes]:
    return [tool.definition.encode() for tool in bundle.tools]


def system_blocks(bundle: Bundle, context: str = "") -> list[bytes]:
    return [text_block(text) for text in (*bundle.system_texts, context) if text]


@lru_cache
def with_tool_cache_control(bundle: Bundle) -> Span:
    """The tools, with a marker on the last that may carry one."""
    tools = tool_blocks(bundle)
    last = max((at for at, tool in enumerate(tools) if not _is_deferred(tool)), default=None)
    return _static_span("tools", tools, last, pb.MARKER_KIND_TOOLS, bundle.static_ttl)


def _is_deferred(tool: bytes) -> bool:
    """A toolset says so in its default, or for each of its tools."""
    fields = msgspec.json.decode(tool)
    configs = fields.get("configs")
    members = configs.values() if isinstance(configs, dict) else ()
    return any(
        isinstance(each, dict) and each.get("defer_loading")
        for each in (fields, fields.get("default_config"), *members)
    )


def build_system_blocks(bundle: Bundle, context: str = "") -> Span:
    """The static text with a marker, then any context block without one."""
    return _system_span(bundle, context) if context else _static_system_span(bundle)


@lru_cache
def _static_system_span(bundle: Bundle) -> Span:
    return _system_span(bundle, "")


def _system_span(bundle: Bundle, context: str) -> Span:
    blocks = system_blocks(bundle, context)
    at = len(bundle.system_texts) - 1 if bundle.system_texts else None
    return _static_span("system", blocks, at, pb.MARKER_KIND_SYSTEM, bundle.static_ttl)


def _static_span(
    name: str, blocks: Sequence[bytes], at: int | None, kind: pb.MarkerKind.ValueType, ttl: Ttl
) -> Span:
    marked = [_marked(block, ttl) if index == at else block for index, block in enumerate(blocks)]
    marker = pb.Marker(kind=kind, path=f"{name}[{at}]", lifetime=LIFETIMES[ttl])
    return Span(marked, () if at is None else (marker,), digest(array(blocks)))


def build_request_messages(
    history: History,
    bundle: Bundle,
    tool_choice: pb.ToolChoice.ValueType,
    *,
    cached: bool,
    shared: Block | None = None,
) -> Span:
    """The messages as they are sent, with a marker on `shared` and the others where they pay."""
    messages = merged(history)
    # A bare first call may well be the only one.
    kinds = _conversation_markers(history, bundle, tool_choice) if cached and messages[1:] else {}
    if shared:
        end = next(n for n, block in enumerate(list(blocks_of(history))[::-1]) if block is shared)
        # A marker ahead of it would add nothing to what it reads, and might be the shorter-lived.
        kinds = {n: kind for n, kind in kinds.items() if n < end} | {end: pb.MARKER_KIND_SHARED}
    sent, markers = [message.json for message in messages], list[pb.Marker]()
    marked: dict[int, list[Block]] = {}
    for from_end, (index, at) in enumerate(islice(_backwards(messages), max(kinds, default=0) + 1)):
        if kind := kinds.get(from_end):
            ttl = _lifetime(bundle, kind)
            blocks = marked.setdefault(index, list(messages[index].blocks))
            blocks[at] = Block(_marked(blocks[at].json, ttl), blocks[at].type)
            sent[index] = messages[index].with_blocks(blocks).json
            path = f"messages[{index}].content[{at}]"
            markers.insert(0, pb.Marker(kind=kind, path=path, lifetime=LIFETIMES[ttl]))
    return Span(sent, tuple(markers), digest(b"".join([each.sha256 for each in messages])))


def within_limit(bundle: Bundle, tools: Span, *later: Span) -> Span:
    """The tools' marker gives way: the system's covers them until the static text changes."""
    if sum(len(span.markers) for span in later) < MOST_MARKERS:
        return tools
    return Span(tool_blocks(bundle), (), tools.digest)


def _lifetime(bundle: Bundle, kind: pb.MarkerKind.ValueType) -> Ttl:
    """Shared blocks are as static as the system text, unless a context block precedes them."""
    is_static = kind == pb.MARKER_KIND_SHARED and bundle.layout == "append_only"
    return bundle.static_ttl if is_static else bundle.conversation_ttl


def _conversation_markers(
    history: History, bundle: Bundle, tool_choice: pb.ToolChoice.ValueType
) -> dict[int, pb.MarkerKind.ValueType]:
    """By how many blocks of the history follow each."""
    end = _before_prefill(history)
    newest = _newest_markable(history, before=end)
    if newest is None or tool_choice in (pb.TOOL_CHOICE_TOOL, pb.TOOL_CHOICE_ANY):
        return {}
    rolls = tool_choice != pb.TOOL_CHOICE_NONE
    kinds = {newest: pb.MARKER_KIND_ROLLING} if rolls else {}
    if bundle.layout == "append_only":
        replies = (at for at in reversed(range(end)) if history[at].is_model_reply)
        previous = _newest_markable(history, before=next(replies, 0))
        if previous is not None and (not rolls or previous - newest >= LOOKBACK):
            kinds[previous] = pb.MARKER_KIND_BRIDGE
    return kinds


def _before_prefill(history: History) -> int:
    """The next request holds the whole reply in a prefill's place, so could not read up to it."""
    for at in reversed(range(len(history))):
        message = history[at]
        if message.blocks and (message.role != "assistant" or message.may_be_paused):
            return at + 1
    return 0


def _newest_markable(history: History, before: int) -> int | None:
    """How many blocks follow the last one that may carry a marker, before a message's index."""
    for from_end, (index, at) in enumerate(_backwards(history)):
        if index < before and history[index].may_mark(at):
            return from_end
    return None


def _backwards(messages: History) -> Iterator[tuple[int, int]]:
    """Each block's place, newest first. Markers go near the end, so the rest is never visited."""
    for index in reversed(range(len(messages))):
        for at in reversed(range(len(messages[index].blocks))):
            yield index, at


def _marked(block: bytes, ttl: Ttl) -> bytes:
    return b'%b,"cache_control":%b}' % (block[:-1], _CONTROLS[ttl])
