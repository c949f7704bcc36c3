"""Shrinks a long history: by its oldest tool results and, if the window is full, its oldest turns.

An edit costs one rewrite of the conversation's cache. So it aims at half the size, and is not
made at all unless it frees a quarter, or the prompt would not fit without it.
"""

from dataclasses import dataclass, replace

from assembly_service.bundles.served import ServedBundle
from service_kit.errors import invalid_request
from service_kit.history.blocks import Block, text_block, with_fields
from service_kit.history.messages import History, Message, blocks_of, edit_between, read_history
from service_kit.history.validation import check_calls
from service_kit.json_bytes import array
from stillcart.assembly.v1 import assembly_pb2 as pb

CLEARED = "[Old result cleared to save space. A read can be repeated; a write must not be.]"
DROPPED = (
    "[The oldest turns of this conversation were removed to save space. If the user refers to "
    "something that is no longer here, say so and ask, or look it up again.]"
)
_CLEARED_CONTENT = array([text_block(CLEARED)])
_DROPPED_NOTE = Message("user", (Block(text_block(DROPPED), "text"),))

_WORTH_AN_EDIT = 1 / 4
# A full window that gained less than this would be full again, and rewritten, at the next turn.
_WORTH_KEEPING_TURNS = 1 / 10


@dataclass(frozen=True)
class _Shrunk:
    history: History
    results_cleared: int = 0
    turns_dropped: int = 0


def compact(served: ServedBundle, request: pb.CompactRequest) -> pb.CompactResponse:
    if request.prompt_tokens < 0:
        raise invalid_request(f"prompt_tokens is {request.prompt_tokens}, and must be 0 or more.")
    threshold = served.settings.compact_history_above_tokens
    is_small = request.HasField("prompt_tokens") and not 0 < threshold <= request.prompt_tokens
    if is_small and not request.window_full:
        return pb.CompactResponse()
    history = read_history(request.messages)
    check_calls(history)
    shrink = _free_window if request.window_full else _tidy
    shrunk = shrink(history, _newest_turn(history, request), served.bundle.model.binds_thinking)
    return pb.CompactResponse(
        edit=edit_between(history, shrunk.history),
        results_cleared=shrunk.results_cleared,
        turns_dropped=shrunk.turns_dropped,
    )


def _newest_turn(history: History, request: pb.CompactRequest) -> int:
    openings = [at for at, message in enumerate(history) if message.opens_turn]
    if not request.HasField("newest_turn_index"):
        return max(openings, default=0)
    if request.newest_turn_index not in openings:
        raise invalid_request("newest_turn_index must name a message in which the user speaks.")
    return request.newest_turn_index


def _tidy(history: History, newest: int, binds_thinking: bool) -> _Shrunk:
    cleared = _clear_results(history, newest, binds_thinking)
    return cleared if _gain(history, cleared) >= _WORTH_AN_EDIT else _Shrunk(history)


def _free_window(history: History, newest: int, binds_thinking: bool) -> _Shrunk:
    cleared = _clear_results(history, newest, binds_thinking)
    if _gain(history, cleared) >= _WORTH_KEEPING_TURNS:
        return cleared
    dropped = _drop_turns(cleared.history, newest, binds_thinking)
    if dropped.turns_dropped:
        return replace(dropped, results_cleared=cleared.results_cleared)
    return _clear_results(history, len(history), binds_thinking)


def _clear_results(history: History, before: int, binds_thinking: bool) -> _Shrunk:
    size, messages = _size(history), list(history)
    freed = cleared = 0
    for index, message in enumerate(history[:before]):
        blocks, so_far = list(message.blocks), cleared
        for at, block in enumerate(message.blocks):
            if block.type != "tool_result" or 2 * freed >= size:
                continue
            note = replace(block, json=with_fields(block.json, {"content": _CLEARED_CONTENT}))
            if len(note.json) >= len(block.json):
                continue
            if binds_thinking and not cleared:
                # Every later signature covers this result.
                later = history[index + 1 :]
                messages[index + 1 :] = [each.without_thinking() for each in later]
                freed += sum(len(each.json) for each in blocks_of(later) if each.is_thinking)
            blocks[at] = note
            freed += len(block.json) - len(note.json)
            cleared += 1
        if cleared > so_far:
            messages[index] = Message(message.role, tuple(blocks))
    return _Shrunk(tuple(messages), cleared)


def _drop_turns(history: History, newest: int, binds_thinking: bool) -> _Shrunk:
    """Empties whole turns until half of what precedes the newest is gone."""
    half, freed, turns, cut = _size(history[:newest]) / 2, 0, 0, 0
    while cut < newest and not (turns and freed >= half and history[cut].opens_turn):
        turns += history[cut].opens_turn and history[cut] != _DROPPED_NOTE
        freed += _size(history[cut : cut + 1])
        cut += 1
    if not turns:
        return _Shrunk(history)
    # A caller may have stored the last turn's results in the message that opens the next.
    opening = tuple(block for block in history[cut].blocks if block.type != "tool_result")
    emptied = (Message(message.role, ()) for message in history[1:cut])
    later = (each.without_thinking() if binds_thinking else each for each in history[cut + 1 :])
    return _Shrunk((_DROPPED_NOTE, *emptied, Message("user", opening), *later), turns_dropped=turns)


def _gain(history: History, shrunk: _Shrunk) -> float:
    return 1 - _size(shrunk.history) / _size(history) if shrunk.results_cleared else 0


def _size(history: History) -> int:
    return sum(len(block.json) for block in blocks_of(history))
