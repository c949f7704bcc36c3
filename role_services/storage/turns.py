"""Turns, and the lease that lets one run in a session at a time.

Every write of a running turn first checks its lease, in the same transaction, so a process that
has lost the lease cannot write. A lease that has run out is noticed by whoever next looks at the
session, who closes that turn with a retryable error.
"""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

import msgspec
import sqlalchemy as sa

from role_services.model.misses import CacheTrace
from role_services.storage import events, sessions
from role_services.storage import tables as t
from role_services.storage.statements import having, lock_name, matching
from service_kit.errors import not_found
from stillcart.agent.v1.events_pb2 import TurnError, TurnEvent, TurnStarted
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError

LEASE_S = 15

# A dead process may have streamed events that it never stored. Its successor's numbers start
# well past them, so that a client that resumes misses nothing.
_SEQUENCE_LEAP = 1_000_000

_LOCKED_SESSION = t.sessions.select().where(matching(t.sessions, "id")).with_for_update()
_UPDATE_LEASED = (
    t.sessions.update()
    .where(matching(t.sessions, "id", "lease"))
    .returning(t.sessions.c.cancel_requested)
)
_COUNTS = sa.select(
    sa.select(sa.func.count())
    .where(matching(t.sessions, "principal_id", "principal_kind", "role"))
    .where(t.sessions.c.lease.is_not(None), t.sessions.c.lease_expires_at >= sa.bindparam("now"))
    .scalar_subquery(),
    sa.select(sa.func.count()).where(matching(t.turns, "session_id")).scalar_subquery(),
)
_TURN = t.turns.select().where(matching(t.turns, "session_id", "request_id"))
_UPDATE_TURN = t.turns.update().where(matching(t.turns, "session_id", "request_id"))
_ADD_TURN = t.turns.insert().returning(t.turns)


@dataclass(frozen=True)
class Lease:
    session_id: str
    request_id: str
    token: str


@dataclass(frozen=True)
class Standing:
    """What decides whether a turn may start. `running` is the principal's, on every replica."""

    resumes: bool
    running: int
    turns_so_far: int


@dataclass(frozen=True)
class Bid:
    """A request to run a turn.

    Attributes:
        move_to: The bundle for a new turn, if the session is still on the one that the caller saw.
        on_fallback: Whether that bundle is one for the fallback model.
        opening: The writes that put a new turn's message after a history.
        on_move: The writes that a history needs when its session moves.
        admit: Raises if the turn may not run.
        token: That of the lease, by which a claim that is run again knows its own.
    """

    session: sessions.Session
    request_id: str
    digest: str
    move_to: str
    on_fallback: bool
    opening: Callable[[Sequence[bytes]], Mapping[int, bytes]]
    on_move: Callable[[Sequence[bytes]], Mapping[int, bytes]]
    admit: Callable[[sa.Connection, Standing], None]
    token: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass(frozen=True)
class Claim:
    """The right to run a turn, and all that is stored of it and its session."""

    lease: Lease
    expires_at: float
    resumed: bool
    position: int
    rounds: int
    stop_reason: str
    last_sequence: int
    events: Sequence[TurnEvent]
    history: Sequence[bytes]
    provenance: set[sessions.SeenId]
    notices: Mapping[int, bytes]
    fingerprint: str
    trace: CacheTrace


@dataclass(frozen=True)
class Step:
    """What a turn stores in one transaction. A field that is None stays as it is."""

    messages: Mapping[int, bytes] = field(default_factory=dict)
    seen: Collection[sessions.SeenId] = ()
    notices_told: Collection[int] = ()
    notices_added: Sequence[bytes] = ()
    fingerprint: str | None = None
    trace: CacheTrace | None = None
    rounds: int | None = None
    stop_reason: str | None = None


