"""The sample shop's last 120 days: orders, traffic and campaigns, drawn from a fixed seed.

There are stories to find. Tents sold well during a campaign that ended eight days ago, and have
fallen since. A stove has become a best seller and has three left. A few products have sold out.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate

from reference_store import model

_DAYS = 120
DAY_S = 24 * 3600
_TENT_CAMPAIGN = range(8, 36)  # Days ago, as are the next two.
_STOVE_RUSH = range(30)
_SOLD_OUT = range(6)
_BEST_SELLER = "FW-1603"
# Days ago, and what became of that day's first order.
_TROUBLE: dict[int, tuple[model.OrderStatus, str]] = {
    4: ("processing", "The warehouse cannot find one of the items."),
    7: ("delayed", "The carrier damaged the parcel and is repacking it."),
    9: ("shipped", ""),
}


@dataclass(frozen=True, slots=True)
class _Basket:
    second: int
    status: model.OrderStatus
    detail: str
    lines: tuple[model.OrderLine, ...]


@dataclass(frozen=True)
class Day:
    """One day's trade, counted back from today so that it can be drawn once and dated later."""

    ago: int
    sessions: int
    baskets: Sequence[_Basket]


def draw(products: Sequence[model.Product]) -> tuple[Day, ...]:
    """The same days every time, oldest first."""
    chance = random.Random(7)
    on_sale = [product for product in products if product.status == "active"]
    return tuple(_day(chance, on_sale, ago) for ago in range(_DAYS, -1, -1))


def orders(days: Sequence[Day], shipping_fee: int, now: float) -> Iterator[model.Order]:
    """Today's orders stop at `now`."""
    baskets = ((day.ago, basket) for day in days for basket in day.baskets)
    for number, (ago, basket) in enumerate(baskets, 10_001):
        placed_at = (now // DAY_S - ago) * DAY_S + basket.second
        if placed_at <= now:
            yield model.Order(
                id=f"ORD-{number}",
                customer_id=f"shopper-{number}",
                placed_at=placed_at,
                status=basket.status,
                status_detail=basket.detail,
                lines=basket.lines,
                total=sum(line.unit_price * line.quantity for line in basket.lines) + shipping_fee,
                delivery_date=str(date_from(now, 5 - ago)) if basket.status == "shipped" else "",
            )


def traffic(days: Sequence[Day], now: float) -> dict[date, int]:
    elapsed = now % DAY_S / DAY_S
    return {
        date_from(now, -day.ago): round(day.sessions * (1 if day.ago else elapsed)) for day in days
    }


def campaigns(now: float) -> list[model.Campaign]:
    return [
        model.Campaign(
            id="CMP-101",
            name="Tent season",
            status="ended",
            objective="Sell more tents",
            audience="People who searched for camping gear",
            copy_text="Find your place for the night. Tents for one to six.",
            starts=str(date_from(now, -max(_TENT_CAMPAIGN))),
            ends=str(date_from(now, -min(_TENT_CAMPAIGN))),
            budget=250_000,
            spend=248_600,
            clicks=2_310,
            attributed_orders=36,
            attributed_revenue=1_184_000,
        ),
        model.Campaign(
            id="CMP-102",
            name="Light the trail",
            status="running",
            objective="Win new customers with headlamps",
            audience="Trail runners who have not ordered before",
            copy_text="The day is short. The run need not be.",
            starts=str(date_from(now, -20)),
            ends=str(date_from(now, 20)),
            budget=180_000,
            spend=91_400,
            clicks=1_120,
            attributed_orders=11,
            attributed_revenue=61_300,
        ),
        model.Campaign(
            id="CMP-103",
            name="Trail Club welcome",
            objective="A second order within 60 days",
            audience="New Trail Club members",
            budget=60_000,
        ),
    ]


def _day(chance: random.Random, products: Sequence[model.Product], ago: int) -> Day:
    promoted = ago in _TENT_CAMPAIGN
    weights = list(accumulate(_appeal(product, ago) for product in products))
    baskets = []
    for index in range(chance.randint(6, 9) + promoted):
        picks = chance.choices(products, cum_weights=weights, k=chance.choice((1, 1, 2, 2, 3)))
        lines = tuple(_line(chance, product) for product in {p.id: p for p in picks}.values())
        usual = (_status(chance, ago), "")
        status, detail = usual if index else _TROUBLE.get(ago, usual)
        baskets.append(_Basket(chance.randrange(DAY_S), status, detail, lines))
    sessions = chance.randint(290, 360) + 80 * promoted
    return Day(ago, sessions, sorted(baskets, key=lambda basket: basket.second))


def _appeal(product: model.Product, ago: int) -> float:
    if product.variants[0].stock == 0:
        return 0 if ago in _SOLD_OUT else 300
    if product.id == _BEST_SELLER and ago in _STOVE_RUSH:
        return 3_000
    usual = product.review_count + 20.0
    if product.category == "Tents" and ago <= max(_TENT_CAMPAIGN):
        return usual * (3.5 if ago in _TENT_CAMPAIGN else 0.2)
    return usual


def _line(chance: random.Random, product: model.Product) -> model.OrderLine:
    variant = chance.choice(product.variants)
    price = variant.sale.price if variant.sale else variant.price
    quantity = chance.randint(1, 3) if price < 2_500 else 1
    title = model.variant_title(product.title, variant.options)
    return model.OrderLine(variant.id, title, quantity, price, variant.cost)


def _status(chance: random.Random, ago: int) -> model.OrderStatus:
    luck = chance.random()
    if luck < 0.02:
        return "cancelled"
    if ago < 4:
        return "processing" if ago < 2 else "shipped"
    return "returned" if luck > 0.94 else "delivered"


def date_from(now: float, days_ahead: int) -> date:
    return datetime.fromtimestamp(now, UTC).date() + timedelta(days=days_ahead)
