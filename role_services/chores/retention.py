"""Removes what has been kept for long enough. Every replica sweeps, and none minds the others."""

import asyncio
import logging

from role_services.agent.agent import Agent
from role_services.storage import allowances, events, ledger, sessions
from service_kit.error_mapping import as_stillcart_error

log = logging.getLogger(__name__)

_EVERY_S = 300
_DAY_S = 86_400


async def keep_tidy(agent: Agent) -> None:
    while True:
        try:
            await _sweep(agent)
        except Exception as error:
            log.warning("Old data was not removed: %s", as_stillcart_error(error, "The sweep"))
        await asyncio.sleep(_EVERY_S)


async def _sweep(agent: Agent) -> None:
    now, role, settings = agent.clock(), agent.role.name, agent.role.settings
    await agent.database.run(events.purge, now)
    await agent.database.run(allowances.purge, now)
    await agent.memory.purge()
    for purge, days in (
        (sessions.purge, settings.session_retention_days),
        (ledger.purge, settings.ledger_retention_days),
    ):
        while days and await agent.database.run(purge, role, now - days * _DAY_S):
            pass
