"""A stored history: reading it, and describing changes to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

import msgspec

from assembly_service.blocks import Block, read_block, text_block
from assembly_service.json_bytes import MalformedError, array, check_text, decode
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.common.v1.errors_pb2 import ERROR_REASON_INVALID_HISTORY
from stillcart.errors import StillcartError

SERVICE_ID_PREFIX = "srvc_"

Role = Literal["user", "assistant"]


@dataclass(frozen=True, slots=True)
class Message:
    role: Role
    blocks: tuple[Block, ...]

    @property
    def json(self) -> bytes:
        content = array(block.json for block in self.blocks)
        return b'{"role":"%b","content":%b}' % (self.role.encode(), content)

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


def read_history(messages: Iterable[bytes]) -> History:
    """The messages without their markers and empty text."""
    history = []
    for index, data in enumerate(messages):
        try:
            check_text(data)
            stored = decode(data, _Stored)
            content = stored.content
            parts = [text_block(content)] if isinstance(content, str) else map(bytes, content)
            history.append(Message(stored.role, tuple(filter(None, map(read_block, parts)))))
        except MalformedError as error:
            raise invalid_history(index, str(error)) from None
    return tuple(history)


def blocks_of(history: Sequence[Message]) -> Iterator[Block]:
    return (block for message in history for block in message.blocks)


def merged(history: History) -> History:
    """The messages as they are sent: none is empty, and the roles alternate."""
    runs = groupby((message for message in history if message.blocks), lambda each: each.role)
    return tuple(Message(role, tuple(blocks_of(list(run)))) for role, run in runs)


def edit_between(before: History, after: History) -> pb.HistoryEdit:
    return pb.HistoryEdit(
        replace=[
            pb.MessageReplacement(index=index, message=new.json)
            for index, (old, new) in enumerate(zip(before, after, strict=False))
            if old is not new and old != new
        ],
        append=[message.json for message in after[len(before) :]],
    )
