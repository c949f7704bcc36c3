"""Shopify's product export: a row for each variant or extra image, grouped by handle."""

from collections.abc import Sequence
from dataclasses import replace

from reference_store.importer import ids, text
from reference_store.importer.cells import FLAGS, Cells
from reference_store.importer.report import Catalog, Progress, Remark, RowError, counted, quoted
from reference_store.importer.table import Format, Row, Table
from reference_store.model import Product, Sale, Variant
from reference_store.words import fold

_SLOTS = (1, 2, 3)
# The classic name of each column, and the current one where it differs.
_COLUMNS = {
    "handle": ("handle", "urlhandle"),
    "title": ("title",),
    "body": ("bodyhtml", "description"),
    "summary": ("seodescription",),
    "vendor": ("vendor",),
    "type": ("type",),
    "category": ("productcategory",),
    "tags": ("tags",),
    "published": ("published", "publishedononlinestore"),
    "status": ("status",),
    "sku": ("variantsku", "sku"),
    "price": ("variantprice", "price"),
    "compare-at price": ("variantcompareatprice", "compareatprice"),
    "cost": ("costperitem",),
    "tracker": ("variantinventorytracker", "inventorytracker"),
    "stock": ("variantinventoryqty", "inventoryquantity"),
    "backorder": ("variantinventorypolicy", "continuesellingwhenoutofstock"),
    "image": ("imagesrc", "productimageurl"),
    "variant image": ("variantimage", "variantimageurl"),
    **{f"option {n}": (f"option{n}name",) for n in _SLOTS},
    **{f"value {n}": (f"option{n}value",) for n in _SLOTS},
}
_FIELDS = {name: field for field, names in _COLUMNS.items() for name in names}
_VARIANT_FIELDS = ("price", "sku", *(f"value {n}" for n in _SLOTS))
_LISTED = {"active": True, "draft": False, "archived": False, "unlisted": False}
_BACKORDER = {"continue": True, "deny": False, **FLAGS}

FORMAT = Format("Shopify", _FIELDS.get, required=("handle", "title", "price"))


def read(table: Table, cells: Cells, catalog: Catalog, progress: Progress) -> None:
    """Adds the table's products to the catalog. A handle's rows need not be next to each other."""
    groups: dict[str, list[Row]] = {}
    for row in table.rows:
        # Shopify too makes a missing handle from the title.
        if handle := fold(row["handle"]) or ids.slug(row["title"]):
            groups.setdefault(handle, []).append(row)
        else:
            catalog.skipped.append(Remark(row.line, "It has neither a handle nor a title."))
    for handle, rows in counted(list(groups.items()), "Building products", progress):
        try:
            head = _head(handle, rows)
            product = _product(handle, head, rows, cells)
        except RowError as error:
            catalog.skipped.extend(Remark(row.line, str(error)) for row in rows)
            continue
        offers = [row for row in rows if not _is_image(row, head)]
        catalog.image_rows += len(rows) - len(offers)
        if variants := _variants(handle, head, offers, table, cells, catalog):
            catalog.products.append(replace(product, variants=variants))


def _head(handle: str, rows: Sequence[Row]) -> Row:
    """The row that describes the product, which is not the first in a file that was sorted."""
    for row in rows:
        if row["title"]:
            return row
    raise RowError(f"No row of the product {quoted(handle)} has a title.")


def _is_image(row: Row, head: Row) -> bool:
    return row is not head and bool(row["image"]) and not any(row[f] for f in _VARIANT_FIELDS)


def _product(handle: str, head: Row, rows: Sequence[Row], cells: Cells) -> Product:
    published = cells.choice(head, "published", FLAGS, blank=True)
    listed = cells.choice(head, "status", _LISTED, blank=True)
    return Product(
        id=ids.make(handle),
        title=text.label(head["title"]),
        variants=(),
        status="active" if published and listed else "draft",
        brand=text.label(head["vendor"]),
        category=text.label(head["type"] or head["category"].rpartition(">")[2]),
        summary=text.label(head["summary"]),
        description=text.from_html(head["body"]),
        keywords=text.label(head["tags"]),
        image_url=next(filter(None, (text.link(row["image"]) for row in (head, *rows))), ""),
    )


def _variants(
    handle: str, head: Row, rows: Sequence[Row], table: Table, cells: Cells, catalog: Catalog
) -> list[Variant]:
    names = _option_names(head, rows)
    lines: dict[str, int] = {}
    variants = []
    for row in rows:
        with catalog.skipping(row.line):
            options = _options(row, names)
            id_ = ids.make(handle, options.values())
            if id_ in lines:
                raise RowError(f"It has the same handle and options as line {lines[id_]}.")
            variants.append(_variant(id_, options, row, table, cells))
            lines[id_] = row.line
    return variants


def _option_names(head: Row, rows: Sequence[Row]) -> dict[int, str]:
    """The options in use, by slot. "Default Title" is Shopify's way to say that there are none."""
    return {
        n: text.label(head[f"option {n}"]) or f"Option {n}"
        for n in _SLOTS
        if any(row[f"value {n}"].casefold() not in ("", "default title") for row in rows)
    }


def _options(row: Row, names: dict[int, str]) -> dict[str, str]:
    options = {name: text.label(row[f"value {n}"]) for n, name in names.items()}
    if len(options) < len(names):
        raise RowError("Two of its product's options have the same name.")
    for name, value in options.items():
        if not value:
            raise RowError(f"It has no value for the option {quoted(name)}.")
    return options


def _variant(id_: str, options: dict[str, str], row: Row, table: Table, cells: Cells) -> Variant:
    price = cells.amount(row, "price")
    if price is None:
        raise RowError("It has no price.")
    usual = max(price, cells.amount(row, "compare-at price") or 0)
    tracked = bool(row["tracker"]) or "tracker" not in table.headings
    return Variant(
        id=id_,
        options=options,
        price=usual,
        sale=Sale(price) if price < usual else None,
        cost=cells.amount(row, "cost"),
        stock=cells.count(row, "stock") if tracked else None,
        backorder=cells.choice(row, "backorder", _BACKORDER, blank=False),
        sku=row["sku"],
        image_url=text.link(row["variant image"]),
    )
