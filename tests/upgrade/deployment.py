"""A shop's services as processes, each of which runs the release or today's code."""

import sqlalchemy as sa

from role_services.storage.engines import parse_url
from stillcart import AsyncAgentClient, AsyncApprovalClient
from tests.harness.shop import Events
from tests.mesh.processes import Replica, start_all
from tests.upgrade.release import run

ROLES = ("shopping", "merchant")
SERVICES = ("store", "assembly", *ROLES)


class Deployment:
    """The services share a folder and a database, and keep their addresses."""

    def __init__(self, folder, database_url, simulator, model, own, stack):
        self.folder, self.database_url = folder, database_url
        self.simulator, self.model = simulator, model
        self.replicas = {}
        self._own, self._stack, self._running = own, stack, set()
        self.configure("append_only")
        self.add("store", database=folder / "store.db")
        self.add("assembly", config=folder / "stillcart.toml", bundle_dir=folder / "bundles")
        for role in ROLES:
            self.add_agent(role)

    def add(self, service, name=None, **settings):
        replica = Replica(self.folder / (name or service), service, self.simulator, **settings)
        self.replicas[name or service] = self._own(replica)

    def add_agent(self, role, name=None):
        self.add(
            role,
            name,
            config=self.folder / "stillcart.toml",
            assembly=self.address("assembly"),
            store=self.address("store"),
            database_url=self.database_url,
        )

    def address(self, name):
        return self.replicas[name].address

    def configure(self, layout):
        table = f'layout = "{layout}"\nmemory_extraction = false\n'
        (self.folder / "stillcart.toml").write_text(f"[shopping]\n{table}[merchant]\n{table}")

    async def run(self, program, *arguments, **options):
        return await run(program, *arguments, folder=self.folder, **options)

    async def start(self, program, *names):
        """Starts these services on a version, or restarts them."""
        await self.stop(*names)
        for name in names:
            self.replicas[name].program = program
        await start_all(*(self.replicas[name] for name in names))
        self._running.update(self.replicas[name] for name in names)

    async def stop(self, *names):
        stopping = self._running & {self.replicas[name] for name in names}
        self._running -= stopping
        for replica in stopping:
            replica.terminate()
        for replica in stopping:
            await replica.exited()

    def kill(self, name):
        self._running.remove(self.replicas[name])
        self.replicas[name].kill()

    async def agent(self, name):
        return await self._stack.enter_async_context(AsyncAgentClient(self.address(name)))

    async def approvals(self):
        return await self._stack.enter_async_context(AsyncApprovalClient(self.address("merchant")))

    async def say(self, session, call=None, **options):
        """Plays a turn in which the model makes this call. Returns its events and model calls."""
        self.model.planned, first = call, len(self.simulator.calls)
        events = Events([event async for event in session.run_turn("Go on", **options)])
        return events, self.simulator.calls[first:]

    def sql(self, statement):
        engine = sa.create_engine(parse_url(self.database_url), poolclass=sa.NullPool)
        with engine.begin() as db:
            result = db.exec_driver_sql(statement)
            return [tuple(row) for row in result] if result.returns_rows else None
