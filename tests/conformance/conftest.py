import pytest

from reference_store.server import running


@pytest.fixture
async def store(tmp_path):
    async with running(listen="127.0.0.1:0", database=tmp_path / "store.db") as address:
        yield address
