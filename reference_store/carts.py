"""Carts, one for each principal. A cart reserves no stock, and is priced whenever it is read."""

import sqlite3
from collections.abc import Iterator, Sequence

from reference_store import products
from reference_store.call import StoreCall
from service_kit.errors import check_limit, invalid_request, not_found
from stillcart.common.v1.errors_pb2 import ERROR_REASON_OUT_OF_STOCK
from stillcart.errors import StillcartError
from stillcart.store.v1.cart_pb2 import Cart, CartLine, Discount

MAX_LINES = 250
MAX_LINE_QUANTITY = 9_999
KEY_SECONDS = 48 * 3600

_MINE = "principal_kind = :principal_kind AND principal_id = :principal_id"


def read(call: StoreCall) -> Cart:
    rows, money = _lines(call), call.exchange.money
    subtotal = _amount(call, rows)
    discounts = list(_discounts(call, rows))
    return Cart(
        lines=[_cart_line(call, row) for row in rows],
        subtotal=money(subtotal),
        discounts=discounts,
        total=money(subtotal - sum(discount.amount.minor_units for discount in discounts)),
    )


def claim_key(call: StoreCall, key: str) -> bool:
    """Whether the principal's key is new. A refusal rolls the claim back with the write."""
    call.query("DELETE FROM idempotency_keys WHERE used_at < :now - :age", age=KEY_SECONDS)
    claimed = call.query(
        """INSERT INTO idempotency_keys VALUES (:principal_kind, :principal_id, :key, :now)
        ON CONFLICT DO NOTHING RETURNING key""",
        key=key,
    )
    return bool(claimed)


def add(call: StoreCall, product_id: str, quantity: int) -> None:
    offer = products.require_offers(call, product_id)[0]
    if offer["id"] != product_id:
        raise invalid_request(
            f"{product_id!r} is a family. Add one of its variants, such as {offer['id']!r}."
        )
    quantities = {line["id"]: line["quantity"] for line in _lines(call)}
    check_limit("With this product, the cart", len({*quantities, product_id}), MAX_LINES, "lines")
    _write(call, offer, quantities.get(product_id, 0) + quantity)


def update(call: StoreCall, line_id: str, quantity: int) -> None:
    _write(call, _line(call, line_id), quantity)


def remove(call: StoreCall, line_id: str) -> None:
    call.query(
        f"DELETE FROM cart_lines WHERE {_MINE} AND variant_id = :id", id=_line(call, line_id)["id"]
    )


def _lines(call: StoreCall) -> list[sqlite3.Row]:
    """The cart's lines, oldest first, each with the columns of its offer."""
    return call.query(
        f"""WITH {products.OFFERS}
        SELECT offers.*, 'line-' || line.id AS line_id, quantity, written_price
        FROM cart_lines AS line JOIN offers ON offers.id = variant_id
        WHERE {_MINE} ORDER BY line.id"""
    )


def _line(call: StoreCall, line_id: str) -> sqlite3.Row:
    for line in _lines(call):
        if line["line_id"] == line_id:
            return line
    raise not_found(f"The cart has no line {line_id!r}. Read the cart for its lines.")


def _write(call: StoreCall, offer: sqlite3.Row, quantity: int) -> None:
    if not products.can_supply(offer, quantity):
        left = offer["available"] if offer["published"] else 0
        title = products.title_of(offer)
        raise StillcartError(
            ERROR_REASON_OUT_OF_STOCK,
            f"{title}: the cart would hold {quantity:,}, and the shop has {left:,}. Ask for fewer."
            if left
            else f"{title} is out of stock. Choose another product or variant.",
        )
    check_limit("The line", quantity, MAX_LINE_QUANTITY, "items")
    call.query(
        """INSERT INTO cart_lines
            (principal_kind, principal_id, variant_id, quantity, written_price)
        VALUES (:principal_kind, :principal_id, :id, :quantity, :price)
        ON CONFLICT DO UPDATE SET quantity = :quantity, written_price = :price""",
        id=offer["id"],
        quantity=quantity,
        price=offer["price"],
    )


def _cart_line(call: StoreCall, row: sqlite3.Row) -> CartLine:
    """Both prices are stored in the shop's currency, so a change of currency reprices nothing."""
    convert, money = call.exchange.convert, call.exchange.money
    price, written = convert(row["price"]), convert(row["written_price"])
    return CartLine(
        line_id=row["line_id"],
        product_id=row["id"],
        title=products.title_of(row),
        quantity=row["quantity"],
        unit_price=money(price),
        total=money(_amount(call, [row])),
        in_stock=products.can_supply(row, row["quantity"]),
        image_url=row["image_url"],
        previous_unit_price=money(written) if written != price else None,
    )


def _amount(call: StoreCall, lines: Sequence[sqlite3.Row]) -> int:
    return sum(call.exchange.convert(line["price"]) * line["quantity"] for line in lines)


def _discounts(call: StoreCall, lines: Sequence[sqlite3.Row]) -> Iterator[Discount]:
    """Each is a share of undiscounted lines, rounded half up. Together they never pass the sum.

    A minimum is judged at the shop's own prices, so a cart qualifies in every currency or in none.
    """
    remaining = _amount(call, lines)
    for rule in call.query("SELECT * FROM discounts ORDER BY position"):
        covered = [line for line in lines if rule["category_key"] in (None, line["category_key"])]
        count = sum(line["quantity"] for line in covered)
        worth = sum(line["price"] * line["quantity"] for line in covered)
        amount = min((_amount(call, covered) * rule["percent"] + 50) // 100, remaining)
        if amount and worth >= rule["min_subtotal"] and count >= rule["min_quantity"]:
            remaining -= amount
            yield Discount(label=rule["label"], amount=call.exchange.money(amount))
