"""Every service in one process, on loopback."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL

from assembly_service import server as assembly_server
from reference_store import server as store_server
from role_services import server as role_server
from role_services.model.endpoint import ModelEndpoint
from role_services.shopping import shopping_role
from service_kit.config import Config
from service_kit.errors import StartupError


@dataclass(frozen=True)
class Stack:
    """The addresses of the running services, each as "host:port"."""

    assembly: str
    shopping: str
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
    """Serves assembly on `port`, shopping on +1 and the store on +3. Port 0 picks free ones.

    Bundles, sessions and the shop are kept in `state`, so a later stack on the same folder carries
    on the same conversations. The agent stops first, while what it depends on still answers.
    """

    def listen(offset: int) -> str:
        return f"127.0.0.1:{port and port + offset}"

    _make_folder(state)
    sessions = URL.create("sqlite", database=str(state / "sessions.db"))
    async with (
        assembly_server.running(
            config, listen=listen(0), bundle_dir=state / "bundles", keep=True
        ) as assembly,
        store_server.running(listen=listen(3), database=state / "store.db", clock=clock) as store,
        role_server.running(
            shopping_role(config),
            listen=listen(1),
            assembly=assembly,
            store=store,
            database_url=sessions.render_as_string(),
            endpoint=endpoint,
            clock=clock,
        ) as shopping,
    ):
        yield Stack(assembly=assembly, shopping=shopping, store=store)


def _make_folder(state: Path) -> None:
    try:
        state.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StartupError(
            f"Cannot keep state in {state}: {error.strerror}. Choose another folder."
        ) from None
