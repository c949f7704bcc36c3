"""Keeps new sessions' static prefixes in the cache, so that nobody waits for them or pays."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from role_services.agent.controls import ActiveControls
from role_services.agent.role import Role
from role_services.common.lifetimes import seconds
from role_services.model.meter import Meter, RoundRequest
from role_services.peers.assembler import Assembler
from role_services.peers.database import Database
from role_services.rounds.history import user_text
from role_services.storage import ledger
from service_kit.error_mapping import as_stillcart_error
from stillcart.assembly.v1.assembly_pb2 import AssembleRequest, RoundSettings
from stillcart.assembly.v1.deployment_pb2 import Deployment

log = logging.getLogger(__name__)

CHECK_S = 15.0
_MARGIN_S = 45


@dataclass(frozen=True)
class Warmer:
    role: Role
    assembler: Assembler
    meter: Meter
    database: Database
    controls: ActiveControls
    clock: Callable[[], float]

    async def keep_warm(self) -> None:
        """Runs until it has warmed once or, with `prewarm = "always"`, until it is cancelled."""
        mode = self.role.settings.prewarm
        was_unsure = False
        while mode != "off":
            try:
                is_warm = await self._warm_if_due()
                # A write that goes unreported shows as a read in the next request.
                if is_warm is False or (is_warm is None and was_unsure):
                    log.warning(
                        "Warming has stopped, because its request cached nothing. "
                        "Run stillcart verify."
                    )
                    return
                if mode == "at_start":
                    return
                was_unsure = is_warm is None
            except Exception as failure:
                error = as_stillcart_error(failure, "Warming")
                log.warning("The cache was not warmed: %s", error.message)
                if not error.retryable:
                    return
            await asyncio.sleep(CHECK_S)

    async def _warm_if_due(self) -> bool | None:
        """Each variant has a prefix of its own. It answers for the one that fared best."""
        bundles = await self.assembler.in_use(self.role.name)
        answers = [await self._warm(bundle.deployment) for bundle in bundles]
        return any(answers) or (None if None in answers else False)

    async def _warm(self, deployment: Deployment) -> bool | None:
        """Real traffic on any replica counts as warming. Otherwise it answers as `Meter.warm`."""
        now = self.clock()
        last_at = (await self.database.run(ledger.bundle_use, deployment, now)).last_at
        fresh_for = seconds(deployment.static_lifetime) - _MARGIN_S
        is_warm = last_at is not None and now < last_at + fresh_for
        if is_warm or self.controls.stops_sessions(deployment.fingerprint):
            return True
        request = await self.assembler.assemble(
            AssembleRequest(
                role=deployment.role,
                fingerprint=deployment.fingerprint,
                messages=[user_text("Hello")],
                round=RoundSettings(max_tokens=0),
            )
        )
        origin = ledger.Origin("prewarm")
        return await self.meter.warm(RoundRequest(deployment, request, origin, self.role.settings))
