"""Shrinks a long history: by its oldest tool results and, if the window is full, its oldest turns.

An edit costs one rewrite of the conversation's cache. So it aims at half the size, and is not
made at all unless it frees a quarter, or the prompt would not fit without it.
"""

from dataclasses import dataclass, replace

from assembly_service.assembling.shared import shared_places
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
_DROPPED_NOTE = Block(text_block(DROPPED), "text")
_DROPPED_REPLY = Message("assistant", (Block(text_block("[Removed to save space.]"), "text"),))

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
    shared = shared_places(history, request.messages, request.shared_blocks)
    own = shared[-1][0] + 1 if shared else 0
    newest = max(_newest_turn(history, request) - own, 0)
    shrunk = shrink(history[own:], newest, served.bundle.model.binds_thinking)
    return pb.CompactResponse(
        edit=edit_between(history, history[:own] + shrunk.history),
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
            messages[index] = message.with_blocks(blocks)
    return _Shrunk(tuple(messages), cleared)


def _drop_turns(history: History, newest: int, binds_thinking: bool) -> _Shrunk:
    """Empties whole turns until half of what precedes the newest is gone."""
    start = next((at for at, message in enumerate(history) if message.opens_turn), newest)
    half, freed, turns, cut = _size(history[start:newest]) / 2, 0, 0, start
    while cut < newest and not (turns and freed >= half and history[cut].opens_turn):
        turns += history[cut].opens_turn and history[cut].blocks[-1] != _DROPPED_NOTE
        freed += _size(history[cut : cut + 1])
        cut += 1
    if not turns:
        return _Shrunk(history)
    # A caller may store results in the message that opens the next turn, or later still.
    gone = {block.call_id for block in blocks_of(history[start:cut]) if block.tool}
    answers = (block for block in history[start].blocks if block.type == "tool_result")
    note = Message("user", (*answers, _DROPPED_NOTE))
    later = (
        each.with_blocks(
            block
            for block in each.blocks
            if block.call_id not in gone and not (binds_thinking and block.is_thinking)
        )
        for each in history[cut:]
    )
    emptied = _emptied(history[start + 1 : cut])
    return _Shrunk((*history[:start], note, *emptied, *later), turns_dropped=turns)


def _emptied(turns: History) -> History:
    """A system message that is still in force stays, and the API wants a reply after it."""
    kept = [
        each if each.role == "system" and not each.is_fleeting else Message(each.role, ())
        for each in turns
    ]
    last = max((at for at, message in enumerate(kept) if message.blocks), default=len(kept))
    reply = next((at for at in range(last, len(kept)) if kept[at].role == "assistant"), None)
    if reply is not None:
        kept[reply] = _DROPPED_REPLY
    return tuple(kept)


def _gain(history: History, shrunk: _Shrunk) -> float:
    return 1 - _size(shrunk.history) / _size(history) if shrunk.results_cleared else 0


def _size(history: History) -> int:
    return sum(len(block.json) for block in blocks_of(history))
