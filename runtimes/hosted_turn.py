"""One turn of a hosted agent, followed to its end across broken streams.

The hosted stream replays nothing. So each new one is opened first, then the session's history is
read for what was missed, and an event that comes both ways is known by its id.
"""

import asyncio
import random
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

import anthropic
import httpx2
from anthropic.types.beta.sessions import (
    BetaManagedAgentsStreamSessionEvents as HostedEvent,
)

from runtimes.hosted import Answer, Relay
from stillcart import Backoff, StillcartError, Surroundings, TurnEvent
from stillcart.common.v1.errors_pb2 import ERROR_REASON_DEPENDENCY_UNAVAILABLE

_DEFAULT_BACKOFF = Backoff()


class HostedTurn:
    """Sends a message, relays the agent's calls, and yields each event once and in order.

    The events are the hosted session's, and a TurnEvent for each card and update. After an
    exception, iterating again carries on from the same place.
    """

    def __init__(
        self,
        client: anthropic.AsyncAnthropic,
        hosted_session_id: str,
        relay: Relay,
        text: str,
        *,
        surroundings: Surroundings | None = None,
        backoff: Backoff = _DEFAULT_BACKOFF,
    ) -> None:
        # The SDK would send an event again without looking whether it had arrived.
        self._events = client.with_options(max_retries=0).beta.sessions.events
        self._id = hosted_session_id
        self._relay = relay
        self._unsent_text: str | None = text
        self._surroundings = surroundings
        self._backoff = backoff
        self._message_id: str | None = None
        self._seen: set[str] = set()
        self._answered: set[str] = set()
        self._outbox: list[Answer] = []
        self._to_show: list[HostedEvent | TurnEvent] = []
        self._ended = False

    async def __aiter__(self) -> AsyncGenerator[HostedEvent | TurnEvent, None]:
        attempts = 0
        while True:
            cause = None
            try:
                async with aclosing(self._connection()) as shown:
                    async for event in shown:
                        attempts = 0
                        yield event
            except (anthropic.APIError, httpx2.TransportError) as error:
                if self._unsent_text is not None or not _passes(error):
                    raise
                cause = error
            if self._ended:
                return
            if attempts == self._backoff.attempts:
                raise StillcartError(
                    ERROR_REASON_DEPENDENCY_UNAVAILABLE,
                    "The hosted session's stream keeps closing before the turn ends.",
                ) from cause
            delay = min(self._backoff.first_delay * 2**attempts, self._backoff.max_delay)
            await asyncio.sleep(delay * random.uniform(0.8, 1))
            attempts += 1

    async def _connection(self) -> AsyncGenerator[HostedEvent | TurnEvent, None]:
        while self._to_show:
            yield self._to_show.pop(0)
        if self._ended:
            return
        async with await self._events.stream(self._id) as stream:
            missed = await self._begin()
            is_over = any(map(_ends_the_turn, missed))
            await self._deliver(is_over)
            while not self._ended:
                event = missed.pop(0) if missed else await anext(stream, None)
                if event is None:
                    return
                await self._take(event, is_over)
                await self._deliver(is_over)
                while self._to_show:
                    yield self._to_show.pop(0)

    async def _begin(self) -> list[HostedEvent]:
        """Sends the message the first time. After that, returns all that has followed it."""
        if self._unsent_text is not None:
            sent = await self._events.send(
                self._id,
                events=[
                    {
                        "type": "user.message",
                        "content": [{"type": "text", "text": self._unsent_text}],
                    }
                ],
            )
            self._unsent_text, self._message_id = None, sent.data[0].id if sent.data else None
            return []
        since = _from_message(
            [each async for each in self._events.list(self._id)], self._message_id
        )
        self._answered.update(
            each.custom_tool_use_id for each in since if each.type == "user.custom_tool_result"
        )
        return since

    async def _take(self, event: HostedEvent, is_over: bool) -> None:
        """A call is not run if it has a result, or if the turn ended without waiting for one."""
        if event.type == "event_start" or event.type == "event_delta":
            return
        if event.id not in self._seen:
            if not is_over and event.id not in self._answered:
                self._outbox += await self._relay.answer(event, self._surroundings)
            self._seen.add(event.id)
            self._to_show.append(event)
        self._ended = _ends_the_turn(event)

    async def _deliver(self, is_over: bool) -> None:
        while self._outbox:
            result = self._outbox[0].result
            if not is_over and result["custom_tool_use_id"] not in self._answered:
                await self._events.send(self._id, events=[result])
            self._to_show += self._outbox.pop(0).events


def _from_message(history: Sequence[HostedEvent], message_id: str | None) -> list[HostedEvent]:
    """The events from this message on, or from the last one if its id is not known."""
    starts = [
        position
        for position, event in enumerate(history)
        if event.type == "user.message" and message_id in (None, event.id)
    ]
    return list(history[starts[-1] :]) if starts else []


def _ends_the_turn(event: HostedEvent) -> bool:
    if event.type == "session.status_idle":
        return event.stop_reason.type != "requires_action"
    return event.type in ("session.status_terminated", "session.deleted")


def _passes(error: Exception) -> bool:
    """An error inside a stream has the status of that stream's response, 200."""
    if isinstance(error, anthropic.APIStatusError):
        return error.status_code in (200, 408, 429) or error.status_code >= 500
    return True
