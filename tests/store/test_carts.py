import asyncio
from urllib.parse import parse_qs, urlsplit

from reference_store.model import Discount
from stillcart.common.v1.common_pb2 import PRINCIPAL_KIND_GUEST
from stillcart.store.v1.cart_pb2 import FULFILLMENT_METHOD_PICKUP
from tests.store.shopper import load, plain


async def test_a_line_keeps_its_id_until_it_is_removed(shopper):
    (line,) = (await shopper.add("FW-1401")).lines
    (more,) = (await shopper.add("FW-1401", 2)).lines
    assert (more.line_id, more.quantity, more.total.minor_units) == (line.line_id, 3, 13485)
    cart = (await shopper.call("UpdateCartLine", line_id=line.line_id, quantity=2)).cart
    assert (cart.lines[0].line_id, cart.total.minor_units) == (line.line_id, 8990)

    cart = (await shopper.call("RemoveCartLine", line_id=line.line_id)).cart
    assert (len(cart.lines), cart.total.minor_units, cart.total.currency) == (0, 0, "USD")
    await shopper.add("FW-1501")
    await shopper.refused("NOT_FOUND", "RemoveCartLine", line_id=line.line_id)


async def test_carts_and_keys_belong_to_one_kind_and_id(shopper):
    (line,) = (await shopper.add("FW-1401", idempotency_key="same")).lines
    for other in [shopper.but(kind=PRINCIPAL_KIND_GUEST), shopper.but(id="customer-2")]:
        await other.refused("NOT_FOUND", "UpdateCartLine", line_id=line.line_id, quantity=5)
        await other.refused("NOT_FOUND", "RemoveCartLine", line_id=line.line_id)
        cart = await other.add("FW-1501", idempotency_key="same")
        assert [line.product_id for line in cart.lines] == ["FW-1501"]
    assert (await shopper.cart()).lines == [line]


async def test_a_repeated_key_writes_once_and_gets_the_cart_as_it_now_is(shopper, clock):
    await asyncio.gather(*(shopper.add("FW-1401", idempotency_key="once") for _ in range(8)))
    await shopper.add("FW-1501")
    clock.now += 24 * 3600
    cart = await shopper.add("FW-1401", idempotency_key="once")
    assert [line.quantity for line in cart.lines] == [1, 1]

    removal = {"line_id": cart.lines[0].line_id, "idempotency_key": "gone"}
    assert await shopper.call("RemoveCartLine", **removal) == await shopper.call(
        "RemoveCartLine", **removal
    )


async def test_additions_made_at_once_all_count(shopper):
    await asyncio.gather(*(shopper.add("FW-1401") for _ in range(8)))
    assert (await shopper.cart()).lines[0].quantity == 8


async def test_a_write_beyond_the_stock_changes_nothing_and_leaves_its_key_free(shopper):
    cart = await shopper.add("FW-1105", 2)
    addition = {"product_id": "FW-1105", "quantity": 1, "idempotency_key": "k"}
    assert "has 2" in await shopper.refused("OUT_OF_STOCK", "AddCartLine", **addition)
    await shopper.refused(
        "OUT_OF_STOCK", "UpdateCartLine", line_id=cart.lines[0].line_id, quantity=3
    )
    await shopper.refused("OUT_OF_STOCK", "AddCartLine", product_id="FW-1143", quantity=1)
    assert await shopper.cart() == cart
    assert len((await shopper.add("FW-1501", idempotency_key="k")).lines) == 2


async def test_untracked_and_backordered_stock_sells_up_to_the_lines_limit(shopper, database):
    load(database, plain("untracked"), plain("backordered", stock=-3, backorder=True))
    for id_ in ["untracked", "backordered"]:
        assert (await shopper.add(id_, 9_999)).lines[-1].in_stock
        await shopper.refused("LIMIT_EXCEEDED", "AddCartLine", product_id=id_, quantity=2**31 - 1)


async def test_a_family_cannot_be_added(shopper):
    message = await shopper.refused(
        "INVALID_REQUEST", "AddCartLine", product_id="FW-1042", quantity=1
    )
    assert "FW-1042-S-MOSS" in message


async def test_the_store_computes_discounts_once_their_minimums_are_met(shopper):
    await shopper.add("FW-1501")
    assert not (await shopper.add("FW-1251-M", 2)).discounts
    cart = await shopper.add("FW-1252-M")
    assert [d.amount.minor_units for d in cart.discounts] == [893]
    cart = await shopper.add("FW-1105", 2)
    assert [d.amount.minor_units for d in cart.discounts] == [893, 6868]
    assert (cart.subtotal.minor_units, cart.total.minor_units) == (137350, 129589)


async def test_discounts_never_take_a_total_below_zero(shopper, database):
    load(database, plain("mug"), discounts=[Discount("One", 60), Discount("Two", 60)])
    assert (await shopper.add("mug")).total.minor_units == 0


async def test_a_cart_shows_what_has_changed_since_a_line_was_written(shopper, database):
    load(database, plain("mug", 1000, stock=5), plain("pot"), plain("pan"))
    for id_ in ["mug", "pot", "pan"]:
        await shopper.add(id_, 2)
    load(database, plain("mug", 1200, stock=1), plain("pot", status="paused"))
    mug, pot = (await shopper.cart()).lines
    assert (mug.unit_price.minor_units, mug.previous_unit_price.minor_units) == (1200, 1000)
    assert not (mug.in_stock or pot.in_stock)

    mug = (await shopper.call("UpdateCartLine", line_id=mug.line_id, quantity=1)).cart.lines[0]
    assert mug.in_stock
    assert not mug.HasField("previous_unit_price")


async def test_the_handoff_links_to_the_items_and_places_no_order(shopper):
    cart = await shopper.add("FW-1401", 2)
    orders = await shopper.call("ListOrders", limit=20)
    handoff = await shopper.call("GetCheckoutHandoff", fulfillment_method=FULFILLMENT_METHOD_PICKUP)
    assert handoff.cart == cart == await shopper.cart()
    assert parse_qs(urlsplit(handoff.url).query) == {"item": ["FW-1401:2"], "method": ["pickup"]}
    assert await shopper.call("ListOrders", limit=20) == orders


async def test_fulfilment_names_the_products_that_cannot_go_each_way(shopper):
    asked = ["FW-1042", "FW-1104", "FW-1621", "FW-1143", "FW-0"]
    options = (await shopper.call("GetFulfillmentOptions", product_ids=asked)).options
    assert {option.label: list(option.unavailable_product_ids) for option in options} == {
        "Standard shipping": asked[2:],
        "Express shipping": asked[1:],
        "Local delivery": asked[3:],
        "Pickup at the shop": asked[3:],
    }
