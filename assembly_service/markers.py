"""The three spans of a prompt, and where their markers go.

Markers exist on the outgoing request only. Each is spliced onto the end of a block's bytes.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from assembly_service.blocks import text_block
from assembly_service.bundle import Bundle
from assembly_service.history import History, Message, blocks_of, merged
from assembly_service.json_bytes import array, digest
from service_kit.settings import Ttl
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1 import deployment_pb2

LOOKBACK = 20
"""The positions that a read searches from a marker, its own included. Bedrock counts each block."""

LIFETIMES = {"5m": deployment_pb2.LIFETIME_FIVE_MINUTES, "1h": deployment_pb2.LIFETIME_ONE_HOUR}
_CONTROLS = {"5m": b'{"type":"ephemeral"}', "1h": b'{"type":"ephemeral","ttl":"1h"}'}


@dataclass(frozen=True)
class Span:
    json: bytes
    markers: tuple[pb.Marker, ...]
    digest: str
    """Of the span without its markers."""


def tool_blocks(bundle: Bundle) -> list[bytes]:
    return [tool.definition.encode() for tool in bundle.tools]


def system_blocks(bundle: Bundle, context: str = "") -> list[bytes]:
    return [text_block(text) for text in (bundle.system_text, context) if text]


def with_tool_cache_control(bundle: Bundle) -> Span:
    """The tools, with a marker on the last."""
    tools = tool_blocks(bundle)
    return _static_span("tools", tools, len(tools) - 1, pb.MARKER_KIND_TOOLS, bundle.static_ttl)


def build_system_blocks(bundle: Bundle, context: str = "") -> Span:
    """The static text with a marker, then any context block without one."""
    blocks = system_blocks(bundle, context)
    return _static_span("system", blocks, 0, pb.MARKER_KIND_SYSTEM, bundle.static_ttl)


def _static_span(
    name: str, blocks: Sequence[bytes], at: int, kind: pb.MarkerKind.ValueType, ttl: Ttl
) -> Span:
    marked = (_marked(block, ttl) if index == at else block for index, block in enumerate(blocks))
    marker = pb.Marker(kind=kind, path=f"{name}[{at}]", lifetime=LIFETIMES[ttl])
    return Span(array(marked), (marker,) if blocks else (), digest(array(blocks)))


def build_request_messages(
    history: History, bundle: Bundle, tool_choice: pb.ToolChoice.ValueType, *, cached: bool
) -> Span:
    """The messages as they are sent, with the rolling marker and the bridge where they pay."""
    messages = merged(history)
    kinds = _conversation_markers(history, bundle, tool_choice) if cached else {}
    if len(messages) == 1:
        kinds = {}  # A bare first call, which may well be the only one.
    ttl = bundle.conversation_ttl
    plain = [message.json for message in messages]
    sent, markers, start = list(plain), [], 0
    for index, message in enumerate(messages):
        end = start + len(message.blocks)
        here = {at - start: kind for at, kind in sorted(kinds.items()) if start <= at < end}
        if here:
            sent[index] = _marked_message(message, here, ttl).json
        for at, kind in here.items():
            path = f"messages[{index}].content[{at}]"
            markers.append(pb.Marker(kind=kind, path=path, lifetime=LIFETIMES[ttl]))
        start = end
    return Span(array(sent), tuple(markers), digest(array(plain)))


def _conversation_markers(
    history: History, bundle: Bundle, tool_choice: pb.ToolChoice.ValueType
) -> dict[int, pb.MarkerKind.ValueType]:
    """By position among all the blocks of the history."""
    newest = _newest_markable(history)
    if newest is None or tool_choice == pb.TOOL_CHOICE_TOOL:
        return {}
    rolls = tool_choice != pb.TOOL_CHOICE_NONE
    kinds = {newest: pb.MARKER_KIND_ROLLING} if rolls else {}
    if bundle.layout == "append_only":
        previous = _newest_markable(_previous_request(history))
        if previous is not None and (not rolls or newest - previous >= LOOKBACK):
            kinds[previous] = pb.MARKER_KIND_BRIDGE
    return kinds


def _previous_request(history: History) -> History:
    replies = (index for index, message in enumerate(history) if message.is_model_reply)
    return history[: max(replies, default=0)]


def _newest_markable(history: History) -> int | None:
    blocks = list(blocks_of(history))
    return next((at for at in reversed(range(len(blocks))) if blocks[at].may_carry_marker), None)


def _marked_message(message: Message, positions: Mapping[int, object], ttl: Ttl) -> Message:
    blocks = (
        replace(block, json=_marked(block.json, ttl)) if at in positions else block
        for at, block in enumerate(message.blocks)
    )
    return replace(message, blocks=tuple(blocks))


def _marked(block: bytes, ttl: Ttl) -> bytes:
    return b'%b,"cache_control":%b}' % (block[:-1], _CONTROLS[ttl])
