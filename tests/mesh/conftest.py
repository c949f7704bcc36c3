import time

import pytest

from tests.mesh.processes import Replica, owned, write_config


@pytest.fixture
def database_url(postgres):
    return postgres.empty_database()


@pytest.fixture
def own():
    with owned() as own:
        yield own


@pytest.fixture
async def shop(open_shop, simulator):
    """The services in the test's process, at the same time of day as those outside it."""
    simulator.clock.advance(time.time() - simulator.clock())
    return await open_shop()


@pytest.fixture
def replica(shop, own, tmp_path):
    """Makes one more replica of the shop, as a process. It is not yet started."""
    settings = {
        "config": write_config(tmp_path / "stillcart.toml"),
        "assembly": shop.assembly,
        "store": shop.store.address,
        "database_url": shop.database_url,
    }
    return lambda role, name: own(Replica(tmp_path / name, role, shop.simulator, **settings))
