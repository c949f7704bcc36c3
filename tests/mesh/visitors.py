"""People who use the shop through the Python client, and retry only as its errors tell them."""

import asyncio
import json
import random
import uuid
from collections import Counter
from dataclasses import dataclass, field

from stillcart import ChangeStatus, ErrorReason, StillcartError
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_OK
from tests.harness.shop import Events
from tests.mesh.model import PRESSED, Model, blocks_of, message

ATTEMPTS = 60
ENDINGS = ("turn_complete", "error")
CANCELS, PRESSES = 0.1, 0.2  # The shares of a shopper's turns that have one.


@dataclass
class Turn:
    """A message, and its events over all its attempts.

    Attributes:
        kills: How often an agent's replica was killed while it was under way.
        calls: What the simulator was sent for it.
    """

    number: int
    said: str
    request_id: str = field(default_factory=lambda: uuid.uuid4().hex)
    events: Events = field(default_factory=Events)
    kills: int = 0
    calls: list = field(default_factory=list)

    @property
    def was_cancelled(self):
        return self.events[-1].error.reason == ErrorReason.ERROR_REASON_TURN_CANCELLED


@dataclass
class Visitor:
    """A conversation, and all that its client saw. With `approvals`, the visitor is an operator.

    Attributes:
        tally: Counts what happens to all visitors, such as each error's reason.
        running: The turn that is under way.
        transcripts: The stored blocks, as they were after each attempt.
    """

    session: object
    fingerprint: str
    model: Model
    chance: random.Random
    tally: Counter
    approvals: object = None
    turns: list = field(default_factory=list)
    running: Turn | None = None
    presses: int = 0
    transcripts: list = field(default_factory=list)

    @property
    def name(self):
        return self.session.principal.id

    @property
    def role(self):
        return "merchant" if self.approvals else "shopping"

    async def take_turn(self, *, plain):
        """Unless the turn is `plain`, a shopper may cancel it, or press a button beside it."""
        number = len(self.turns) + 1
        self.turns.append(turn := Turn(number, message(number, self.name)))
        cancels, presses, stalls = (self.chance.random() < odds for odds in (CANCELS, PRESSES, 0.5))
        events_before_cancel = self.chance.randint(1, 6 if stalls else 16)
        far_enough, plain = asyncio.Event(), plain or self.approvals
        async with asyncio.TaskGroup() as group:
            if presses and not plain:
                group.create_task(self._press())
            if cancels and not plain:
                if stalls:  # Then the cancel is in time. Otherwise it races the ending.
                    self.model.stalls[turn.said] = asyncio.Event()
                group.create_task(self._cancel(turn, far_enough))
            self.running = turn
            await self._see_through(turn, events_before_cancel, far_enough)
            self.running = None
            far_enough.set()
        if self.approvals:
            await patiently(self._approve_own, self.tally)

    async def _see_through(self, turn, enough, far_enough):
        stream, events = self.session.run_turn(turn.said, request_id=turn.request_id), turn.events

        async def read_on():
            async for event in stream:
                events.append(event)
                if len(events) >= enough:
                    far_enough.set()

        for attempt in range(1, ATTEMPTS):
            await patiently(read_on, self.tally)
            assert events.kinds[-1] in ENDINGS and sum(map(events.kinds.count, ENDINGS)) == attempt
            stored = await patiently(self.session.transcript, self.tally)
            self.transcripts.append(blocks_of(map(json.loads, stored)))
            if events.kinds[-1] == "turn_complete" or turn.was_cancelled:
                return
            error = events.error
            assert error.HasField("retry_after"), f"{turn.said} failed for good: {error}"
            self.tally[self.role, error.reason] += 1
            await asyncio.sleep(error.retry_after.ToTimedelta().total_seconds())
            stream.retry()
        raise AssertionError(f"{turn.said} never completed: {events.error}")

    async def _cancel(self, turn, far_enough):
        await far_enough.wait()
        await patiently(lambda: self.session.cancel(turn.request_id), self.tally)
        if stall := self.model.stalls.pop(turn.said, None):
            stall.set()

    async def _press(self):
        await self._press_until_it_works("get_product_details")
        await self._press_until_it_works("add_to_cart")
        self.presses += 1

    async def _press_until_it_works(self, tool):
        request_id = uuid.uuid4().hex

        def press():
            return self.session.call_tool(tool, {"product_id": PRESSED}, request_id=request_id)

        for _ in range(ATTEMPTS):
            response = await patiently(press, self.tally)
            if response.result.status == TOOL_STATUS_OK:
                return
            await asyncio.sleep(0.5)
        raise AssertionError(f"{self.name} could not press {tool}: {response.content}")

    async def _approve_own(self):
        who = self.session.principal
        undecided = [ChangeStatus.CHANGE_STATUS_STAGED, ChangeStatus.CHANGE_STATUS_APPLYING]
        async for staged in self.approvals.list_changes(who, statuses=undecided):
            if staged.staged_by == who.id:
                await self.approvals.approve(who, staged.change.id)


async def patiently(call, tally):
    for attempt in range(1, ATTEMPTS + 1):
        try:
            return await call()
        except StillcartError as error:
            if not error.retryable or attempt == ATTEMPTS:
                raise
            tally["refusals"] += 1
            await asyncio.sleep(error.retry_after.total_seconds())
    return None
