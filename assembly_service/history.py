"""A stored history: reading it, and describing changes to it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Literal

import msgspec

from assembly_service.blocks import Block, read_block, text_block
from assembly_service.json_bytes import MalformedError, array, check_text, decode
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.common.v1.errors_pb2 import ERROR_REASON_INVALID_HISTORY
from stillcart.errors import StillcartError

SERVICE_ID_PREFIX = "srvc_"

Role = Literal["user", "assistant"]


@dataclass(frozen=True)
class Message:
    """What is worked out from its blocks is kept, as it serves many requests."""

    role: Role
    blocks: tuple[Block, ...]

    @cached_property
    def json(self) -> bytes:
        content = array(block.json for block in self.blocks)
        return b'{"role":"%b","content":%b}' % (self.role.encode(), content)

    @cached_property
    def sha256(self) -> bytes:
        return hashlib.sha256(self.json).digest()

    @cached_property
    def had_marker(self) -> bool:
        return any(block.had_marker for block in self.blocks)

    @property
    def opens_turn(self) -> bool:
        """Whether the user says something in it, as against only returning tool results."""
        return self.role == "user" and any(block.type != "tool_result" for block in self.blocks)

    @property
    def is_model_reply(self) -> bool:
        by_service = self.blocks and self.blocks[0].call_id.startswith(SERVICE_ID_PREFIX)
        return self.role == "assistant" and not by_service

    def without_thinking(self) -> "Message":
        return replace(self, blocks=tuple(block for block in self.blocks if not block.is_thinking))


History = tuple[Message, ...]
"""One entry for each stored message, so that indexes hold. An entry may have no blocks."""


class _Stored(msgspec.Struct):
    role: Role
    content: str | list[msgspec.Raw]


def invalid_history(index: int, reason: str) -> StillcartError:
    return StillcartError(
        ERROR_REASON_INVALID_HISTORY,
        f"messages[{index}]: {reason}.",
        metadata={"message_index": str(index)},
    )


def read_history(messages: Sequence[bytes], earlier: History = ()) -> History:
    """The messages without their markers and empty text.

    One that has the bytes of the message at its place in `earlier` is not read again.
    """
    history = [
        known if known.json == data and not known.had_marker else _read_message(index, data)
        for index, (known, data) in enumerate(zip(earlier, messages, strict=False))
    ]
    history += (_read_message(at, messages[at]) for at in range(len(history), len(messages)))
    return tuple(history)


def _read_message(index: int, data: bytes) -> Message:
    try:
        check_text(data)
        stored = decode(data, _Stored)
        content = stored.content
        parts = [text_block(content)] if isinstance(content, str) else map(bytes, content)
        return Message(stored.role, tuple(filter(None, map(read_block, parts))))
    except MalformedError as error:
        raise invalid_history(index, str(error)) from None


def blocks_of(history: Sequence[Message]) -> Iterator[Block]:
    return chain.from_iterable([message.blocks for message in history])


def merged(history: History) -> History:
    """The messages as they are sent: none is empty, and the roles alternate."""
    runs: list[list[Message]] = []
    role = ""
    for message in history:
        if message.blocks and message.role == role:
            runs[-1].append(message)
        elif message.blocks:
            runs.append([message])
            role = message.role
    return tuple(
        [Message(run[0].role, tuple(blocks_of(run))) if run[1:] else run[0] for run in runs]
    )


def last_sent(history: History) -> Message | None:
    """The last of `merged`, found from the end."""
    run: list[Message] = []
    for message in reversed(history):
        if message.blocks and run and message.role != run[0].role:
            break
        if message.blocks:
            run.append(message)
    return Message(run[0].role, tuple(blocks_of(run[::-1]))) if run else None


def edit_between(before: History, after: History) -> pb.HistoryEdit:
    if before is after:
        return pb.HistoryEdit()
    return pb.HistoryEdit(
        replace=[
            pb.MessageReplacement(index=index, message=new.json)
            for index, (old, new) in enumerate(zip(before, after, strict=False))
            if old is not new and old != new
        ],
        append=[message.json for message in after[len(before) :]],
    )
