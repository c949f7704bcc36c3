"""The benchmark's shop, whose records are cut to give tool results of the assumed sizes."""

from collections.abc import Iterable
from pathlib import Path

from reference_store import loader
from reference_store.database import opened
from reference_store.model import Customer, Order, OrderLine, Policy, Product, Shop, Variant

OPENING = 1_767_225_600  # 2026-01-01 00:00 UTC
KINDS = ("tent", "stove", "lantern", "blanket", "kettle", "hammock", "compass", "backpack")
TERMS = ("return", "warranty", "exchange", "refund")

_PRODUCTS_OF_A_KIND = 8
_PRICE = 4_900
_SENTENCE = "Made to last through many seasons outdoors, and simple to look after at home. "
_PREFERENCES = {
    "activities": "Weekend hiking, car camping with two children, and one long trek a year",
    "budget": "Mid-range, but pays more for what lasts",
    "colours": "Green, grey and navy",
    "materials": "Recycled fabrics where there is a choice, and nothing with down or wool",
    "sizes": "Tops M, trousers 32, shoes 43",
    "units": "Metric",
}
_FACTS = {"home_store": "Riverside", "member_since": "2022", "points": "1,240", "tier": "Silver"}


def prose(chars: int) -> str:
    """Text of a given length. The simulator counts bytes, so what it says does not matter."""
    return (_SENTENCE * (chars // len(_SENTENCE) + 1))[: chars - 1] + "."


def products(kind: str) -> list[Product]:
    """All that a search for `kind` finds."""
    return [_product(kind, number) for number in range(_PRODUCTS_OF_A_KIND)]


def order_id(customer_id: str) -> str:
    return f"order-{customer_id}"


def load(path: Path, customer_ids: Iterable[str]) -> None:
    """Writes the shop to a database, with one order for each customer."""
    customers = [Customer(id, _PREFERENCES, _FACTS) for id in customer_ids]
    shop = Shop(
        name="Benchmark Outfitters",
        currency="USD",
        products=[product for kind in KINDS for product in products(kind)],
        policies=[Policy(term, term.title(), prose(1_420)) for term in TERMS],
        customers=customers,
        orders=[_order(customer.id) for customer in customers],
    )
    with opened(path) as database, database.transaction(write=True) as connection:
        loader.replace(connection, shop)


def _product(kind: str, number: int) -> Product:
    id = f"BO-{KINDS.index(kind) + 10}{number:02}"
    return Product(
        id=id,
        title=f"Series {number + 1} Trail {kind.title()}",
        brand="Benchmark",
        category=kind.title(),
        summary=prose(320),
        rating=4.5,
        review_count=120,
        variants=[Variant(id=id, price=_PRICE)],
    )


def _order(customer_id: str) -> Order:
    lines = [OrderLine(item.id, item.title, 1, _PRICE) for item in products(KINDS[0])[:6]]
    return Order(
        id=order_id(customer_id),
        customer_id=customer_id,
        placed_at=OPENING,
        status="shipped",
        status_detail=prose(140),
        carrier="Parcel Post",
        lines=lines,
        total=_PRICE * len(lines),
    )
