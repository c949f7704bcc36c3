"""How far behind a replica is, and what it takes on all the same."""

import asyncio
import logging
import math
import random
import time
from collections import Counter, deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from statistics import fmean

from role_services.api import telemetry
from role_services.peers.database import Database
from stillcart.common.v1.errors_pb2 import ERROR_REASON_TOO_MANY_TURNS
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)

TurnKey = tuple[str, str]
"""A session's id and a request's."""

# With fewer turns than this, lag has some other cause, and a refusal would not mend it.
FEW_TURNS = 32
# Unless calls are being refused already: on a starved core, even that many keep a flood waiting.
_FEW_IN_A_FLOOD = 8
_FLOOD_S = 2

# Each of these alone fills a replica.
_FULL_LOOP_LAG_S = 0.02
_FULL_DATABASE_WAIT_S = 0.5
_FULL_STARTING = 64
# gRPC hands over one call every few passes of the event loop, and the rest queue where nothing can
# see or refuse them. So the faster calls come, the less lag is too much: this is rate times lag.
_FULL_HANDOVER = 0.68
_ARRIVALS = 32

_ROOM_FOR_NEW = 0.6

_PROBE_EVERY_S = 0.02
_PROBES = 15
_DATABASE_PROBE_EVERY_S = 0.1
_REMEMBERED_TURNS = 4_096
_RETRY_S = (1, 4)
_LOG_EVERY_S = 10


class Lag:
    """How long work waits for the event loop, and for a database thread."""

    def __init__(self) -> None:
        self._delays = deque([0.0] * _PROBES, _PROBES)
        self._database_waited_s = 0.0
        self._database_asked_at = math.inf

    def loop_s(self) -> float:
        """Leaves out the two worst probes, so that a stall, however long, does not show."""
        return fmean(sorted(self._delays)[:-2])

    def database_s(self) -> float:
        return max(self._database_waited_s, time.monotonic() - self._database_asked_at)

    async def watch_loop(self) -> None:
        while True:
            due = time.monotonic() + _PROBE_EVERY_S
            await asyncio.sleep(_PROBE_EVERY_S)
            self._delays.append(max(0.0, time.monotonic() - due))

    async def probe_database(self, database: Database) -> None:
        self._database_asked_at = time.monotonic()
        # Turns report the database's failures. Here only the wait matters.
        with suppress(Exception):
            await database.run(lambda _: None)
        self._database_waited_s = time.monotonic() - self._database_asked_at
        self._database_asked_at = math.inf

    def forget_database(self) -> None:
        self._database_waited_s = 0.0


class LoadShedder:
    """Admits or refuses from what is in memory, so that a refusal costs next to nothing.

    `running` is a live view of this replica's turns, and `limit` is `max_concurrent_turns`.
    """

    def __init__(self, role: str, lag: Lag, running: Collection[TurnKey], limit: int) -> None:
        self._role = role
        self._lag = lag
        self._running = running
        self._limit = limit
        self._starting = Counter[TurnKey]()
        self._admitted: dict[TurnKey, None] = {}
        self._arrivals = deque([-math.inf], _ARRIVALS)
        self._flooded_until = -math.inf
        self._unlogged = 0
        self._logged_at = -math.inf
        telemetry.start_refusals_at_zero(role)

    async def watch(self, database: Database) -> None:
        """Keeps the database's wait fresh while it can matter, and publishes both lags."""
        while True:
            await asyncio.sleep(_DATABASE_PROBE_EVERY_S)
            if self._is_more_than_a_few(self._turns()):
                await self._lag.probe_database(database)
            else:
                self._lag.forget_database()
            telemetry.record_lag(self._role, self._lag.loop_s(), self._lag.database_s())

    def lag_from_load_s(self) -> float:
        return self._lag.loop_s() if self._is_more_than_a_few(len(self._running)) else 0

    def admit_session(self) -> None:
        self._check_room(is_under_way=False)

    @contextmanager
    def admitting(self, turn: TurnKey, *, has_session: bool) -> Iterator[None]:
        """Holds a turn's place until it is running, or raises."""
        if turn not in self._running and turn not in self._starting:
            if (turns := self._turns()) >= self._limit:
                raise self._refusal(
                    "limit",
                    f"This replica has {turns:,} turns running; the limit is {self._limit:,} "
                    "(max_concurrent_turns).",
                )
            # A conversation's first turn names no session, even when it is sent again to resume.
            self._check_room(is_under_way=has_session or turn in self._admitted)
            if not has_session:
                self._remember(turn)
        self._starting[turn] += 1
        try:
            yield
        finally:
            self._starting[turn] -= 1
            if not self._starting[turn]:
                del self._starting[turn]

    def _turns(self) -> int:
        return len(self._running) + sum(turn not in self._running for turn in self._starting)

    def _is_more_than_a_few(self, turns: int) -> bool:
        is_flooded = time.monotonic() < self._flooded_until
        return turns >= FEW_TURNS or (is_flooded and turns >= _FEW_IN_A_FLOOD)

    def _check_room(self, *, is_under_way: bool) -> None:
        self._arrivals.append(time.monotonic())
        if not self._is_more_than_a_few(turns := self._turns()):
            return
        if self._fullness() >= (1 if is_under_way else _ROOM_FOR_NEW):
            self._flooded_until = time.monotonic() + _FLOOD_S
            raise self._refusal(
                "under_way" if is_under_way else "new",
                f"This replica is behind with the {turns:,} turns that it has. "
                "Send the request again after the delay, or to another replica.",
            )

    def _fullness(self) -> float:
        loop_s = self._lag.loop_s()
        calls_a_second = _ARRIVALS / max(1e-6, self._arrivals[-1] - self._arrivals[0])
        behind = max(
            loop_s / _FULL_LOOP_LAG_S,
            loop_s * calls_a_second / _FULL_HANDOVER,
            self._lag.database_s() / _FULL_DATABASE_WAIT_S,
        )
        # A burst is in before any lag shows, so turns that are starting count as lag to come.
        return behind + len(self._starting) / _FULL_STARTING

    def _remember(self, turn: TurnKey) -> None:
        self._admitted[turn] = None
        if len(self._admitted) > _REMEMBERED_TURNS:
            del self._admitted[next(iter(self._admitted))]

    def _refusal(self, kind: telemetry.Refusal, message: str) -> StillcartError:
        telemetry.record_refusal(self._role, kind)
        self._unlogged += 1
        if (now := time.monotonic()) - self._logged_at >= _LOG_EVERY_S:
            log.warning(
                "Calls refused for load since the last such line: %d. Turns: %d of at most %d. "
                "Event loop lag: %.3f s. Database wait: %.3f s.",
                self._unlogged,
                self._turns(),
                self._limit,
                self._lag.loop_s(),
                self._lag.database_s(),
            )
            self._unlogged, self._logged_at = 0, now
        delay = timedelta(seconds=random.uniform(*_RETRY_S))
        return StillcartError(ERROR_REASON_TOO_MANY_TURNS, message, retry_after=delay)
