"""The soak's traffic: a number of seats, in each of which one short session follows another."""

import asyncio
import itertools
import random
from collections import Counter
from contextlib import asynccontextmanager

from stillcart import ErrorReason, guest, operator
from stillcart.store.v1.storefront_pb2 import AddCartLineRequest
from tests.mesh.model import MESSAGE, SESSION_TURNS, blocks_of
from tests.mesh.processes import until
from tests.mesh.visitors import Visitor, patiently

ROLES = ("shopping", "merchant")


class Crowd:
    """`shares` has the number of turns in each spell of traffic.

    Attributes:
        releases: The releases on which a new session may begin, as fingerprints by role.
        moved: The shoppers whose carts were written by more than one replica.
    """

    def __init__(self, cluster, simulator, model, agents, approvals, audit, seats, shares, seed):
        self.cluster, self.model, self.tally = cluster, model, audit.tally
        self.chance = random.Random(seed)
        self.releases = []
        self.moved = set()
        self._simulator, self._agents, self._approvals = simulator, agents, approvals
        self._audit, self._shares, self._seed = audit, iter(shares), seed
        self._seats = [None] * seats
        self._visits = [itertools.count() for _ in range(seats)]
        self._left = 0
        self._first_served_by = {}

    @asynccontextmanager
    async def traffic(self, *, held=False, plain_start=False):
        """Plays the next share of turns, at least one in each seat. The block ends when they have.

        It begins once they are under way. With `held`, that is when everyone is in mid-reply, and
        it must release the model. With that or `plain_start`, no first turn has a cancel or press.
        """
        seats, calls = len(self._seats), self._simulator.calls
        self._left = next(self._shares) - seats
        if held:
            self.model.hold()
        async with asyncio.TaskGroup() as group:
            for seat in range(seats):
                group.create_task(self._occupy(seat, plain=held or plain_start))
            if held:
                await until(lambda: len(self.model.held) == seats, "held replies")
            else:
                before = self.tally["requests"]
                await until(
                    lambda: self.tally["requests"] + len(calls) - before >= seats // 2, "requests"
                )
            yield
        self._count_store_calls()

    async def leave(self):
        for seat, visitor in enumerate(self._seats):
            if visitor:
                await self._vacate(seat)

    def running_turns(self):
        return [(each, each.running) for each in self._seats if each and each.running]

    def note_a_kill(self):
        for _, turn in self.running_turns():
            turn.kills += 1

    def interruptions(self):
        """How many there have been in each role."""
        reason = ErrorReason.ERROR_REASON_TURN_INTERRUPTED
        return Counter({role: self.tally[role, reason] for role in ROLES})

    async def _occupy(self, seat, *, plain):
        while True:
            visitor = self._seats[seat] = self._seats[seat] or await self._admit(seat)
            await visitor.take_turn(plain=plain)
            self._file_calls()
            if len(visitor.turns) == SESSION_TURNS:
                await self._vacate(seat)
            if not self._left:
                return
            self._left, plain = self._left - 1, False

    async def _admit(self, seat):
        name, is_operator = f"{seat}-{next(self._visits[seat])}", seat % 8 == 0
        who = operator(f"operator-{name}") if is_operator else guest(f"shopper-{name}")
        role, allowed = ROLES[is_operator], self.releases
        session = await patiently(lambda: self._agents[role].start_session(who), self.tally)
        assert session.fingerprint in [release[role] for release in allowed]
        chance = random.Random(f"{self._seed} {name}")
        approvals = self._approvals if is_operator else None
        return Visitor(session, session.fingerprint, self.model, chance, self.tally, approvals)

    async def _vacate(self, seat):
        visitor, self._seats[seat] = self._seats[seat], None
        await self._audit.close(visitor)

    def _file_calls(self):
        """Moves the simulator's records to their turns, so that they go when a session does."""
        turns = {turn.said: turn for each in self._seats if each for turn in each.turns}
        for call in self._simulator.calls:
            assert call.status == 200 or call.faulted, f"A request got {call.status}: {call.error}"
            texts = (block.get("text", "") for block in blocks_of(call.request["messages"])[::-1])
            turns[next(filter(MESSAGE.fullmatch, texts))].calls.append(call)
        self.tally["requests"] += len(self._simulator.calls)
        self._simulator.calls.clear()

    def _count_store_calls(self):
        for replica, requests in self.cluster.calls("shopping", "AddCartLine").items():
            for request in map(AddCartLineRequest.FromString, requests):
                first = self._first_served_by.setdefault(request.context.principal.id, replica)
                if first is not replica:
                    self.moved.add(request.context.principal.id)
        self.tally["sendings"] += sum(
            map(len, self.cluster.calls("merchant", "ApplyChange").values())
        )
        self.cluster.forget_calls()
