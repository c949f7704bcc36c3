"""Three replicas of each agent and two of assembly, behind nginx, on one database and one store."""

import asyncio
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from reference_store import loader
from reference_store.database import opened
from reference_store.model import Product, Shop, Variant
from tests.harness.store_proxy import store_proxy
from tests.mesh.model import GOODS, STOCK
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

REPLICAS = {"assembly": 2, "shopping": 3, "merchant": 3}


@dataclass
class Cluster:
    """Each role replica reaches the store by a proxy of its own, which shows who does what."""

    folder: Path
    store: Replica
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

    def kill_after(self, role, method, kill):
        """Kills the first replica whose call the store has served, before it hears the answer.

        Returns a future of that replica.
        """
        victim = asyncio.Future()
        for replica in self.replicas[role]:

            async def strike(_, replica=replica):
                if not victim.done():
                    kill(replica)
                    victim.set_result(replica)

            self.stores[replica].after[method] = strike
        return victim

    def calls(self, role, method):
        """The requests that each replica has sent to the store since `forget_calls`."""
        return {each: self.stores[each].requests[method] for each in self.replicas[role]}

    def forget_calls(self):
        for proxy in self.stores.values():
            proxy.requests.clear()


def fill_the_store(file):
    products = [
        Product(id=id, title=f"Enamel {id}", variants=[Variant(id=id, price=1400, stock=STOCK)])
        for id in GOODS
    ]
    with opened(file) as database, database.transaction(write=True) as connection:
        loader.replace(connection, Shop(name="Fernway", currency="USD", products=products))
    return file


@asynccontextmanager
async def running_cluster(folder, simulator, database_url):
    """Yields the cluster and the fingerprints of its first release."""
    async with AsyncExitStack() as stack:
        own = stack.enter_context(owned())
        shop = fill_the_store(folder / "store.db")
        store = own(Replica(folder / "store", "store", simulator, database=shop))
        cluster, processes = Cluster(folder, store), []
        await store.start()
        config, fingerprints = await cluster.lock("Fernway")

        def add(service, **settings):
            group = cluster.replicas[service] = [
                own(Replica(folder / f"{service}-{n}", service, simulator, **settings))
                for n in range(REPLICAS[service])
            ]
            nginx = own(Nginx(folder / f"nginx-{service}", [each.address for each in group]))
            cluster.addresses[service] = nginx.address
            processes.extend([*group, nginx])
            return group

        add("assembly", config=config, bundle_dir=folder / "bundles")
        shared = {"assembly": cluster.addresses["assembly"], "database_url": database_url}
        for role in ("shopping", "merchant"):
            for replica in add(role, config=config, **shared):
                proxy = await stack.enter_async_context(store_proxy(store.address))
                cluster.stores[replica], replica.settings["store"] = proxy, proxy.address
        await start_all(*processes)
        yield cluster, fingerprints
