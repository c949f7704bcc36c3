"""Sends again the changes that the store has not answered. Each send falls to one replica."""

import asyncio
import logging
import random

from prometheus_client import Gauge

from role_services.merchant.queue import Queue
from role_services.storage import changes
from role_services.storage.changes import StoredChange
from service_kit.error_mapping import as_stillcart_error

log = logging.getLogger(__name__)

EVERY_S = 10.0
_SHORTEST_WAIT_S = 30
_LONGEST_WAIT_S = 900
_AT_ONCE = 8

_COUNT = Gauge(
    "stillcart_changes_applying", "Approved changes that the store has not answered.", ["role"]
).labels("merchant")
_OLDEST = Gauge(
    "stillcart_changes_applying_oldest_seconds", "Since the oldest was approved.", ["role"]
)
_AGE = _OLDEST.labels("merchant")


async def keep_sending(queue: Queue) -> None:
    while True:
        try:
            await _sweep(queue)
        except Exception as error:
            log.warning("No change was sent again: %s", as_stillcart_error(error, "The sweep"))
        await asyncio.sleep(EVERY_S * random.uniform(0.5, 1))


async def _sweep(queue: Queue) -> None:
    entries, now = await queue.database.run(changes.applying), queue.clock()
    _COUNT.set(len(entries))
    _AGE.set(max((now - entry.decided_at for entry in entries), default=0))
    due = sorted((entry for entry in entries if _due_at(entry) <= now), key=_due_at)
    await asyncio.gather(*(_resend(queue, entry) for entry in due[:_AT_ONCE]))


def _due_at(entry: StoredChange) -> float:
    """Waiting for as long as it has waited already doubles the wait each time."""
    waited = entry.sent_at - entry.decided_at
    return entry.sent_at + min(max(waited, _SHORTEST_WAIT_S), _LONGEST_WAIT_S)


async def _resend(queue: Queue, entry: StoredChange) -> None:
    try:
        await queue.resend(entry)
    except Exception as error:
        code = as_stillcart_error(error, "Sending a change").code.name
        log.warning("Change %s is still applying (%s).", entry.staged.change.id, code)
