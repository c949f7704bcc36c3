import pytest

from stillcart import customer, guest
from tests.harness.replies import JACKET, JACKET_M, LAMP
from tests.harness.shop import unfenced


async def read(session, tool, **arguments):
    return unfenced((await session.press(tool, arguments)).content)


async def test_a_search_is_filtered_sorted_and_limited(shop):
    filters = {"max_price": 44.95, "min_price": 25, "category": "headlamps", "sort": "price_desc"}
    found = await read(await shop.session(), "search_products", query="", filters=filters, limit=2)

    assert [product["price"] for product in found["products"]] == ["44.95 USD", "34.00 USD"]
    assert "url" not in found["products"][0]


@pytest.mark.parametrize(
    "filters", [{"min_price": 44.951, "max_price": 45}, {"min_price": 44, "max_price": 44.949}]
)
async def test_a_bound_between_two_cents_keeps_out_the_price_beyond_it(shop, filters):
    found = await read(
        await shop.session(), "search_products", query="Beacon headlamp", filters=filters
    )

    assert LAMP not in {product["product_id"] for product in found["products"]}


@pytest.mark.parametrize("filters", [{"max_price": 1e300}, {"min_price": 0.001}])
async def test_an_extreme_price_is_still_a_filter(shop, filters):
    found = await read(await shop.session(), "search_products", query="lamp " * 99, filters=filters)

    assert found["products"]


async def test_a_price_filter_is_in_the_currency_that_the_store_answers_in(shop):
    arguments = {"query": "headlamp", "filters": {"max_price": 25}}
    response = await (await shop.session()).press(
        "search_products", arguments, surroundings={"currency": "ISK"}
    )

    assert "24.95 USD" in {product["price"] for product in unfenced(response.content)["products"]}


async def test_details_list_a_familys_variants(shop):
    family = await read(await shop.session(), "get_product_details", product_id=JACKET)

    assert family["options"]["Size"] == ["S", "M", "L", "XL"]
    variant = next(v for v in family["variants"] if v["product_id"] == JACKET_M)
    assert variant["option_values"] == {"Size": "M", "Color": "Moss"}


async def test_orders_are_the_shoppers_own_and_their_items_can_be_shown(shop):
    session = await shop.session()
    (order,) = (await read(session, "get_orders", limit=1))["orders"]
    pick = {"product_id": order["items"][0]["product_id"]}
    card = await session.press("present_products", {"picks": [pick]})

    assert await read(session, "get_order_status", order_id=order["order_id"]) == order
    assert card.events[0].ui.products.picks[0].product.title == order["items"][0]["title"]
    stranger = await shop.session(customer("customer-2"))
    theirs = await stranger.press("get_order_status", {"order_id": order["order_id"]})
    assert theirs.content.startswith("Not found")
    assert "Sign-in" in (await (await shop.session(guest("g"))).press("get_orders")).content


async def test_preferences_and_delivery_options_are_read(shop):
    session = await shop.session()
    options = await read(session, "get_fulfillment_options", product_ids=[LAMP] * 25)

    assert "shipping" in {option["method"] for option in options["options"]}
    assert (await read(session, "get_preferences"))["preferences"]
