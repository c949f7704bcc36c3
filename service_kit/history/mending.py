"""Makes a history acceptable by taking out whatever the rules refuse."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import dropwhile

import msgspec

from service_kit.history.blocks import CALL_ID, Block, with_fields
from service_kit.history.messages import (
    History,
    InvalidHistory,
    Message,
    Role,
    Stored,
    read_history,
)
from service_kit.history.validation import check_calls
from service_kit.json_bytes import MalformedError, array, decode

Writes = dict[int, bytes]
"""New bytes for some of a history's messages, by position."""

_PLAIN_FIELDS = {"text": ("type", "text"), "tool_use": ("type", "id", "name", "input")}


def mend(messages: Sequence[bytes]) -> Writes:
    """A call with a malformed id is renamed, since it may have run. Any other fault is removed."""
    return _rewritten(messages, _renamed)


def plain(messages: Sequence[bytes]) -> Writes:
    """Leaves only text and calls in the replies, for when the API refuses what the rules accept."""
    return _rewritten(messages, _plain)


def without_thinking(messages: Sequence[bytes]) -> Writes:
    pairs = ((message, message.without_thinking()) for message in read_history(messages))
    return {at: new.json for at, (old, new) in enumerate(pairs) if new != old}


def _rewritten(messages: Sequence[bytes], change: Callable[[str, bytes], bytes | None]) -> Writes:
    stored = [_parts(data) for data in messages]
    history = _paired(
        tuple(
            Message(role, tuple(b for part in parts for b in _read(role, change(role, part))))
            for role, parts in stored
        )
    )
    writes: Writes = {}
    for at, (message, (_, parts)) in enumerate(zip(history, stored, strict=True)):
        blocks = message.blocks
        same = next((n for n, b in enumerate(blocks) if parts[n] != b.json), len(blocks))
        # Thinking is signed with all that precedes it, and may not be the last of a reply.
        signed = 0 if writes else same
        kept = [b for n, b in enumerate(blocks) if n < signed or not b.is_thinking]
        if not same == len(kept) == len(parts):
            last_first = dropwhile(lambda block: block.is_thinking, reversed(kept))
            writes[at] = Message(message.role, tuple(last_first)[::-1]).json
    return writes


def _parts(data: bytes) -> tuple[Role, list[bytes]]:
    try:
        stored = decode(data, Stored)
    except (MalformedError, RecursionError):
        return "user", [data]
    return stored.role, stored.parts


def _read(role: Role, part: bytes | None) -> Sequence[Block]:
    with suppress(InvalidHistory):
        if part is not None:
            head = b'{"role":"%b","content":' % role.encode()
            return read_history([array([part], head, b"}")])[0].blocks
    return ()


def _paired(history: History) -> History:
    while True:
        try:
            check_calls(history)
        except InvalidHistory as fault:
            history = tuple(message.without(fault.block) for message in history)
        else:
            return history


def _renamed(_: str, part: bytes) -> bytes:
    with suppress(MalformedError, RecursionError):
        fields = decode(part, dict[str, msgspec.Raw])
        key = {"tool_use": "id", "tool_result": "tool_use_id"}.get(_string(fields, "type"))
        if key and not CALL_ID.fullmatch(call_id := _string(fields, key)):
            name = hashlib.sha256(call_id.encode()).hexdigest()[:24]
            return with_fields(part, {key: b'"call_%b"' % name.encode()})
    return part


def _plain(role: str, part: bytes) -> bytes | None:
    if role != "assistant":
        return part
    fields = decode(part, dict[str, msgspec.Raw])
    wanted = _PLAIN_FIELDS.get(_string(fields, "type"))
    return with_fields(part, dict.fromkeys(fields.keys() - set(wanted))) if wanted else None


def _string(fields: dict[str, msgspec.Raw], key: str) -> str:
    return decode(fields.get(key, b""), str)
