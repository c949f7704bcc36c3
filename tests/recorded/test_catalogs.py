"""Public product exports, whose licences keep them out of this repository."""

import csv
import os
import sqlite3
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from reference_store.importer import job
from reference_store.importer.options import Options

# Products, variants, drafts, rows with only an image, and the lines that are skipped.
COUNTS = {
    "shopify-snowdevil.csv": (278, 622, 1, 14, []),
    "shopify-home-and-garden.csv": (20, 21, 0, 0, []),
    "woocommerce-sample-products.csv": (13, 26, 1, 0, [17, 18]),
}


@pytest.fixture(scope="session")
def catalogs():
    folder = os.environ.get("STILLCART_CATALOGS")
    if not folder:
        pytest.fail(f"Set STILLCART_CATALOGS to a folder with {', '.join(COUNTS)}.", pytrace=False)
    return Path(folder)


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.parametrize("name", COUNTS)
def test_a_real_export_imports_with_the_right_counts_twice_over(catalogs, name, tmp_path):
    database = tmp_path / "store.db"
    for _ in range(2):
        found = job.run(database, catalog=catalogs / name, options=Options()).catalog
        [stored] = query(
            database,
            "SELECT count(*), (SELECT count(*) FROM variants), sum(status = 'draft') FROM products",
        )
        assert (*stored, found.image_rows, [row.line for row in found.skipped]) == COUNTS[name]
    assert not query(database, "SELECT id FROM products WHERE description GLOB '*<[a-z/]*>*'")


@pytest.mark.parametrize("name", [name for name in COUNTS if name.startswith("shopify")])
def test_every_priced_row_is_sold_at_its_price(catalogs, name, tmp_path):
    with (catalogs / name).open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["Variant Price"]]
    job.run(tmp_path / "store.db", catalog=catalogs / name, options=Options())
    stored = query(
        tmp_path / "store.db",
        """SELECT coalesce(sale.price, v.price) FROM variants AS v
        LEFT JOIN promotions AS sale ON sale.variant_id = v.id ORDER BY v.position""",
    )
    assert stored == [(Decimal(row["Variant Price"]) * 100,) for row in rows]
