"""Fetches a turn's context."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable, Mapping
from datetime import datetime

import msgspec

from stillcart.assembly.v1.assembly_pb2 import ContextSection, TurnContext
from stillcart.common.v1.errors_pb2 import ERROR_REASON_NOT_OFFERED, ERROR_REASON_SIGN_IN_REQUIRED
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)

# Context only helps, so a slow source is not worth a long wait before the first word.
_PATIENCE_S = 3


async def gather_context(
    fetches: Mapping[str, Awaitable[object]], now: datetime, events: Iterable[bytes]
) -> TurnContext:
    """Fetches every section at once. One that fails is left out, which is not the same as empty."""
    sections = await asyncio.gather(*(_section(*item) for item in fetches.items()))
    return TurnContext(
        sections=filter(None, sections),
        local_time=now.isoformat(timespec="seconds"),
        events=events,
    )


async def _section(name: str, value: Awaitable[object]) -> ContextSection | None:
    try:
        async with asyncio.timeout(_PATIENCE_S):
            return ContextSection(name=name, json=msgspec.json.encode(await value))
    except TimeoutError:
        log.warning("The context section %s was left out after %d s", name, _PATIENCE_S)
    except StillcartError as error:
        if error.reason not in (ERROR_REASON_NOT_OFFERED, ERROR_REASON_SIGN_IN_REQUIRED):
            log.warning("The context section %s was left out: %s", name, error.code.name)
    return None
