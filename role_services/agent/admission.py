"""The reasons to refuse a session, a turn or a button before it starts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from role_services.agent.controls import ActiveControls
from role_services.model import budget
from role_services.peers.assembler import Bundle
from role_services.storage import allowances
from service_kit.errors import check_limit
from service_kit.settings import AgentSettings
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError


@dataclass(frozen=True)
class Admission:
    """The checks run inside the transaction that would store the request."""

    role: str
    settings: AgentSettings
    controls: ActiveControls

    def check_session(
        self, db: sa.Connection, bundle: Bundle, quota_key: str, now: float, overloaded: bool
    ) -> None:
        if stop := self.controls.stops_sessions(bundle.fingerprint):
            raise stop
        if overloaded:
            raise StillcartError(
                reasons.ERROR_REASON_MODEL_UNAVAILABLE,
                "The model is overloaded, and conversations under way come first.",
                retry_after=timedelta(seconds=10),
            )
        budget.check(db, bundle.deployment, self.settings, now)
        self._check_quota(db, "sessions", quota_key, now)

    def check_turn(self, db: sa.Connection, bundle: Bundle, running: int, now: float) -> None:
        """For a turn that begins or resumes. `running` is the person's, on every replica."""
        if stop := self.controls.stops_turns(bundle.fingerprint):
            raise stop
        budget.check(db, bundle.deployment, self.settings, now)
        if running >= (limit := self.settings.max_turns_per_principal):
            raise StillcartError(
                reasons.ERROR_REASON_TOO_MANY_TURNS,
                f"This person has {running:,} turns running; the limit is {limit:,} "
                "(max_turns_per_principal).",
                retry_after=timedelta(seconds=2),
            )

    def check_new_turn(self, db: sa.Connection, so_far: int, quota_key: str, now: float) -> None:
        limit = self.settings.max_turns_per_session
        check_limit("With this one the session", so_far + 1, limit, "turns")
        self._check_quota(db, "turns", quota_key, now)

    def check_history_size(self, messages: Sequence[bytes]) -> None:
        if (size := sum(map(len, messages))) > self.settings.max_history_bytes:
            raise StillcartError(
                reasons.ERROR_REASON_LIMIT_EXCEEDED,
                f"With this message the history has {size:,} bytes; the limit is "
                f"{self.settings.max_history_bytes:,} (max_history_bytes). Send a shorter message, "
                "or start a new session.",
            )

    def check_press(self, db: sa.Connection, session_id: str, quota_key: str, now: float) -> None:
        limit = self.settings.presses_per_minute
        for whose, key in (("session", session_id), ("quota_key", quota_key)):
            name = f"{self.role}\npresses\n{whose}\n{key}"
            if key and allowances.count_request(db, name, now) > limit:
                what = f"This {whose} has called {limit:,} tools"
                raise _rate_limited(what, "presses_per_minute", now)

    def _check_quota(self, db: sa.Connection, what: str, quota_key: str, now: float) -> None:
        limit, name = self.settings.quota_per_minute, f"{self.role}\n{what}\n{quota_key}"
        if quota_key and allowances.count_request(db, name, now) > limit:
            started = f"This quota_key has started {limit:,} {what}"
            raise _rate_limited(started, "quota_per_minute", now)


def _rate_limited(what: str, setting: str, now: float) -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_RATE_LIMITED,
        f"{what} this minute ({setting}).",
        retry_after=timedelta(seconds=60 - now % 60),
    )
