"""The reasons to refuse a session or a turn before it starts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from role_services.agent.controls import ActiveControls
from role_services.model import budget
from role_services.peers.assembler import Bundle
from role_services.rounds import history
from role_services.storage import allowances
from role_services.storage.turns import Standing
from service_kit.errors import check_limit
from service_kit.settings import AgentSettings
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError


@dataclass(frozen=True)
class Admission:
    """One request's checks. They run inside the transaction that would store it."""

    settings: AgentSettings
    switchboard: ActiveControls
    bundle: Bundle
    quota_key: str
    now: float

    def session(self, db: sa.Connection, *, overloaded: bool) -> None:
        if stop := self.switchboard.stops_sessions(self.bundle.fingerprint):
            raise stop
        if overloaded:
            raise StillcartError(
                reasons.ERROR_REASON_MODEL_UNAVAILABLE,
                "The model is overloaded, and conversations under way come first.",
                retry_after=timedelta(seconds=10),
            )
        budget.check(db, self.bundle.deployment, self.settings, self.now)
        self._check_quota(db, "sessions")

    def turn(self, on_this_replica: int, db: sa.Connection, standing: Standing) -> None:
        settings = self.settings
        if stop := self.switchboard.stops_turns(self.bundle.fingerprint):
            raise stop
        budget.check(db, self.bundle.deployment, settings, self.now)
        _check_running("replica", on_this_replica, settings, "max_concurrent_turns")
        _check_running("person", standing.running, settings, "max_turns_per_principal")
        if not standing.resumes:
            count, limit = standing.turns_so_far + 1, settings.max_turns_per_session
            check_limit("With this one the session", count, limit, "turns")
            self._check_quota(db, "turns")

    def opening(self, message: str, stored: Sequence[bytes]) -> dict[int, bytes]:
        """The writes that open a turn, if the history has room for its message."""
        size = sum(map(len, stored)) + len(history.user_text(message))
        if size > self.settings.max_history_bytes:
            raise StillcartError(
                reasons.ERROR_REASON_LIMIT_EXCEEDED,
                f"With this message the history has {size:,} bytes; the limit is "
                f"{self.settings.max_history_bytes:,} (max_history_bytes). Send a shorter message, "
                "or start a new session.",
            )
        return history.opening(message, stored)

    def _check_quota(self, db: sa.Connection, what: str) -> None:
        limit = self.settings.quota_per_minute
        key = f"{self.bundle.deployment.role}\n{what}\n{self.quota_key}"
        if self.quota_key and allowances.count_request(db, key, self.now) > limit:
            raise StillcartError(
                reasons.ERROR_REASON_RATE_LIMITED,
                f"This quota_key has started {limit:,} {what} this minute (quota_per_minute).",
                retry_after=timedelta(seconds=60 - self.now % 60),
            )


def _check_running(whose: str, running: int, settings: AgentSettings, setting: str) -> None:
    if running >= (limit := getattr(settings, setting)):
        raise StillcartError(
            reasons.ERROR_REASON_TOO_MANY_TURNS,
            f"This {whose} has {running:,} turns running; the limit is {limit:,} ({setting}).",
            retry_after=timedelta(seconds=2),
        )
