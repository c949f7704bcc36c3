"""Starts, follows and stops turns. A turn is a task of its own, so it outlives any stream."""

import asyncio
import hashlib
import logging
import time
from collections.abc import AsyncIterator, Collection, Coroutine, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from role_services.agent.agent import Agent
from role_services.common import telemetry
from role_services.peers.database import Outage
from role_services.rounds import history
from role_services.storage import turns
from role_services.storage.sessions import Session
from role_services.storage.turns import Claim, Lease
from role_services.tools.outcome import UNKNOWN
from role_services.turns.journal import Journal
from role_services.turns.loop import Turn
from service_kit.error_mapping import as_stillcart_error
from stillcart.agent.v1.agent_pb2 import RunTurnRequest
from stillcart.agent.v1.events_pb2 import Heartbeat, RoundRestarted, ToolCall, TurnEvent
from stillcart.common.v1.errors_pb2 import ERROR_REASON_DRAINING
from stillcart.errors import StillcartError

T = TypeVar("T")

log = logging.getLogger(__name__)

HEARTBEAT_S = 1.0
_RENEW_S = turns.LEASE_S / 5
_POLL_S = 0.1
_ENDINGS_S = 5
_AFTERWORK_S = 2


@dataclass
class _Running:
    lease: Lease
    journal: Journal
    stop: asyncio.Future[StillcartError] = field(default_factory=asyncio.Future)
    unstored: StillcartError | None = None
    """What its readers are told if its ending did not reach the database."""

    def halt(self, why: StillcartError) -> None:
        if not self.stop.done():
            self.stop.set_result(why)


