"""Limits and rules of form that many messages share."""

from collections.abc import Iterable, Sequence
from datetime import date

from babel.numbers import is_currency

from stillcart.common.v1.common_pb2 import Money
from stillcart.store.v1.catalog_pb2 import Product
from stillcart.store.v1.listing_pb2 import Listing
from workbench.conformance.verdicts import Failed, expect, expect_equal

MAX_ID_CHARS = 200
MAX_QUERY_CHARS = 300
MAX_RESULTS = 25


def expect_ids(what: str, ids: Iterable[str]) -> None:
    seen = set()
    for id_ in ids:
        expect(0 < len(id_) <= MAX_ID_CHARS, f"{what} of 1 to {MAX_ID_CHARS} characters", repr(id_))
        expect(id_ not in seen, f"{what} that differ", f"{id_!r} twice")
        seen.add(id_)


def expect_money(what: str, money: Money) -> None:
    expect(
        is_currency(money.currency) and money.minor_units >= 0,
        f"{what} to be zero or more, with an ISO 4217 code in upper case",
        money,
    )


def expect_day(what: str, text: str) -> None:
    expected = f"{what} as YYYY-MM-DD"
    try:
        expect(date.fromisoformat(text).isoformat() == text, expected, repr(text))
    except ValueError:
        raise Failed(expected, repr(text)) from None


def expect_no_variants(results: Sequence[Product] | Sequence[Listing]) -> None:
    for found in results:
        expect(not found.family_id, "no variant", f"{found.id!r} of {found.family_id!r}")
        expect(not found.variants, f"{found.id!r} without its variants", len(found.variants))


def expect_family(family: Product | Listing) -> None:
    """The rules that a family follows in the storefront and in the back office alike."""
    expect(family.variants, f"the variants of {family.id!r}, which has options", "none")
    expect_ids("ids of a family and its variants", [family.id, *(v.id for v in family.variants)])
    options = {option.name: list(option.values) for option in family.options}
    for variant in family.variants:
        expect_equal(f"the family_id of {variant.id!r}", variant.family_id, family.id)
        expect(not variant.options, f"no options on the variant {variant.id!r}", variant)
        chosen = {value.name: value.value for value in variant.option_values}
        expect(
            chosen.keys() == options.keys() and all(chosen[n] in options[n] for n in chosen),
            f"{variant.id!r} to have one value for each of {options}",
            chosen,
        )
        expect_money(f"the price of {variant.id!r}", variant.price)
    lowest = min(variant.price.minor_units for variant in family.variants)
    expect_equal(f"the price of {family.id!r}", family.price.minor_units, lowest)
