"""Small exports, and ways to read them and to save them again."""

import csv
import io
from pathlib import Path

from reference_store.importer import catalogs
from reference_store.importer.options import Options

SHOPIFY = Path(__file__).with_name("shopify.csv")
WOOCOMMERCE = Path(__file__).with_name("woocommerce.csv")


def read(path, currency="USD", **options):
    return catalogs.read(path, currency, Options(**options), lambda *_: None)


def variants(catalog):
    return {v.id: v for product in catalog.products for v in product.variants}


def reasons(remarks):
    return {remark.line: remark.text for remark in remarks}


def resaved(text, cell=str, **dialect):
    out = io.StringIO()
    rows = [map(cell, row) for row in csv.reader(io.StringIO(text))]
    csv.writer(out, lineterminator="\n", **dialect).writerows(rows)
    return out.getvalue()
