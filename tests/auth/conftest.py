import pytest_asyncio

from tests.auth.secured import running_secured


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def secured(tmp_path_factory):
    async with running_secured(tmp_path_factory.mktemp("secured")) as shop:
        yield shop
