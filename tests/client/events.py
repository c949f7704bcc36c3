"""Events for scripted turns."""

from stillcart import ErrorReason, TurnEvent


def started(sequence=1):
    return TurnEvent(sequence=sequence, turn_started={"session_id": "s-1"})


def text(sequence, words="…"):
    return TurnEvent(sequence=sequence, text_delta={"text": words, "round": 1})


def heartbeat(sequence):
    return TurnEvent(sequence=sequence, heartbeat={})


def complete(sequence):
    return TurnEvent(sequence=sequence, turn_complete={"stop_reason": "end_turn"})


def interrupted(sequence):
    reason = ErrorReason.ERROR_REASON_TURN_INTERRUPTED
    return TurnEvent(sequence=sequence, error={"reason": reason, "retry_after": {"seconds": 1}})
