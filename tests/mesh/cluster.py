"""Two replicas of each service behind nginx, on one database and one reference store."""

import asyncio
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from reference_store import server as store_server
from tests.harness.shop import ANY_PORT
from tests.harness.store_proxy import store_proxy
from tests.mesh.processes import (
    STILLCART,
    Nginx,
    Replica,
    clean_environment,
    owned,
    start_all,
    write_config,
)
from workbench.releases.lockfile import read_lock


@dataclass
class Cluster:
    """Each role replica reaches the store by a proxy of its own, which shows who does what."""

    folder: Path
    replicas: dict = field(default_factory=dict)
    addresses: dict = field(default_factory=dict)
    stores: dict = field(default_factory=dict)

    async def lock(self, brand):
        """Compiles a release into the bundle folder. Returns its config and its fingerprints."""
        config = write_config(self.folder / f"{brand}.toml", brand)
        command = [*STILLCART, "lock", "--config", config]
        options = {"cwd": self.folder, "env": clean_environment(self.folder), "check": True}
        await asyncio.to_thread(subprocess.run, command, stdout=subprocess.DEVNULL, **options)
        return config, read_lock(self.folder / "bundles")

    def kill_after(self, role, method):
        """Kills the first replica whose call the store has served, before it hears the answer.

        Returns a future of that replica.
        """
        victim = asyncio.Future()
        for replica in self.replicas[role]:

            async def strike(_, replica=replica):
                if not victim.done():
                    replica.kill()
                    victim.set_result(replica)

            self.stores[replica].after[method] = strike
        return victim

    def calls(self, role, method):
        """The requests that each replica has sent to the store."""
        return {each: list(self.stores[each].requests[method]) for each in self.replicas[role]}


@asynccontextmanager
async def running_cluster(folder, simulator, database_url):
    """Yields the cluster and the fingerprints of its first release."""
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(
            store_server.running(listen=ANY_PORT, database=folder / "store.db")
        )
        cluster = Cluster(folder)
        proxies = [await stack.enter_async_context(store_proxy(store)) for _ in range(4)]
        config, fingerprints = await cluster.lock("Fernway")
        own, processes = stack.enter_context(owned()), []

        def add(service, **settings):
            pair = cluster.replicas[service] = [
                own(Replica(folder / f"{service}-{n}", service, simulator, **settings))
                for n in (1, 2)
            ]
            nginx = own(Nginx(folder / f"nginx-{service}", [each.address for each in pair]))
            cluster.addresses[service] = nginx.address
            processes.extend([*pair, nginx])
            return pair

        add("assembly", config=config, bundle_dir=folder / "bundles")
        shared = {"assembly": cluster.addresses["assembly"], "database_url": database_url}
        for role in ("shopping", "merchant"):
            for replica in add(role, config=config, **shared):
                cluster.stores[replica] = proxies.pop()
                replica.settings["store"] = cluster.stores[replica].address
        cluster.addresses["store"] = store
        await start_all(*processes)
        yield cluster, fingerprints
