"""A cart write checks the caps and then writes, so one shopper's writes take turns.

Within a replica they queue on a lock. Between replicas they take a lease in the database, which
holds no connection while the store is called, and runs out if its holder dies.
"""

import asyncio
import random
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

import sqlalchemy as sa

from role_services.peers.database import Database
from role_services.storage import allowances
from role_services.tools.calls import Call
from role_services.tools.outcome import Outcome, failed
from stillcart.errors import StillcartError

Write = Callable[[Call], Awaitable[Outcome]]

LEASE_S = 5.0
RENEW_S = 1.0
WAIT_S = 20.0
_POLL_S = 0.05
_RELEASE_S = 1.0

_BUSY = failed("Nothing was changed: the cart is not free to be written just now. Try again.")


class CartLeases:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self._releasing: set[asyncio.Task[None]] = set()

    def alone(self, write: Write) -> Write:
        async def leased(call: Call) -> Outcome:
            shopper, holder = call.env.session.principal, secrets.token_hex(8)
            cart = f"{shopper.kind}\n{shopper.id}"
            async with self._locks.setdefault(cart, asyncio.Lock()):
                keeping = asyncio.create_task(self._keep(cart, holder))
                try:
                    return await write(call) if await self._take(cart, holder) else _BUSY
                finally:
                    keeping.cancel()
                    # A slow database must not hold back the answer to a write that was made.
                    self._releasing.add(release := asyncio.create_task(self._release(cart, holder)))
                    release.add_done_callback(self._releasing.discard)
                    await asyncio.wait([release], timeout=_RELEASE_S)

        return leased

    async def _take(self, cart: str, holder: str) -> bool:
        def take(db: sa.Connection) -> bool:
            now = self._clock()  # Not before the wait for a connection, which can outlast a lease.
            return allowances.take_cart(db, cart, holder, now, now + LEASE_S)

        deadline = time.monotonic() + WAIT_S
        with suppress(StillcartError):
            while True:
                if await self._database.run(take):
                    return True
                if time.monotonic() >= deadline:
                    break
                await asyncio.sleep(_POLL_S * random.uniform(0.5, 1.5))
        return False

    async def _keep(self, cart: str, holder: str) -> None:
        def keep(db: sa.Connection) -> None:
            allowances.keep_cart(db, cart, holder, self._clock() + LEASE_S)

        while True:
            await asyncio.sleep(RENEW_S)
            with suppress(StillcartError):
                await self._database.run(keep)

    async def _release(self, cart: str, holder: str) -> None:
        with suppress(StillcartError):  # The lease then runs out.
            await self._database.run(allowances.release_cart, cart, holder)
