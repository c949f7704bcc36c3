"""Every service in one process, on loopback."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sqlalchemy import URL

from assembly_service import server as assembly_server
from reference_store import server as store_server
from role_services import server as role_server
from role_services.merchant import merchant_role
from role_services.model.endpoint import ModelEndpoint
from role_services.shopping import shopping_role
from service_kit.config import Config
from workbench.state import store_file


@dataclass(frozen=True)
class Stack:
    """The addresses of the running services, each as "host:port"."""

    assembly: str
    shopping: str
    merchant: str
    store: str


@asynccontextmanager
async def running_stack(
    config: Config,
    *,
    state: Path,
    endpoint: ModelEndpoint,
    port: int = 0,
    clock: Callable[[], float] = time.time,
) -> AsyncIterator[Stack]:
    """Serves assembly on `port`, shopping on +1, the merchant on +2 and the store on +3.

    Port 0 picks free ones. Bundles, sessions and the shop are kept in `state`, so a later stack on
    the same folder carries on the same conversations. The agents stop first, while what they depend
    on still answers.
    """

    def listen(offset: int) -> str:
        return f"127.0.0.1:{port and port + offset}"

    shop = store_file(state)
    sessions = URL.create("sqlite", database=str(state / "sessions.db"))
    async with (
        assembly_server.running(
            config, listen=listen(0), bundle_dir=state / "bundles", keep=True
        ) as assembly,
        store_server.running(listen=listen(3), database=shop, clock=clock) as store,
    ):
        agent = partial(
            role_server.running,
            assembly=assembly,
            store=store,
            database_url=sessions.render_as_string(),
            endpoint=endpoint,
            clock=clock,
        )
        async with (
            agent(shopping_role(config), listen=listen(1)) as shopping,
            agent(merchant_role(config), listen=listen(2)) as merchant,
        ):
            yield Stack(assembly=assembly, shopping=shopping, merchant=merchant, store=store)
