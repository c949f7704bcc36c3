"""What a restart of `up --catalog` does to the changes that were approved since the import."""

import shutil
from pathlib import Path

from tests.store.importer.exports import SHOPIFY
from tests.store.shopper import Clock, visiting
from tests.store.staff import Operator
from workbench.cli.commands import up


async def test_up_imports_only_what_is_new_and_an_import_counts_the_changes_that_it_replaces(
    stillcart, monkeypatch
):
    monkeypatch.setattr(up, "serve_until_stopped", lambda services, **options: None)
    catalog, terms = Path(shutil.copy(SHOPIFY, "products.csv")), Path("terms")
    terms.mkdir()
    (terms / "returns.md").write_text("# Returns\n\nWithin 45 days.")

    def start(*options):
        return stillcart("up", "--catalog", catalog, "--policies", terms, *options)

    async def rename():
        await operator.apply("LISTING_UPDATE", ("kettle", "title", original, "Renamed"))

    async def title():
        return (await operator.listing("kettle")).title

    said = start()
    assert "Imported" in said and "approved" not in said
    async with visiting(Path(".stillcart/store.db"), Clock()) as shopper:
        operator = Operator(shopper.channel)
        original = await title()
        await rename()
        said = start("--currency", "usd")
        assert "Skipped products.csv" in said and "Imported" not in said
        (terms / "returns.md").write_text("# Returns\n\nWithin 60 days.")
        said = start()
        assert "Skipped products.csv" in said and "Imported 1 policy file" in said
        assert await title() == "Renamed"

        catalog.write_bytes(catalog.read_bytes() + b"\n")
        assert "replaced 1 approved change." in start()
        assert await title() == original
        said = start("--currency", "CAD")
        assert "priced in CAD" in said and "approved" not in said
        await rename()
        assert "replaced 1 approved change." in stillcart("import", catalog)
        assert "Skipped products.csv" in start()
    catalog.unlink()
    assert "Cannot read products.csv" in stillcart("up", "--catalog", catalog, status=1)
