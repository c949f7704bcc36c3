"""A replica's copy of the controls in force, which it reads again every second."""

import asyncio
import logging
from collections.abc import Callable
from datetime import timedelta

from role_services.peers.database import Database
from role_services.storage import controls
from service_kit.error_mapping import as_stillcart_error
from stillcart.agent.v1 import control_pb2 as pb
from stillcart.common.v1.errors_pb2 import ERROR_REASON_BUNDLE_REVOKED, ERROR_REASON_PAUSED
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)

REFRESH_S = 1.0
_ASK_AGAIN = timedelta(seconds=30)


class ActiveControls:
    """While the database is away, the controls last read stay in force."""

    def __init__(self, role: str, database: Database) -> None:
        self.on_refresh: Callable[[], None] = lambda: None
        self._role = role
        self._database = database
        self._in_force: set[tuple[int, str]] = set()
        self._reading = asyncio.Lock()

    async def refresh(self) -> None:
        async with self._reading:  # An older reading must not land after a newer one.
            found = await self._database.run(controls.in_force, self._role)
            self._in_force = {(control.kind, control.target) for control in found}
        self.on_refresh()

    async def keep_fresh(self) -> None:
        while True:
            await asyncio.sleep(REFRESH_S)
            try:
                await self.refresh()
            except Exception as error:
                log.warning("Controls were not read: %s", as_stillcart_error(error, "Reading"))

    def is_disabled(self, tool: str) -> bool:
        return (pb.CONTROL_KIND_DISABLE_TOOL, tool) in self._in_force

    def is_revoked(self, fingerprint: str) -> bool:
        return (pb.CONTROL_KIND_REVOKE_BUNDLE, fingerprint) in self._in_force

    def stops_turns(self, fingerprint: str) -> StillcartError | None:
        """Why no turn may run on this bundle now, if none may."""
        if self.is_revoked(fingerprint):
            return StillcartError(
                ERROR_REASON_BUNDLE_REVOKED,
                f"An operator has revoked the bundle {fingerprint[:12]}. Once another is current, "
                "send the message again under a new request_id.",
            )
        if (pb.CONTROL_KIND_PAUSE_TURNS, "") in self._in_force:
            return _paused("all turns")
        return None

    def stops_sessions(self, fingerprint: str) -> StillcartError | None:
        if (pb.CONTROL_KIND_PAUSE_SESSIONS, "") in self._in_force:
            return _paused("new sessions")
        return self.stops_turns(fingerprint)


def _paused(what: str) -> StillcartError:
    message = f"An operator has paused {what}. Try again later."
    return StillcartError(ERROR_REASON_PAUSED, message, retry_after=_ASK_AGAIN)
