from stillcart.common.v1.common_pb2 import PRINCIPAL_KIND_GUEST
from stillcart.store.v1.cart_pb2 import ORDER_STATUS_DELAYED, ORDER_STATUS_DELIVERED


async def test_orders_come_newest_first_and_are_dated_from_the_clock(shopper):
    delayed, delivered = (await shopper.call("ListOrders", limit=2)).orders
    assert (delayed.status, delivered.status) == (ORDER_STATUS_DELAYED, ORDER_STATUS_DELIVERED)
    assert delayed.placed_at.ToJsonString() == "2026-05-26T12:00:00Z"
    assert (delayed.delivery_date, delayed.total.minor_units) == ("2026-06-04", 29995)
    assert [line.product_id for line in delayed.lines] == ["FW-1101", "FW-1503"]
    assert (await shopper.call("GetOrder", order_id=delayed.id)).order == delayed


async def test_another_customers_order_is_not_found(shopper):
    await shopper.but(id="customer-2").refused("NOT_FOUND", "GetOrder", order_id="ORD-5104")
    assert not (await shopper.but(id="customer-3").call("ListOrders", limit=5)).orders


async def test_a_guest_must_sign_in_for_orders(shopper):
    guest = shopper.but(kind=PRINCIPAL_KIND_GUEST)
    await guest.refused("SIGN_IN_REQUIRED", "ListOrders", limit=5)
    await guest.refused("SIGN_IN_REQUIRED", "GetOrder", order_id="ORD-5104")


async def test_only_the_customer_is_given_their_preferences_and_account(shopper):
    assert (await shopper.call("GetPreferences")).preferences[0].name == "Clothing size"
    assert (await shopper.call("GetAccountContext")).facts[0].value == "Summit"
    for other in [shopper.but(kind=PRINCIPAL_KIND_GUEST), shopper.but(id="unknown")]:
        assert not (await other.call("GetPreferences")).preferences
        assert not (await other.call("GetAccountContext")).facts
