"""What the shop knows of a customer who has signed in: preferences, account and orders."""

import sqlite3
from datetime import UTC, datetime
from typing import Literal

from reference_store.call import StoreCall, attributes
from service_kit.errors import not_found
from stillcart.common.v1.common_pb2 import PRINCIPAL_KIND_CUSTOMER
from stillcart.common.v1.errors_pb2 import ERROR_REASON_SIGN_IN_REQUIRED
from stillcart.errors import StillcartError
from stillcart.store.v1.cart_pb2 import Order, OrderLine, OrderStatus
from stillcart.store.v1.catalog_pb2 import Attribute


def profile(call: StoreCall, part: Literal["preferences", "facts"]) -> list[Attribute]:
    """Empty for anyone but a known customer, even a guest who has a customer's id."""
    call.require("customers", "customer accounts")
    if call.principal.kind != PRINCIPAL_KIND_CUSTOMER:
        return []
    rows = call.query("SELECT * FROM customers WHERE id = :principal_id")
    return attributes(rows[0][part]) if rows else []


def recent_orders(call: StoreCall, limit: int) -> list[Order]:
    _check_may_see_orders(call)
    rows = call.query(
        """SELECT * FROM orders WHERE customer_id = :principal_id
        ORDER BY placed_at DESC, id DESC LIMIT :limit""",
        limit=limit,
    )
    return [_order(call, row) for row in rows]


def order(call: StoreCall, order_id: str) -> Order:
    """Another person's order is refused in the same words as one that does not exist."""
    _check_may_see_orders(call)
    rows = call.query(
        "SELECT * FROM orders WHERE customer_id = :principal_id AND id = :id", id=order_id
    )
    if not rows:
        raise not_found(f"This customer has no order {order_id!r}. List their orders for the ids.")
    return _order(call, rows[0])


def _check_may_see_orders(call: StoreCall) -> None:
    call.require("orders", "its orders")
    if call.principal.kind != PRINCIPAL_KIND_CUSTOMER:
        raise StillcartError(ERROR_REASON_SIGN_IN_REQUIRED, "Sign in as a customer to see orders.")


def _order(call: StoreCall, row: sqlite3.Row) -> Order:
    lines = call.query(
        "SELECT * FROM order_lines WHERE order_id = :id ORDER BY position", id=row["id"]
    )
    message = Order(
        id=row["id"],
        status=OrderStatus.Value(f"ORDER_STATUS_{row['status'].upper()}"),
        status_detail=row["status_detail"],
        lines=[
            OrderLine(
                product_id=line["variant_id"],
                title=line["title"],
                quantity=line["quantity"],
                unit_price=call.money(line["unit_price"]),
            )
            for line in lines
        ],
        total=call.money(row["total"]),
        delivery_date=row["delivery_date"],
        carrier=row["carrier"],
        tracking_url=row["tracking_url"],
    )
    message.placed_at.FromDatetime(datetime.fromtimestamp(row["placed_at"], UTC))
    return message
