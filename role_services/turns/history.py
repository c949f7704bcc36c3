"""Writes the messages that a turn adds to a history. No I/O."""

from collections.abc import Iterable, Sequence

import msgspec

from role_services.model.stream import Block, Reply
from service_kit.tool_names import LOAD_SKILL

_THINKING = ("thinking", "redacted_thinking")
_WITHDRAWN = "[This version of the skill was withdrawn. Load it again if you need it.]"


class _Message(msgspec.Struct):
    role: str
    content: list[msgspec.Raw]


class _Head(msgspec.Struct):
    type: str
    id: str = ""
    name: str = ""
    tool_use_id: str = ""


def opening(text: str, history: Sequence[bytes]) -> dict[int, bytes]:
    """The writes that put a user's message after a history, however its last turn ended."""
    return _without_unanswered_server_calls(history) | {len(history): user_text(text)}


def user_text(text: str) -> bytes:
    return _message("user", [{"type": "text", "text": text}])


def reply_message(reply: Reply) -> bytes | None:
    """The reply as it came, but for thinking at its end, which the API would not take back."""
    blocks = list(reply.blocks)
    while blocks and (blocks[-1]["type"] in _THINKING or _is_blank(blocks[-1])):
        blocks.pop()
    return _message("assistant", blocks) if blocks else None


def result_block(call_id: str, text: str, is_error: bool) -> Block:
    content = [{"type": "text", "text": text}]
    block: Block = {"type": "tool_result", "tool_use_id": call_id, "content": content}
    return block | {"is_error": True} if is_error else block


def results_message(blocks: Iterable[Block]) -> bytes:
    return _message("user", list(blocks))


def without_loaded_skills(history: Sequence[bytes]) -> dict[int, bytes]:
    """Replacements that take out what load_skill returned."""
    loads: set[str] = set()
    replacements = {}
    for position, body in enumerate(history):
        message = msgspec.json.decode(body, type=_Message)
        heads = [msgspec.json.decode(raw, type=_Head) for raw in message.content]
        loads |= {head.id for head in heads if (head.type, head.name) == ("tool_use", LOAD_SKILL)}
        if any(head.tool_use_id in loads for head in heads):
            blocks = [
                result_block(head.tool_use_id, _WITHDRAWN, False)
                if head.tool_use_id in loads
                else raw
                for raw, head in zip(message.content, heads, strict=True)
            ]
            replacements[position] = _message(message.role, blocks)
    return replacements


def has_any_id(history: Sequence[bytes], call_ids: Iterable[str]) -> bool:
    fields = [b'"tool_use_id":' + msgspec.json.encode(call_id) for call_id in call_ids]
    return any(field in message for field in fields for message in history)


def awaits_server_tool(history: Sequence[bytes]) -> bool:
    return bool(_without_unanswered_server_calls(history))


def _without_unanswered_server_calls(history: Sequence[bytes]) -> dict[int, bytes]:
    """Replacements that let a new turn follow one that ended while the API owed a result.

    Such a call goes, and so does the thinking after it, which was signed with the call in place.
    """
    first = next((n for n, body in enumerate(history) if _has_server_call(body)), None)
    if first is None:
        return {}
    messages = [msgspec.json.decode(body, type=_Message) for body in history[first:]]
    heads = [[msgspec.json.decode(raw, type=_Head) for raw in m.content] for m in messages]
    answered = {head.tool_use_id for blocks in heads for head in blocks}
    replacements, past_one = {}, False
    for position, (message, blocks) in enumerate(zip(messages, heads, strict=True), first):
        kept = []
        for raw, head in zip(message.content, blocks, strict=True):
            if head.type == "server_tool_use" and head.id not in answered:
                past_one = True
            elif not (past_one and head.type in _THINKING):
                kept.append((raw, head))
        if len(kept) < len(blocks):
            while kept and kept[-1][1].type in _THINKING:
                kept.pop()
            replacements[position] = _message(message.role, [raw for raw, _ in kept])
    return replacements


def _has_server_call(body: bytes) -> bool:
    """Most of a history is users' messages, which are not searched."""
    return not body.startswith(b'{"role":"user"') and b'"server_tool_use"' in body


def _is_blank(block: Block) -> bool:
    return bool(block["type"] == "text" and not block["text"].strip())


def _message(role: str, content: Sequence[object]) -> bytes:
    return msgspec.json.encode({"role": role, "content": content})
