"""A turn as an iterator of events. The cursor decides; these classes only read and wait."""

import asyncio
import time
from typing import TYPE_CHECKING, Self

import grpc

from stillcart.agent.v1.agent_pb2 import RunTurnRequest, WatchTurnRequest
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.cursor import Backoff, Cursor
from stillcart.errors import StillcartError
from stillcart.tracing import trace_metadata

if TYPE_CHECKING:
    from stillcart.agent.v1.agent_pb2_grpc import AgentServiceAsyncStub, AgentServiceStub


class Turn:
    """One turn's events, each once and in order, ending with `turn_complete` or `error`.

    The message is sent when the first event is asked for. Heartbeats are dropped and a broken
    stream is resumed. StillcartError is raised if the turn cannot start or the stream cannot be
    resumed; after that or any other interruption, iterating again carries on from the same place.
    """

    def __init__(self, stub: "AgentServiceStub", request: RunTurnRequest, backoff: Backoff) -> None:
        self.request_id = request.request_id
        self._stub = stub
        self._cursor = Cursor(request, backoff)
        self._stream: grpc._CallIterator[TurnEvent] | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> TurnEvent:
        while self._stream is not None or not self._cursor.ended:
            outcome = self._read()
            if not isinstance(outcome, TurnEvent):
                self.close()
                time.sleep(self._cursor.delay_after(outcome))
            elif self._cursor.admit(outcome):
                return outcome
        raise StopIteration

    def retry(self) -> Self:
        """After an `error` event with `retry_after`: iterate again, and the turn carries on."""
        self.close()
        self._cursor.rewind()
        return self

    def close(self) -> None:
        """Stops listening. The turn runs on: Session.cancel is what stops it."""
        if self._stream is not None:
            self._stream.cancel()
            self._stream = None

    def _read(self) -> TurnEvent | StillcartError | None:
        if self._stream is None:
            request = self._cursor.next_request()
            self._stream = (
                self._stub.WatchTurn(request, metadata=trace_metadata())
                if isinstance(request, WatchTurnRequest)
                else self._stub.RunTurn(request, metadata=trace_metadata())
            )
        try:
            return next(self._stream, None)
        except grpc.RpcError as error:
            return StillcartError.from_rpc_error(error)
        except BaseException:
            # A read that was interrupted may have swallowed an event.
            self.close()
            raise


class AsyncTurn:
    """Turn for asyncio. A read may be cancelled, as by a timeout, without losing an event."""

    def __init__(
        self, stub: "AgentServiceAsyncStub", request: RunTurnRequest, backoff: Backoff
    ) -> None:
        self.request_id = request.request_id
        self._stub = stub
        self._cursor = Cursor(request, backoff)
        self._stream: (
            grpc.aio.UnaryStreamCall[RunTurnRequest, TurnEvent]
            | grpc.aio.UnaryStreamCall[WatchTurnRequest, TurnEvent]
            | None
        ) = None

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> TurnEvent:
        while self._stream is not None or not self._cursor.ended:
            outcome = await self._read()
            if not isinstance(outcome, TurnEvent):
                self.close()
                await asyncio.sleep(self._cursor.delay_after(outcome))
            elif self._cursor.admit(outcome):
                return outcome
        raise StopAsyncIteration

    def retry(self) -> Self:
        """After an `error` event with `retry_after`: iterate again, and the turn carries on."""
        self.close()
        self._cursor.rewind()
        return self

    def close(self) -> None:
        """Stops listening. The turn runs on: AsyncSession.cancel is what stops it."""
        if self._stream is not None:
            self._stream.cancel()
            self._stream = None

    async def _read(self) -> TurnEvent | StillcartError | None:
        if self._stream is None:
            request = self._cursor.next_request()
            self._stream = (
                self._stub.WatchTurn(request, metadata=trace_metadata())
                if isinstance(request, WatchTurnRequest)
                else self._stub.RunTurn(request, metadata=trace_metadata())
            )
        try:
            event = await self._stream.read()
        except grpc.RpcError as error:
            return StillcartError.from_rpc_error(error)
        except BaseException:
            # A read that was interrupted may have swallowed an event.
            self.close()
            raise
        return event if isinstance(event, TurnEvent) else None
