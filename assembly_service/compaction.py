"""Shrinks a long history by clearing its oldest tool results.

An edit costs one rewrite of the conversation's cache. So it aims at half the size, and is not
made at all unless it frees a quarter.
"""

from dataclasses import replace

from assembly_service.deployments import Deployment
from service_kit.errors import invalid_request
from service_kit.history.blocks import Block, text_block, with_fields
from service_kit.history.messages import History, Message, blocks_of, edit_between, read_history
from service_kit.history.validation import check_calls
from service_kit.json_bytes import array
from stillcart.assembly.v1 import assembly_pb2 as pb

CLEARED = "[Old result cleared to save space. A read can be repeated; a write must not be.]"
_CLEARED_CONTENT = array([text_block(CLEARED)])


def compact(deployment: Deployment, request: pb.CompactRequest) -> pb.CompactResponse:
    if request.prompt_tokens < 0:
        raise invalid_request(f"prompt_tokens is {request.prompt_tokens}, and must be 0 or more.")
    threshold = deployment.settings.compact_history_above_tokens
    if request.HasField("prompt_tokens") and not 0 < threshold <= request.prompt_tokens:
        return pb.CompactResponse()
    history = read_history(request.messages)
    check_calls(history)
    smaller, cleared = compact_history(history, deployment.bundle.model.binds_thinking)
    return pb.CompactResponse(edit=edit_between(history, smaller), results_cleared=cleared)


def compact_history(history: History, binds_thinking: bool) -> tuple[History, int]:
    """The smaller history, and how many results it cleared. The newest turn keeps its results."""
    size = sum(len(block.json) for block in blocks_of(history))
    newest_turn = max((at for at, each in enumerate(history) if each.opens_turn), default=0)
    messages = list(history)
    freed = cleared = 0
    for index, message in enumerate(history[:newest_turn]):
        blocks, before = list(message.blocks), cleared
        for at, block in enumerate(message.blocks):
            if block.type != "tool_result" or 2 * freed >= size:
                continue
            note = _cleared(block)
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
        if cleared > before:
            messages[index] = Message(message.role, tuple(blocks))
    return (tuple(messages), cleared) if 4 * freed >= size else (history, 0)


def _cleared(result: Block) -> Block:
    return replace(result, json=with_fields(result.json, {"content": _CLEARED_CONTENT}))
