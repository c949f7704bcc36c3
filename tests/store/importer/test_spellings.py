import csv
import re
from datetime import datetime

import pytest

from service_kit.errors import StartupError
from tests.store.importer.exports import SHOPIFY, WOOCOMMERCE, read, resaved, variants


def decimal_comma(cell):
    if not re.fullmatch(r"\d+\.\d\d", cell):
        return cell
    return f"{float(cell):,.2f}".translate(str.maketrans(",.", ".,"))


def header(change):
    return lambda text: re.sub(".+", lambda line: change(line[0]), text, count=1)


SAVES = {
    "a byte-order mark and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "semicolons": lambda text: resaved(text, decimal_comma, delimiter=";"),
    "tabs": lambda text: resaved(text, decimal_comma, delimiter="\t"),
    "all quoted": lambda text: resaved(text, quoting=csv.QUOTE_ALL),
    "padded": lambda text: resaved(text, " {} ".format),
    "capital headings": header(str.upper),
    "capital flags": lambda text: re.sub("true|false|deny|simple", lambda m: m[0].upper(), text),
    "empty rows": lambda text: header("\n,,,\n{}\n\n, ,".format)(text) + ",,,\n\n",
    "a title": lambda text: f'Products, "spring\n\n{text}',
    "a sep line": lambda text: "sep=;\n" + resaved(text, delimiter=";"),
    "accountants' negatives": lambda text: re.sub(r",-(\d),", r",(\1),", text),
    "control characters": lambda text: text.replace("Caf", "\x1b[32mCaf\0"),
    "no last line break": str.rstrip,
}


@pytest.mark.parametrize("clean", [SHOPIFY, WOOCOMMERCE], ids=lambda path: path.stem)
def test_a_file_saved_another_way_gives_the_same_products(saved, clean):
    expected = read(clean)
    for way, save in SAVES.items():
        catalog = read(saved(save(clean.read_text("utf-8")), end=""))
        assert (catalog.products, catalog.rows) == (expected.products, expected.rows), way


@pytest.fixture
def prices(saved):
    def read_prices(*cells, **options):
        rows = [f"p{n};P;{cell}" for n, cell in enumerate(cells)]
        catalog = read(saved("Handle;Title;Variant Price", *rows), **options)
        return [variant.price for variant in variants(catalog).values()]

    return read_prices


def test_amounts_are_read_in_any_countrys_spelling(prices):
    cells = ["1,234.50", "1.234,50", "1\u202f234,5", "1’234.50", "$1,234.50", "1234.5 usd"]
    assert prices(*cells, "US$ 1234.500", "'1234.50", "1.2345E+03") == [123450] * 9
    assert prices("1.234,50 €", "€9", ",5", currency="EUR") == [123450, 900, 50]
    assert prices("2.450E+01") == [2450]
    assert prices("12,50 kr.", currency="DKK") == [1250]
    assert prices("¥1,200", currency="JPY") == [1200]
    assert prices("4.990", "4990,50", currency="HUF") == [499000, 499050]
    assert prices("1,500", currency="IQD") == [1500000]
    assert prices("1,23,456.00", currency="INR") == [12345600]


def test_what_is_not_quite_an_amount_is_never_read_as_one(prices):
    assert prices("1", "1.2.3", "1,23,4", "10-20", "from 5", "5k", "NaN", "9" * 30, "-$5") == [100]


def test_a_number_with_two_meanings_is_settled_by_the_file_or_an_option_or_refused(prices):
    assert prices("1.234", "9,99") == [123400, 999]
    assert prices("1.234", decimal="comma") == [123400]
    assert prices("1.234", decimal="point") == [123]
    assert prices("1.234", "0.500", currency="KWD") == [1234, 500]
    for others in ([], ["9.99"], ["9.99", "9,99"]):
        with pytest.raises(StartupError, match=r"line 2: Variant Price '1\.234' .* --decimal"):
            prices("1.234", *others)


def test_a_sign_of_another_currency_stops_the_import(prices):
    with pytest.raises(StartupError, match=r"line 3: .*'€5' is not in USD.* --currency"):
        prices("5", "€5")


@pytest.fixture
def sale_ends(saved):
    def read_ends(*cells, **options):
        rows = [f"{n};simple;P;2;1;{cell}" for n, cell in enumerate(cells)]
        path = saved("ID;Type;Name;Regular price;Sale price;Date sale price ends", *rows)
        return [variant.sale.ends for variant in variants(read(path, **options)).values()]

    return read_ends


def utc(text):
    return datetime.fromisoformat(f"{text}+00:00").timestamp()


def test_dates_are_read_in_any_spelling_that_names_one_day(sale_ends):
    cells = ["2026-02-01", "2026/2/1", "01.02.2026", "1 Feb 2026", "February 1, 2026", "1-Feb-26"]
    cells += ["46054", "2026-02-01 23:59:59", "1.2.26 23:59", "2026-02-02T01:00:00+01:00"]
    assert sale_ends(*cells, "February", "2026-02-30", "soon") == [utc("2026-02-02T00:00")] * 10


def test_a_date_with_two_meanings_is_settled_by_the_file_or_an_option_or_refused(sale_ends):
    assert sale_ends("01/02/2026", "25/02/2026")[0] == utc("2026-02-02T00:00")
    assert sale_ends("01/02/2026", dates="mdy") == [utc("2026-01-03T00:00")]
    with pytest.raises(StartupError, match=r"line 2: .*'01/02/2026' .* --dates dmy"):
        sale_ends("01/02/2026")


def test_another_encoding_is_read_only_when_it_is_named(saved):
    path = saved(SHOPIFY.read_text("utf-8"), encoding="cp1252")
    assert read(path, encoding="cp1252") == read(SHOPIFY)
    with pytest.raises(StartupError, match="--encoding cp1252"):
        read(path)


def test_a_file_that_is_cut_off_or_is_no_export_is_refused(saved):
    whole = SHOPIFY.read_text("utf-8")
    for text, message in {
        whole[: whole.index("Whistles")]: "line 2: a quoted value",
        whole[: whole.index("99.00")]: "line 6: the file ends in the middle",
        "": "is not a product export",
        "Name,Email\n": "is not a product export",
        "Handle,Title,Price,Variant Price\n": "'Price' and 'Variant Price' mean the same",
    }.items():
        with pytest.raises(StartupError, match=message):
            read(saved(text, end=""))
