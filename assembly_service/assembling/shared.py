"""Where the part of a history ends that is common to many conversations."""

from collections.abc import Sequence
from itertools import takewhile

from service_kit.errors import invalid_request
from service_kit.history.blocks import Block, read_block
from service_kit.history.messages import History, Stored
from service_kit.json_bytes import decode

Place = tuple[int, int]
"""A message's index in a history, and a block's in that message."""


def shared_places(history: History, stored: Sequence[bytes], count: int) -> list[Place]:
    """The first `count` blocks or, if that is 0, those that the caller has marked as shared."""
    if count < 0:
        raise invalid_request(f"shared_blocks is {count}, and must be 0 or more.")
    return _counted(history, stored, count) if count else _marked_by_caller(history)


def last_markable(history: History, places: Sequence[Place]) -> Block | None:
    markable = (history[i].blocks[at] for i, at in places[::-1] if history[i].may_mark(at))
    return next(markable, None)


def _counted(history: History, stored: Sequence[bytes], count: int) -> list[Place]:
    """The caller counts what they stored, and so the empty text that `history` lacks."""
    places: list[Place] = []
    passed = 0
    for index, (message, data) in enumerate(zip(history, stored, strict=True)):
        parts = decode(data, Stored).parts
        taken = parts[: count - passed]
        if len(parts) != len(message.blocks):
            taken = [part for part in taken if read_block(part)]
        places += ((index, at) for at in range(len(taken)))
        passed += len(parts)
        if passed >= count:
            return places
    raise invalid_request(f"shared_blocks is {count:,}, and the history has only {passed:,}.")


def _marked_by_caller(history: History) -> list[Place]:
    """Up to a marker in the first message, ahead of where a rolling marker could have been."""
    first = list(takewhile(lambda message: message.role == "user", history))
    if not any(message.had_marker for message in first):
        return []
    places = [(index, at) for index, each in enumerate(first) for at in range(len(each.blocks))]
    blocks = [first[index].blocks[at] for index, at in places]
    markable = [n for n, block in enumerate(blocks) if block.may_carry_marker]
    return places[: max((n + 1 for n in markable[:-1] if blocks[n].had_marker), default=0)]
