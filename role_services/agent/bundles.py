"""Which bundle a session is on, and when it moves to another."""

from dataclasses import dataclass

from role_services.agent.controls import ActiveControls
from role_services.agent.toolbox import Toolbox
from role_services.model.budget import is_capped
from role_services.peers.assembler import Assembler, Bundle
from role_services.storage.sessions import Session
from service_kit.settings import AgentSettings
from stillcart.common.v1.errors_pb2 import ERROR_REASON_UNKNOWN_FINGERPRINT
from stillcart.errors import StillcartError


@dataclass(frozen=True)
class Bundles:
    role: str
    settings: AgentSettings
    assembler: Assembler
    controls: ActiveControls
    toolbox: Toolbox

    async def current(self, session_id: str) -> Bundle:
        """The bundle to pin a session to, if this replica can serve all of its tools."""
        bundle = await self.assembler.current(self.role, session_id)
        if bundle.deployment.variant and self.controls.is_revoked(bundle.fingerprint):
            bundle = await self.assembler.current(self.role)
        if missing := self.toolbox.lacks(bundle):
            raise StillcartError(
                ERROR_REASON_UNKNOWN_FINGERPRINT,
                f"This replica cannot run {', '.join(missing)} of the current bundle. Try another, "
                "or give it the same release and configuration as the assembly service.",
            )
        return bundle

    async def of(self, session: Session) -> Bundle:
        return await self.assembler.bundle(self.role, session.fingerprint)

    async def for_a_new_turn(self, session: Session) -> Bundle:
        """The session's own, unless that has been retired or revoked."""
        revoked = self.controls.is_revoked(session.fingerprint)
        if revoked or await self.assembler.is_retired(self.role, session.fingerprint):
            return await self.current(session.id)
        return await self.of(session)

    async def for_a_button(self, session: Session) -> Bundle:
        """The session's own, unless that has been revoked."""
        revoked = self.controls.is_revoked(session.fingerprint)
        return await (self.current(session.id) if revoked else self.of(session))

    async def fallback(self, bundle: Bundle) -> Bundle | None:
        """Where a session can go while its model is overloaded, if anywhere."""
        sibling = await self.assembler.fallback(bundle) if self.settings.fallback_model else None
        if sibling is None or self.controls.is_revoked(sibling.fingerprint):
            return None
        is_countable = sibling.deployment.model.HasField("prices") or not is_capped(self.settings)
        return sibling if is_countable else None
