from decimal import Decimal
from urllib.parse import parse_qs, urlsplit

import pytest

from reference_store import loader
from reference_store.database import opened
from reference_store.model import Discount, Sale, Shop
from tests.store.shopper import ids, load, plain


def amount(money):
    return money.minor_units, money.currency


async def test_a_price_is_rounded_half_up_and_is_its_own_filter_boundary(shopper):
    # 44.95 USD is 40.455 CHF, 35.96 EUR, 6742.5 JPY and 14.96835 KWD.
    for asked, price, currency in [
        ("CHF", 4046, "CHF"),
        ("EUR", 3596, "EUR"),
        ("JPY", 6743, "JPY"),
        ("KWD", 14968, "KWD"),
        ("ISK", 4495, "USD"),
    ]:
        abroad = shopper.but(currency=asked)
        assert amount((await abroad.product("FW-1401")).price) == (price, currency)
        for bound, step in [("min_price", 1), ("max_price", -1)]:
            for minor_units, found in [(price, True), (price + step, False)]:
                money = {"minor_units": minor_units, "currency": currency}
                assert (
                    "FW-1401" in ids(await abroad.search("headlamp", **{bound: money}))
                ) is found


async def test_a_filter_must_be_in_the_currency_of_the_prices(shopper):
    filters = {"max_price": {"minor_units": 5000, "currency": "USD"}}
    assert "in CHF" in await shopper.but(currency="CHF").refused(
        "INVALID_REQUEST", "SearchProducts", filters=filters, limit=5
    )


async def test_fees_and_the_checkout_link_follow_the_currency(shopper):
    abroad = shopper.but(currency="KWD")
    options = (await abroad.call("GetFulfillmentOptions")).options
    assert [amount(option.fee) for option in options] == [(n, "KWD") for n in (2314, 5644, 1648, 0)]
    url = (await abroad.call("GetCheckoutHandoff")).url
    assert parse_qs(urlsplit(url).query) == {"currency": ["KWD"]}


async def test_orders_and_the_back_office_stay_in_the_shops_currency(shopper, operator):
    for caller, method, fields in [
        (shopper, "ListOrders", {"limit": 5}),
        (operator, "GetStoreContext", {}),
        (operator, "GetListing", {"listing_id": "FW-1106"}),
        (operator, "GetPricing", {"listing_id": "FW-1106"}),
    ]:
        reply = await caller.but(currency="JPY").call(method, **fields)
        assert reply == await caller.call(method, **fields)
        assert "USD" in str(reply)


async def test_only_a_difference_that_shows_is_a_new_price_or_a_reduction(shopper, database):
    rates, abroad = {"JPY": Decimal(10)}, shopper.but(currency="JPY")
    load(database, plain("mug", 1000), plain("pot", 1000), rates=rates)
    await shopper.add("mug")
    cart = await abroad.add("pot")
    for line in [*cart.lines, *(await shopper.cart()).lines]:
        assert not line.HasField("previous_unit_price")

    load(database, plain("mug", 1200), plain("pot", 1002, sale=Sale(1001)), rates=rates)
    mug, pot = (await abroad.cart()).lines
    assert [amount(mug.unit_price), amount(mug.previous_unit_price)] == [(120, "JPY"), (100, "JPY")]
    assert not pot.HasField("previous_unit_price")
    assert not (await abroad.product("pot")).HasField("compare_at_price")


async def test_a_cart_qualifies_for_a_discount_in_every_currency_or_in_none(shopper, database):
    parts = {"currency": "JPY", "rates": {"KWD": Decimal("0.0024")}}
    load(database, plain("mug", 501), discounts=[Discount("Ten", 10, min_subtotal=1002)], **parts)
    abroad = shopper.but(currency="KWD")
    assert not (await abroad.add("mug")).discounts
    cart = await abroad.add("mug")
    amounts = [cart.subtotal, cart.discounts[0].amount, cart.total]
    assert list(map(amount, amounts)) == [(2404, "KWD"), (240, "KWD"), (2164, "KWD")]


async def test_rates_go_with_the_catalogue_or_the_currency_that_they_were_for(shopper, database):
    abroad = shopper.but(currency="CHF")
    for own, answered in [("USD", "CHF"), ("GBP", "GBP")]:
        with opened(database) as store, store.transaction(write=True) as connection:
            loader.replace_policies(connection, Shop(name="Test", currency=own, products=()))
        assert (await abroad.cart()).total.currency == answered
    load(database, plain("mug"), rates={"CHF": Decimal(2)})
    load(database, plain("mug"))
    assert amount((await abroad.product("mug")).price) == (1000, "USD")


def test_a_rate_that_cannot_be_used_is_refused_by_name(database):
    for currency, rate in [("CHF", "0"), ("CHF", "NaN"), ("chf", "1"), ("USD", "2")]:
        with pytest.raises(ValueError, match=currency):
            load(database, plain("mug"), rates={currency: Decimal(rate)})
