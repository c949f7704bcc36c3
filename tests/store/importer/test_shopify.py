from reference_store.model import Sale, Variant
from tests.store.importer.exports import SHOPIFY, read, reasons, variants

HEADER = "Handle,Title,Option1 Name,Option1 Value,Variant Price"


def test_rows_with_one_handle_are_one_product():
    catalog = read(SHOPIFY)
    kettle = catalog.products[0]
    assert (kettle.title, kettle.brand, kettle.category) == ("Crème Kettle", "Hobb", "Kettles")
    assert kettle.description == 'Boils "fast" & quietly.\n- Steel\n- Whistles'
    assert kettle.summary == 'Boils "fast" & quietly. Steel; Whistles'
    assert kettle.image_url == "https://img.example/kettle.jpg"
    small, large = kettle.variants
    assert (small.id, small.options, small.stock) == ("kettle_small", {"Size": "Small"}, 4)
    assert (small.price, small.sale, small.cost) == (3000, Sale(2450), 1125)
    assert (large.id, large.stock, large.backorder) == ("kettle_extra-large", -2, True)
    assert (catalog.rows, catalog.variants, catalog.image_rows, catalog.skipped) == (6, 5, 1, [])


def test_default_title_is_no_option_a_lower_compare_at_no_sale_and_no_tracker_no_stock():
    assert variants(read(SHOPIFY))["range"] == Variant(id="range", price=129900)


def test_unpublished_and_archived_products_are_drafts():
    assert [p.id for p in read(SHOPIFY).products if p.status == "draft"] == ["whisk", "ladle"]


def test_the_current_column_names_give_what_the_classic_ones_do(saved):
    header = (
        "URL handle,Title,Description,Vendor,Type,Tags,Published on online store,Option1 name,"
        "Option1 value,SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,"
        "Price,Compare-at price,Cost per item,Product image URL,Status"
    )
    assert read(saved(header, *SHOPIFY.read_text("utf-8").splitlines()[1:])) == read(SHOPIFY)


def test_ids_are_distinct_and_short_whatever_the_order_of_the_rows(saved):
    values = ["10", "10+", "10.5", "10 5", "10-5", "?", "!", "é", "e", "x" * 90, "x" * 91]
    rows = ["a,A,Size,S,1", *(f"a,,,{value},1" for value in values), "a_s,B,,,1", "a-s,C,,,1"]
    forwards = variants(read(saved(HEADER, *rows)))
    assert forwards == variants(read(saved(HEADER, *reversed(rows))))
    assert len(forwards) == len(rows)
    assert max(map(len, forwards)) == 64


def test_each_unusable_row_is_skipped_with_its_line_and_reason(saved):
    rows = ['a,"Two\nlines",Size,S,1', "a,,,s,2", "a,,,M,", "a,,,L,call", "a,,,,3", "a,,,XL,-1"]
    catalog = read(saved(HEADER, *rows, "b,,,S,1", ",,,S,1", "c,C,,,1,50"))
    assert list(variants(catalog)) == ["a_s"]
    assert reasons(catalog.skipped) == {
        4: "It has the same handle and options as line 2.",
        5: "It has no price.",
        6: "Variant Price 'call' is not an amount.",
        7: "It has no value for the option 'Size'.",
        8: "Variant Price '-1' is not between 0 and 1,000,000,000,000.",
        9: "No row of the product 'b' has a title.",
        10: "It has neither a handle nor a title.",
        11: "It has 6 cells for 5 columns. Look for a missing quote.",
    }
