"""Fetches a turn's context."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

import msgspec

from role_services.agent.role import Sections
from role_services.memory.keeper import Memory
from role_services.tools.calls import Emit, ToolEnvironment
from stillcart.agent.v1.events_pb2 import ContextMissing, TurnEvent
from stillcart.assembly.v1.assembly_pb2 import TurnContext
from stillcart.common.v1.errors_pb2 import ERROR_REASON_NOT_OFFERED, ERROR_REASON_SIGN_IN_REQUIRED
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)

# Context only helps, so a slow source is not worth a long wait before the first word.
_PATIENCE_S = 3
_STEP_S = 0.05
_NOT_TO_BE_HAD = (ERROR_REASON_NOT_OFFERED, ERROR_REASON_SIGN_IN_REQUIRED)


@dataclass(frozen=True)
class ContextReader:
    sections: Sections
    memory: Memory
    queued_s: Callable[[], float]

    async def read(
        self, env: ToolEnvironment, emit: Emit, notices: Iterable[bytes] = ()
    ) -> TurnContext:
        fetches = dict(self.sections(env))
        if self.memory.is_on(env.session):
            fetches["memory"] = self.memory.section(env)
        context, missing = await gather_context(fetches, env.now, notices, self.queued_s)
        if missing:
            emit(TurnEvent(context_missing=ContextMissing(sections=missing)))
        return context


async def gather_context(
    fetches: Mapping[str, Awaitable[object]],
    now: datetime,
    events: Iterable[bytes],
    queued_s: Callable[[], float],
) -> tuple[TurnContext, list[str]]:
    """Fetches every section at once, and names those that should have come and did not.

    One that fails is left out, which is not the same as empty. `queued_s` is how long this
    replica's own work waits for the database.
    """
    tasks = {name: asyncio.ensure_future(fetch) for name, fetch in fetches.items()}
    try:
        await _wait_patiently(tasks.values(), queued_s)
    finally:
        late = {name for name, task in tasks.items() if task.cancel()}
    context = TurnContext(local_time=now.isoformat(timespec="seconds"), events=events)
    missing = []
    for name, task in tasks.items():
        if name in late:
            log.warning("The context section %s was left out after %d s", name, _PATIENCE_S)
            missing.append(name)
        elif not isinstance(error := task.exception(), StillcartError):
            context.sections.add(name=name, json=msgspec.json.encode(task.result()))
        elif error.reason not in _NOT_TO_BE_HAD:
            log.warning("The context section %s was left out: %s", name, error.code.name)
            missing.append(name)
    return context, missing


async def _wait_patiently(
    tasks: Collection[asyncio.Future[object]], queued_s: Callable[[], float]
) -> None:
    """Counts steps and not the clock: what a step overruns by is our own lag, not the source's."""
    waited = 0.0
    while tasks and waited < _PATIENCE_S + min(queued_s(), _PATIENCE_S):
        _, tasks = await asyncio.wait(tasks, timeout=_STEP_S)
        waited += _STEP_S
