"""Reads a product export of any known format."""

from pathlib import Path

from reference_store.importer import files, shopify, table, text, woocommerce
from reference_store.importer.cells import Cells
from reference_store.importer.options import Options
from reference_store.importer.report import Catalog, Progress
from service_kit.errors import StartupError

_FORMATS = (shopify.FORMAT, woocommerce.FORMAT)
_REASONS_SHOWN = 3


def read(path: Path, currency: str, options: Options, progress: Progress) -> Catalog:
    """The file's products, of which there is at least one."""
    parsed = table.parse(str(path), files.read(path, options.encoding), _FORMATS, progress)
    rows = len(parsed.rows) + len(parsed.misshapen)
    catalog = Catalog(parsed.format.name, rows, skipped=list(parsed.misshapen))
    reader = shopify.read if parsed.format is shopify.FORMAT else woocommerce.read
    reader(parsed, Cells(parsed, currency, options), catalog, progress)
    catalog.skipped.sort()
    catalog.notes.sort()
    if not catalog.products:
        reasons = "".join(f" Line {r.line}: {r.text}" for r in catalog.skipped[:_REASONS_SHOWN])
        raise StartupError(f"{path} has no usable product, so nothing was changed.{reasons}")
    catalog.products = text.summarized(catalog.products)
    return catalog
