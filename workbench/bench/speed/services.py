"""Stillcart as it is deployed: three processes, with SQLite, JSON logs and metrics."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from role_services.peers.database import Database, open_database
from role_services.storage import sessions
from stillcart import AsyncAgentClient, AsyncSession, customer
from workbench.bench.speed import workload
from workbench.bench.speed.processes import Server, cpu_seconds, started
from workbench.bench.speed.samples import Conversation, Load, Sample, take_sample
from workbench.simulator import DUMMY_KEY

STILLCART = "Stillcart"
_ANY_PORT = "127.0.0.1:0"


@dataclass(frozen=True)
class Services:
    assembly: Server
    shopping: Server
    store: Server
    _client: AsyncAgentClient
    _database: Database

    @property
    def all(self) -> list[Server]:
        return [self.assembly, self.shopping, self.store]

    async def sample(self, load: Load) -> Sample:
        async with self.conversations(load) as conversations:
            return await take_sample(conversations, load.turns, lambda: cpu_seconds(self.all))

    @asynccontextmanager
    async def conversations(self, load: Load) -> AsyncIterator[list[Conversation]]:
        """New customers' sessions. Their histories go straight into the database."""
        begun = []
        for _ in range(load.at_once):
            begun.append(await self._client.start_session(customer(uuid4().hex)))
            history = dict(enumerate(workload.history(load.size)))
            await self._database.run(sessions.write_history, begun[-1].id, history)
        yield list(map(_conversation, begun))
        for session in begun:
            await session.delete()


def _conversation(session: AsyncSession) -> Conversation:
    async def call() -> AsyncIterator[str]:
        async for event in session.run_turn(workload.QUESTION):
            if event.HasField("error") or event.HasField("round_restarted"):
                raise RuntimeError(f"A turn failed: {event}")
            yield event.text_delta.text

    return call


@asynccontextmanager
async def running_services(config: Path, model_url: str, cli: str) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        state = Path(stack.enter_context(TemporaryDirectory()))
        url = f"sqlite:///{state / 'sessions.db'}"

        async def serve(*arguments: object) -> Server:
            listening = ("--listen", _ANY_PORT, "--metrics-listen", _ANY_PORT)
            model = {"ANTHROPIC_API_KEY": DUMMY_KEY, "ANTHROPIC_BASE_URL": model_url}
            command = started(cli, "serve", *arguments, *listening, **model)
            return await stack.enter_async_context(command)

        assembly, store = await asyncio.gather(
            serve("assembly", "--config", config), serve("store", "--database", state / "store.db")
        )
        peers = ("--assembly", assembly.address, "--store", store.address)
        shopping = await serve("shopping", "--config", config, *peers, "--database-url", url)
        client = await stack.enter_async_context(AsyncAgentClient(shopping.address))
        database = await stack.enter_async_context(open_database(url))
        yield Services(assembly, shopping, store, client, database)
