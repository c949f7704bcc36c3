import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def recordings():
    """The folder of recorded API traffic, which holds `cache/*.json` and `sse/*.sse`."""
    folder = os.environ.get("STILLCART_RECORDINGS")
    if not folder:
        pytest.fail("Set STILLCART_RECORDINGS to a folder of recordings.", pytrace=False)
    if not any(Path(folder).glob("*/*")):
        pytest.fail(f"STILLCART_RECORDINGS is {folder}, which holds no recordings.", pytrace=False)
    return Path(folder)
