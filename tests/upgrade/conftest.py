from contextlib import AsyncExitStack

import pytest

from tests.harness.cache_guard import check_conversations
from tests.mesh.processes import owned
from tests.upgrade import release
from tests.upgrade.deployment import Deployment
from tests.upgrade.model import Model
from workbench.simulator import ManualClock, Simulator


@pytest.fixture(scope="session", autouse=True)
def installed_release():
    release.install()


@pytest.fixture
def database_url(request, tmp_path):
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue("postgres").empty_database()
    return f"sqlite:///{tmp_path}/sessions.db"


@pytest.fixture
async def site(request, tmp_path, database_url):
    """A deployment that is not yet started. One simulator, with one cache, serves both versions."""
    model = Model()
    async with AsyncExitStack() as stack:
        simulator = await stack.enter_async_context(Simulator(model, clock=ManualClock()))
        own = stack.enter_context(owned())
        yield Deployment(tmp_path, database_url, simulator, model, own, stack)
    excuse = request.node.get_closest_marker("cache_miss")
    check_conversations(simulator.calls, *(excuse.args if excuse else ()))
