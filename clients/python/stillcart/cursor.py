"""A reader's place in a turn: what to ask for, what to pass on, and when to give up.

There is no I/O here. Over any number of streams, a cursor admits each of the turn's events once and
in order.
"""

import random
from dataclasses import dataclass

import grpc

from stillcart.agent.v1.agent_pb2 import RunTurnRequest, WatchTurnRequest
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.common.v1.errors_pb2 import (
    ERROR_REASON_DEPENDENCY_UNAVAILABLE,
    ERROR_REASON_UNSPECIFIED,
)
from stillcart.errors import StillcartError

_Code = grpc.StatusCode

# With no reason attached, these are how gRPC reports a stream that a proxy or the network reset.
_RESETS = (_Code.INTERNAL, _Code.UNKNOWN)


@dataclass(frozen=True)
class Backoff:
    """How a broken stream is opened again.

    Attributes:
        attempts: How many times in a row, while nothing new arrives.
        first_delay: Seconds before the first attempt. It doubles, and up to a fifth is jitter.
        max_delay: The longest wait, in seconds.
    """

    attempts: int = 8
    first_delay: float = 0.1
    max_delay: float = 5.0


class Cursor:
    def __init__(self, request: RunTurnRequest, backoff: Backoff) -> None:
        self.ended = False
        self._request = request
        self._backoff = backoff
        self._sequence = 0
        self._accepted = False
        self._attempts = 0

    def next_request(self) -> RunTurnRequest | WatchTurnRequest:
        """Until the server has answered, it may not have the turn, so the turn is sent again."""
        if not self._accepted:
            return self._request
        return WatchTurnRequest(
            principal=self._request.principal,
            session_id=self._request.session_id,
            request_id=self._request.request_id,
            after_sequence=self._sequence,
        )

    def admit(self, event: TurnEvent) -> bool:
        """Whether the event is news to the reader. One of an unknown kind is."""
        self._accepted = True
        kind = event.WhichOneof("event")
        if kind == "heartbeat":
            self._attempts = 0
            return False
        if event.sequence <= self._sequence:
            return False
        self._attempts = 0
        self.ended = kind in ("turn_complete", "error")
        # The server withdraws the last event of a turn that is retried, so that is no place to
        # resume from.
        if not self.ended:
            self._sequence = event.sequence
        return True

    def delay_after(self, error: StillcartError | None) -> float:
        """Seconds to wait after a stream closed, with an error or without. Raises to give up."""
        if self.ended:
            return 0
        error = error or StillcartError(
            ERROR_REASON_DEPENDENCY_UNAVAILABLE,
            "The stream closed before the turn ended. Check the proxies on its way.",
        )
        if not _is_break(error) or self._attempts >= self._backoff.attempts:
            self._attempts = 0
            raise error
        delay: float = self._backoff.first_delay * 2**self._attempts
        self._attempts += 1
        return min(delay, self._backoff.max_delay) * random.uniform(0.8, 1)

    def rewind(self) -> None:
        """Sends the turn again. What was admitted before is still not admitted twice."""
        self.ended = self._accepted = False


def _is_break(error: StillcartError) -> bool:
    if error.code is _Code.UNAVAILABLE or error.reason == ERROR_REASON_DEPENDENCY_UNAVAILABLE:
        return True
    return error.reason == ERROR_REASON_UNSPECIFIED and error.code in _RESETS
