"""The demo on real product exports: each CSV in the folder STILLCART_CATALOGS."""

import os
from pathlib import Path

import pytest

from tests.cli.commands import run


async def test_the_demo_plays_to_the_end_on_every_catalogue():
    folder = os.environ.get("STILLCART_CATALOGS")
    catalogs = sorted(Path(folder).glob("*.csv")) if folder else []
    if not catalogs:
        pytest.fail("Set STILLCART_CATALOGS to a folder of product CSVs.", pytrace=False)

    for catalog in catalogs:
        outcome = await run("demo", "--catalog", catalog)

        assert outcome.status == 0, (catalog.name, outcome.err)
        assert "Added to your cart" in outcome.out, catalog.name
        assert "Sales figures are not available" in outcome.out, catalog.name
        assert "The shopper sees the approved price" in outcome.out, catalog.name
