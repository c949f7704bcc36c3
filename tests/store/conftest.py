import pytest

from tests.store.shopper import Clock, visiting
from tests.store.staff import Operator


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def database(tmp_path):
    return tmp_path / "state" / "store.db"


@pytest.fixture
async def shopper(database, clock):
    async with visiting(database, clock) as shopper:
        yield shopper


@pytest.fixture
def operator(shopper):
    return Operator(shopper.channel)
