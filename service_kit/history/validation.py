"""What the Messages API refuses in a history, found here with the index of the stored message."""

from service_kit.history.blocks import Block
from service_kit.history.messages import History, InvalidHistory, Role, merged_backwards
from service_kit.json_bytes import excerpt


def check_history(
    history: History, *, takes_system_messages: bool = True, takes_prefill: bool = True
) -> None:
    """Refuses a history that cannot be sent as it stands, to a model that takes these things."""
    if any(message.role == "system" for message in history):
        _check_system_messages(history, takes_system_messages)
    check_calls(history)
    sent, last = next(merged_backwards(history), None), max(len(history) - 1, 0)
    if sent is None:
        raise InvalidHistory(last, "there is nothing to send. Store the user's message first")
    if sent.role == "assistant" and not (takes_prefill or sent.may_be_paused):
        raise InvalidHistory(
            last,
            "on this model the history must end with a user message that is not empty, "
            "except to continue a server tool after pause_turn",
        )


def _check_system_messages(history: History, are_taken: bool) -> None:
    """One that only sets options may stand anywhere."""
    previous_index, previous_role = 0, ""
    for index, message in enumerate(history):
        if message.role == "system" and message.is_sent and not are_taken:
            raise InvalidHistory(
                index, "this model takes no system message. Say it in a user message"
            )
        if not message.blocks:
            continue
        if message.role == "system" and previous_role not in ("user", "system"):
            raise InvalidHistory(index, "a system message must follow a user message")
        if message.role == "user" and previous_role == "system":
            raise InvalidHistory(
                previous_index, "a system message must come last, or before an assistant message"
            )
        previous_index, previous_role = index, message.role


def check_calls(history: History) -> None:
    """Refuses a block in the wrong role, and calls and results that do not pair up."""
    seen: set[str] = set()
    waiting: dict[str, tuple[int, Block]] = {}
    running: set[str] = set()
    server_waiting: dict[str, Block] = {}
    previous_role: Role = "user"
    for index, message in enumerate(history):
        for block in message.blocks:
            kind, role = block.type, block.only_role
            if role and role != message.role:
                raise InvalidHistory(
                    index,
                    f"a {excerpt(block.type)} block belongs in a message of the {role}",
                    block,
                )
            if waiting and kind != "tool_result" and "user" in (previous_role, message.role):
                raise _unanswered(waiting)
            previous_role = message.role

            if not (role or server_waiting):
                continue
            if kind == "tool_result":
                if waiting.pop(block.call_id, None) is None and block.call_id not in running:
                    raise _unexpected(index, block)
                if block.is_interim:
                    running.add(block.call_id)
                else:
                    running.discard(block.call_id)
            elif kind == "tool_use" or block.is_server_call:
                if block.call_id in seen:
                    raise InvalidHistory(
                        index, f"the id {excerpt(block.call_id)} is used twice", block
                    )
                seen.add(block.call_id)
                if kind == "tool_use":
                    waiting[block.call_id] = index, block
                else:
                    server_waiting[block.call_id] = block
            elif block.is_server_result:
                # A result of a type that is not known may answer a call of such a type.
                if server_waiting.pop(block.call_id, None) is None and role:
                    raise _unexpected(index, block)
            elif server_waiting and message.role == "user":
                raise InvalidHistory(
                    index,
                    f"the server tool call {excerpt(min(server_waiting))} is unanswered, so only "
                    "tool results may follow. Remove that call, or let the model finish it",
                    server_waiting[min(server_waiting)],
                )
    if waiting:
        raise _unanswered(waiting)


def _unanswered(waiting: dict[str, tuple[int, Block]]) -> Exception:
    call_id, (index, call) = next(iter(waiting.items()))
    return InvalidHistory(
        index,
        f"the call {excerpt(call_id)} needs its tool_result at the start of the next message",
        call,
    )


def _unexpected(index: int, result: Block) -> Exception:
    return InvalidHistory(
        index,
        f"the result for {excerpt(result.call_id)!r} answers no call that is waiting for one",
        result,
    )
