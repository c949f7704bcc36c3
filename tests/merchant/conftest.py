import pytest

from tests.harness.replies import BOTTLE
from tests.merchant.desk import Desk


@pytest.fixture
async def desk(shop):
    return await Desk.open(shop, BOTTLE)