def claim(db: sa.Connection, bid: Bid, now: float) -> Claim | None:
    """Takes the session for a turn. None if that turn is running or has had its say."""
    session_id, request_id = bid.session.id, bid.request_id
    state = settled_session(db, session_id, now)
    owner = bid.session.principal
    if (state.principal_kind, state.principal_id) != (owner.kind, owner.id):
        raise sessions.no_such_session()  # A customer has claimed it meanwhile.
    earlier = _find(db, session_id, request_id)
    lease = Lease(session_id, request_id, bid.token)
    fingerprint, trace = state.fingerprint, msgspec.json.decode(state.trace, type=CacheTrace)
    if earlier is not None:
        if state.lease == lease.token:
            emitted = events.read(db, session_id, request_id)
            history = sessions.read_history(db, session_id)
            return _claimed(db, lease, earlier, emitted, history, fingerprint, trace, now)
        sessions.check_same_request(earlier.digest, bid.digest)
        is_newest = state.request_id == request_id
        if not (is_newest and _may_resume(earlier, now)) or state.cancel_requested:
            return None
    elif state.lease is not None:
        raise busy()
    lock_name(db, "turns", state.role, owner.kind, owner.id)
    whose = having(principal_id=owner.id, principal_kind=owner.kind, role=state.role)
    running, so_far = db.execute(
        _COUNTS, whose | having(session_id=session_id) | {"now": now}
    ).one()
    bid.admit(db, Standing(earlier is not None, running, so_far))

    history = sessions.read_history(db, session_id)
    if earlier is None:
        started = TurnStarted(session_id=session_id, request_id=request_id)
        if fingerprint == bid.session.fingerprint != bid.move_to:
            started.moved_from, fingerprint, trace = fingerprint, bid.move_to, trace.moved()
        started.fingerprint, started.on_fallback = fingerprint, bid.on_fallback
        emitted = [TurnEvent(sequence=1, turn_started=started)]
        events.add(db, session_id, request_id, emitted, now)
        turn, history = _begin(db, bid, history, bool(started.moved_from), now)
    else:
        _update_turn(db, lease, ending=None, ended_at=None)
        turn, emitted = earlier, events.read(db, session_id, request_id)
    taken = {"lease": lease.token, "lease_expires_at": now + LEASE_S, "cancel_requested": False}
    pinned = {"fingerprint": fingerprint, "trace": msgspec.json.encode(trace)}
    sessions.update(db, session_id, request_id=request_id, active_at=now, **taken, **pinned)
    return _claimed(db, lease, turn, emitted, history, fingerprint, trace, now)


def _claimed(
    db: sa.Connection,
    lease: Lease,
    turn: sa.Row[Any],
    emitted: Sequence[TurnEvent],
    history: Sequence[bytes],
    fingerprint: str,
    trace: CacheTrace,
    now: float,
) -> Claim:
    session_id = lease.session_id
    return Claim(
        lease=lease,
        expires_at=now + LEASE_S,
        resumed=turn.last_sequence > 1,  # An earlier run's ending took a number.
        position=turn.position,
        rounds=turn.rounds,
        stop_reason=turn.stop_reason,
        last_sequence=turn.last_sequence,
        events=emitted,
        history=history,
        provenance=sessions.read_provenance(db, session_id),
        notices=sessions.read_notices(db, session_id),
        fingerprint=fingerprint,
        trace=trace,
    )


def _begin(
    db: sa.Connection, bid: Bid, history: list[bytes], moves: bool, now: float
) -> tuple[sa.Row[Any], list[bytes]]:
    """Stores a new turn with its message. Returns its row and the new history."""
    key = {"session_id": bid.session.id, "request_id": bid.request_id}
    opened = dict(bid.on_move(history) if moves else {})
    opened |= bid.opening(with_writes(history, opened))
    sessions.write_history(db, bid.session.id, opened)
    row = {"digest": bid.digest, "position": len(history), "started_at": now, "last_sequence": 1}
    return db.execute(_ADD_TURN, key | row).one(), with_writes(history, opened)


def with_writes(history: Sequence[bytes], writes: Mapping[int, bytes]) -> list[bytes]:
    """The history as it is once each message has been put at its position."""
    written = list(history)
    for position, body in sorted(writes.items()):
        written[position : position + 1] = [body]
    return written


def renew(db: sa.Connection, lease: Lease, now: float) -> bool:
    """Extends the lease, and says whether someone has asked for the turn to be cancelled."""
    return _update_leased(db, lease, {"lease_expires_at": now + LEASE_S})


def _update_leased(db: sa.Connection, lease: Lease, changes: Mapping[str, object]) -> bool:
    key = having(id=lease.session_id, lease=lease.token)
    cancel = db.scalar(_UPDATE_LEASED, {**key, **changes})
    if cancel is None:
        raise interrupted()
    return bool(cancel)


def save(
    db: sa.Connection,
    lease: Lease,
    step: Step,
    new_events: Sequence[TurnEvent],
    ending: TurnEvent | None,
    now: float,
) -> bool:
    """Stores a step and its events, and answers like `renew`. An ending frees the session."""
    changes = _given(
        trace=step.trace and msgspec.json.encode(step.trace), fingerprint=step.fingerprint
    )
    changes |= {"lease": None} if ending else {"lease_expires_at": now + LEASE_S}
    try:
        cancel = _update_leased(db, lease, changes)
    except StillcartError:
        if ending is not None and _has_ended_with(db, lease, ending):
            return False  # It was this very transaction, run before, that freed the session.
        raise
    sessions.write_history(db, lease.session_id, step.messages)
    sessions.add_provenance(db, lease.session_id, step.seen)
    sessions.drop_notices(db, lease.session_id, step.notices_told)
    sessions.put_notices(db, lease.session_id, step.notices_added)
    progress = _given(rounds=step.rounds, stop_reason=step.stop_reason)
    if new_events:
        events.add(db, lease.session_id, lease.request_id, new_events, now)
        progress["last_sequence"] = new_events[-1].sequence
    if ending is not None:
        body = ending.SerializeToString()
        progress |= {"ending": body, "last_sequence": ending.sequence, "ended_at": now}
    if progress:
        _update_turn(db, lease, **progress)
    return cancel