class TurnRunner:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._running: dict[tuple[str, str], _Running] = {}
        self._claiming = 0
        self._draining = False
        self._grace_is_over = False
        self._tasks: set[asyncio.Task[object]] = set()
        self._afterwork: set[asyncio.Task[None]] = set()

    @property
    def running(self) -> Collection[tuple[str, str]]:
        """A live view of the session and request id of each turn that runs here."""
        return self._running.keys()

    async def start(self, session: Session, request: RunTurnRequest) -> None:
        """Sees to it that the turn has run or is running, here or on another replica."""
        # Shielded: a caller who hangs up half way must not leave a lease with no turn behind it.
        await asyncio.shield(self._spawn(self._start(session, request)))

    async def follow(
        self, session_id: str, request_id: str, after: int
    ) -> AsyncIterator[TurnEvent]:
        """A turn's events after a sequence number, with a heartbeat whenever they pause."""
        sent_at = time.monotonic()
        while True:
            if running := self._running.get((session_id, request_id)):
                async for live in running.journal.follow(after, HEARTBEAT_S):
                    event = live or TurnEvent(sequence=after, heartbeat=Heartbeat())
                    after = event.sequence
                    yield event
                    if event.WhichOneof("event") in ("turn_complete", "error"):
                        return
                if running.unstored:
                    raise running.unstored
            stored, ended = await self._agent.database.run(
                turns.read_events, session_id, request_id, after, self._agent.clock()
            )
            if not stored and time.monotonic() - sent_at >= HEARTBEAT_S:
                stored = [TurnEvent(sequence=after, heartbeat=Heartbeat())]
            for event in stored:
                after, sent_at = event.sequence, time.monotonic()
                yield event
            if ended:
                return
            await asyncio.sleep(_POLL_S)

    async def cancel(self, session_id: str, request_id: str) -> bool:
        """Stops the turn and waits until the session is free. False if it was not running."""
        database, clock = self._agent.database, self._agent.clock
        lease = await database.run_removal(turns.request_cancel, session_id, request_id, clock())
        if lease is None:
            return False
        while await database.run(turns.is_held, lease, clock()):
            if running := self._running.get((session_id, lease.request_id)):
                running.halt(turns.cancelled())
            await asyncio.sleep(_POLL_S / 5)
        return True

    def obey_controls(self) -> None:
        for running in self._running.values():
            if stop := self._agent.switchboard.stops_turns(running.journal.fingerprint):
                running.halt(stop)

    async def drain(self, grace_s: float) -> None:
        """Refuses new turns and lets the others finish. Any that is left ends retryably."""
        self._draining = True
        await self._wait_for_tasks(grace_s)
        self._grace_is_over = True
        for running in self._running.values():
            running.halt(turns.interrupted())
        await self._wait_for_tasks(_ENDINGS_S)
        if self._tasks:
            log.warning("%d turns are left to end when their leases run out", len(self._tasks))
        for running in self._running.values():
            running.unstored = turns.interrupted()
            running.journal.close()
        for stuck in self._tasks:
            stuck.cancel()
        if self._afterwork:
            _, late = await asyncio.wait(self._afterwork, timeout=min(grace_s, _AFTERWORK_S))
            for task in late:
                task.cancel()

    async def _wait_for_tasks(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._tasks and (left := deadline - time.monotonic()) > 0:
            await asyncio.wait(self._tasks, timeout=left)

    async def _start(self, session: Session, request: RunTurnRequest) -> None:
        agent = self._agent
        if self._draining:
            raise StillcartError(
                ERROR_REASON_DRAINING, "This replica is shutting down. Send the request again."
            )
        here = len(self._running) + self._claiming
        self._claiming += 1
        try:
            bundle = await agent.bundle_for_a_new_turn(session)
            admission = agent.admission(bundle, request.quota_key)
            bid = turns.Bid(
                session,
                request.request_id,
                digest=hashlib.sha256(request.message.encode()).hexdigest(),
                move_to=bundle.fingerprint,
                on_fallback=bundle.deployment.is_fallback,
                opening=partial(admission.opening, request.message),
                on_move=history.without_loaded_skills,
                admit=partial(admission.turn, here),
            )
            claim = await agent.database.run(turns.claim, bid, agent.clock())
        finally:
            self._claiming -= 1
        if claim is not None:
            running = _Running(claim.lease, Journal(agent.database, agent.clock, claim))
            self._running[session.id, request.request_id] = running
            if self._grace_is_over:
                running.halt(turns.interrupted())
            pinned = replace(session, fingerprint=claim.fingerprint)
            turn = self._supervise(running, self._play(running.journal, pinned, claim, request))
            self._spawn(
                telemetry.observe_turn(agent.role.name, claim.fingerprint, running.journal, turn)
            )

    async def _supervise(self, running: _Running, turn: Coroutine[None, None, TurnEvent]) -> None:
        """Runs the turn to its one ending, and keeps its lease meanwhile."""
        agent, play = self._agent, asyncio.create_task(turn)
        either: list[asyncio.Future[TurnEvent] | asyncio.Future[StillcartError]]
        either = [play, running.stop]
        renewing = asyncio.create_task(self._keep_lease(running))
        try:
            await asyncio.wait(either, return_when="FIRST_COMPLETED")
        finally:
            renewing.cancel()
            play.cancel()
        await asyncio.wait([play])
        ending = turns.error_event(running.stop.result()) if play.cancelled() else play.result()
        key = (running.lease.session_id, running.lease.request_id)
        try:
            await running.journal.end(ending, agent.role.name)
        except Exception as error:
            # The lease runs out, and whoever looks at the session next closes the turn.
            log.warning("A turn's ending was not stored: %s", as_stillcart_error(error, "Storing"))
            running.unstored = error if isinstance(error, Outage) else None
        finally:
            if self._running.get(key) is running:
                del self._running[key]

    async def _play(
        self, journal: Journal, session: Session, claim: Claim, request: RunTurnRequest
    ) -> TurnEvent:
        agent = self._agent
        try:
            if stop := agent.switchboard.stops_turns(claim.fingerprint):
                raise stop
            for call in _unanswered_calls(claim.events):
                journal.emit(TurnEvent(tool_result=UNKNOWN.result(call.call_id, call.tool)))
            if claim.resumed and not claim.stop_reason:
                journal.emit(TurnEvent(round_restarted=RoundRestarted(round=claim.rounds + 1)))
            env = agent.env(session, await agent.bundle(session), request, claim.provenance)
            complete = await Turn(agent, env, claim, journal).run(request.message)
        except Exception as error:
            return turns.error_event(as_stillcart_error(error, "The turn"))
        if complete.stop_reason != "refusal":
            extraction = asyncio.create_task(agent.memory.extract(env, request.message))
            self._afterwork.add(extraction)
            extraction.add_done_callback(self._afterwork.discard)
        return TurnEvent(turn_complete=complete)

    async def _keep_lease(self, running: _Running) -> None:
        """A database that is away costs the turn nothing until the lease has run out."""
        journal = running.journal
        while not running.stop.done():
            await asyncio.sleep(_RENEW_S)
            try:
                async with asyncio.timeout(max(journal.lease_left_s, _RENEW_S)):
                    if await journal.renew():
                        running.halt(turns.cancelled())
            except (Outage, TimeoutError):
                if journal.lease_left_s <= 0:
                    running.halt(Outage("it was away until the turn's lease ran out"))
            except Exception as error:
                running.halt(as_stillcart_error(error, "Renewing the turn's lease"))

    def _spawn(self, work: Coroutine[object, object, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _unanswered_calls(events: Sequence[TurnEvent]) -> list[ToolCall]:
    """Calls that were under way when a turn was cut off, whose labels a client still shows."""
    answered = {event.tool_result.call_id for event in events if event.HasField("tool_result")}
    calls = (event.tool_call for event in events if event.HasField("tool_call"))
    return [call for call in calls if call.call_id not in answered]
