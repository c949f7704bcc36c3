"""A running turn's record: its events and its history, in memory and in the database.

Events reach readers at once and the database with the turn's next step, so the cost of storing is
per round and not per delta. Readers follow one shared list at their own pace: a slow one holds up
nothing and costs nothing.
"""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncIterator, Callable, Sequence

from role_services.storage import turns
from role_services.storage.database import Database
from role_services.storage.turns import Claim, Step
from stillcart.agent.v1.events_pb2 import TurnEvent


class Journal:
    def __init__(self, database: Database, clock: Callable[[], float], claim: Claim) -> None:
        self._database = database
        self._clock = clock
        self._lease = claim.lease
        self._history = list(claim.history)
        self.trace = claim.trace
        self._events = list(claim.events)
        self._stored = len(self._events)
        self._sequence = claim.last_sequence
        self._closed = False
        self._grown = asyncio.Event()
        self._writing = asyncio.Lock()

    @property
    def history(self) -> Sequence[bytes]:
        """The messages as they are stored."""
        return self._history

    @property
    def events(self) -> Sequence[TurnEvent]:
        return self._events

    def emit(self, event: TurnEvent) -> None:
        self._events.append(self._numbered(event))
        self._wake()

    async def save(self, step: Step) -> None:
        """Stores a step. Once called it is stored, even if the caller is cancelled meanwhile.

        Raises:
            StillcartError: The turn was cancelled through another replica, or has lost its lease.
        """
        write = asyncio.create_task(self._write(step, None))
        # If the caller has gone, so has the need to hear that this failed: the ending will too.
        write.add_done_callback(lambda done: done.cancelled() or done.exception())
        if await asyncio.shield(write):
            raise turns.cancelled()

    async def end(self, ending: TurnEvent) -> None:
        """Readers see the ending only once the session is free for their next turn."""
        try:
            await self._write(Step(), self._numbered(ending))
            self._events.append(ending)
        finally:
            self._closed = True
            self._wake()

    async def follow(self, after: int, idle_s: float) -> AsyncIterator[TurnEvent | None]:
        """Yields events until the journal closes, and None after each `idle_s` without one."""
        position = bisect_right(self._events, after, key=lambda event: event.sequence)
        while position < len(self._events) or not self._closed:
            if position < len(self._events):
                yield self._events[position]
                position += 1
                continue
            try:
                async with asyncio.timeout(idle_s):
                    await self._grown.wait()
            except TimeoutError:
                yield None

    async def _write(self, step: Step, ending: TurnEvent | None) -> bool:
        async with self._writing:
            unstored = self._events[self._stored :]
            cancel = await self._database.run(
                turns.save, self._lease, step, unstored, ending, self._clock()
            )
            self._stored += len(unstored)
            for position, body in sorted(step.messages.items()):
                self._history[position : position + 1] = [body]
            self.trace = step.trace or self.trace
        return cancel

    def _numbered(self, event: TurnEvent) -> TurnEvent:
        self._sequence += 1
        event.sequence = self._sequence
        return event

    def _wake(self) -> None:
        self._grown.set()
        self._grown = asyncio.Event()