def _has_ended_with(db: sa.Connection, lease: Lease, ending: TurnEvent) -> bool:
    turn = _find(db, lease.session_id, lease.request_id)
    return turn is not None and turn.ending == ending.SerializeToString()


def read_events(
    db: sa.Connection, session_id: str, request_id: str, after: int, now: float
) -> tuple[list[TurnEvent], bool]:
    """A turn's stored events after a sequence number, and whether the turn has ended."""
    settled_session(db, session_id, now)
    turn = _find(db, session_id, request_id)
    if turn is None:
        raise not_found("This session has no turn with that request_id.")
    if _expired(turn, now):
        raise StillcartError(
            reasons.ERROR_REASON_EVENTS_EXPIRED,
            f"The turn ended over {events.KEPT_S // 60} minutes ago and its events are gone. "
            "GetTranscript has the conversation.",
        )
    found = events.read(db, session_id, request_id, after)
    if turn.ending is not None and turn.last_sequence > after:
        found.append(TurnEvent.FromString(turn.ending))
    return found, turn.ending is not None


def stop_reasons(db: sa.Connection, session_id: str) -> dict[int, str]:
    """Each turn's, by its message's position and in order. It is empty if the turn failed."""
    query = sa.select(t.turns.c.position, t.turns.c.stop_reason).filter_by(session_id=session_id)
    return {row.position: row.stop_reason for row in db.execute(query.order_by("position"))}


def request_cancel(db: sa.Connection, session_id: str, request_id: str, now: float) -> Lease | None:
    """Asks the running turn, wherever it runs, to stop. An empty `request_id` means any."""
    session = settled_session(db, session_id, now)
    if session.lease is None or request_id not in ("", session.request_id):
        return None
    sessions.update(db, session_id, cancel_requested=True)
    return Lease(session_id, session.request_id, session.lease)


def is_held(db: sa.Connection, lease: Lease, now: float) -> bool:
    return bool(settled_session(db, lease.session_id, now).lease == lease.token)


def busy() -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_SESSION_BUSY,
        "Another turn is running in this session. Wait for it to end, or call CancelTurn.",
    )


def interrupted() -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_TURN_INTERRUPTED,
        "The replica that ran this turn stopped. Send the same request again to carry on.",
        retry_after=timedelta(seconds=1),
    )


def cancelled() -> StillcartError:
    return StillcartError(reasons.ERROR_REASON_TURN_CANCELLED, "The turn was cancelled.")


def error_event(error: StillcartError) -> TurnEvent:
    event = TurnEvent(error=TurnError(reason=error.reason, message=error.message))
    if error.retry_after is not None:
        event.error.retry_after.FromTimedelta(error.retry_after)
    return event


def settled_session(db: sa.Connection, session_id: str, now: float) -> sa.Row[Any]:
    """The session's row, after closing a turn whose process has died."""
    session = db.execute(_LOCKED_SESSION, having(id=session_id)).one_or_none()
    if session is None:
        raise sessions.no_such_session()
    if session.lease is None or session.lease_expires_at >= now:
        return session
    key = {"session_id": session_id, "request_id": session.request_id}
    last = db.execute(sa.select(t.turns.c.last_sequence).filter_by(**key)).scalar_one()
    ending = error_event(cancelled() if session.cancel_requested else interrupted())
    ending.sequence = last + _SEQUENCE_LEAP
    lease = Lease(session_id, session.request_id, session.lease)
    save(db, lease, Step(), (), ending, session.lease_expires_at)
    return db.execute(_LOCKED_SESSION, having(id=session_id)).one()


def _find(db: sa.Connection, session_id: str, request_id: str) -> sa.Row[Any] | None:
    return db.execute(_TURN, having(session_id=session_id, request_id=request_id)).one_or_none()


def _update_turn(db: sa.Connection, lease: Lease, **values: object) -> None:
    key = having(session_id=lease.session_id, request_id=lease.request_id)
    db.execute(_UPDATE_TURN, key | values)


def _may_resume(turn: sa.Row[Any], now: float) -> bool:
    if turn.ending is None or _expired(turn, now):
        return False
    return TurnEvent.FromString(turn.ending).error.HasField("retry_after")


def _expired(turn: sa.Row[Any], now: float) -> bool:
    return turn.ended_at is not None and turn.ended_at < now - events.KEPT_S


def _given(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None}
