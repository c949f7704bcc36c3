"""People who use the shop through the Python client, and retry only as its errors tell them."""

import asyncio
import json
from dataclasses import dataclass, field

from stillcart import ChangeStatus, StillcartError
from tests.harness.shop import Events
from tests.mesh.model import blocks_of, message

ATTEMPTS = 40
ENDINGS = ("turn_complete", "error")


@dataclass
class Visitor:
    """A conversation, and all that its client saw. With `approvals`, the visitor is an operator.

    Attributes:
        turns: Each message's events, over all its attempts.
        transcripts: The stored blocks, as they were after each attempt.
        refusals: The retryable errors that calls raised.
    """

    session: object
    approvals: object = None
    turns: dict = field(default_factory=dict)
    transcripts: list = field(default_factory=list)
    refusals: list = field(default_factory=list)

    @property
    def name(self):
        return self.session.principal.id

    @property
    def errors(self):
        return [error for events in self.turns.values() for error in events.of("error")]

    async def visit(self, turns):
        for _ in range(turns):
            await self._take_turn()
            if self.approvals:
                await self._patiently(self._approve_all)

    async def _take_turn(self):
        said = message(len(self.turns) + 1, self.name)
        turn, events = self.session.run_turn(said), self.turns.setdefault(said, Events())

        async def read_on():
            async for event in turn:
                events.append(event)

        for attempt in range(1, ATTEMPTS):
            await self._patiently(read_on)
            assert events.kinds[-1] in ENDINGS and sum(map(events.kinds.count, ENDINGS)) == attempt
            stored = await self._patiently(self.session.transcript)
            self.transcripts.append(blocks_of(map(json.loads, stored)))
            if events.kinds[-1] == "turn_complete":
                return
            assert events.error.HasField("retry_after"), f"{said} failed for good: {events.error}"
            await asyncio.sleep(events.error.retry_after.ToTimedelta().total_seconds())
            turn.retry()
        raise AssertionError(f"{said} never completed: {events.error}")

    async def _approve_all(self):
        who = self.session.principal
        undecided = [ChangeStatus.CHANGE_STATUS_STAGED, ChangeStatus.CHANGE_STATUS_APPLYING]
        async for staged in self.approvals.list_changes(who, statuses=undecided):
            await self.approvals.approve(who, staged.change.id)

    async def _patiently(self, call):
        for _ in range(ATTEMPTS):
            try:
                return await call()
            except StillcartError as error:
                if not error.retryable:
                    raise
                self.refusals.append(error)
                await asyncio.sleep(error.retry_after.total_seconds())
        raise self.refusals[-1]
