"""What analysis queries can read. No view holds a customer's id or anything about a person."""

from collections.abc import Mapping
from dataclasses import dataclass

from reference_store.call import StoreCall
from stillcart.money import to_decimal
from stillcart.store.v1.metrics_pb2 import AnalysisTable


@dataclass(frozen=True)
class View:
    """A view, with the SQL of each column by name, and the rest of its SELECT from the FROM on."""

    name: str
    description: str
    columns: Mapping[str, str]
    source: str

    def message(self) -> AnalysisTable:
        return AnalysisTable(name=self.name, description=self.description, columns=self.columns)


def offered(call: StoreCall) -> list[View]:
    """The views for which the shop has supplied records: an empty one would sum to zero."""
    minor_units = float(1 / to_decimal(call.money(1)))
    amounts = f"Amounts are decimal {call.currency}; round() their sums. NULL is not known."
    placed = {"day": "date(o.placed_at, 'unixepoch')", "status": "o.status"}

    def money(**columns: str) -> dict[str, str]:
        return {name: f"{sql} / {minor_units}" for name, sql in columns.items()}

    def own(*names: str) -> dict[str, str]:
        return {name: name for name in names}

    listings = View(
        "listings",
        "One variant or plain product as it is now. A plain product is its own family. options is "
        "a JSON object, status is active, paused or draft, price is the usual price, and stock is "
        f"NULL if it is not tracked. {amounts}",
        {
            "listing_id": "v.id",
            "family_id": "p.id",
            **own("title", "options", "brand", "category"),
            "status": "iif(p.status = 'active', v.status, p.status)",
            **money(price="price", cost="cost"),
            **own("stock", "rating", "review_count"),
        },
        "variants AS v JOIN products AS p ON p.id = v.product_id",
    )
    orders = View(
        "sales_orders",
        "One order that was not cancelled. day is YYYY-MM-DD in UTC, and today is incomplete. "
        "status is processing, shipped, delayed, delivered or returned. revenue is the goods, as "
        f"in the revenue metric; total adds shipping. {amounts}",
        {
            "order_id": "o.id",
            **placed,
            "units": "sum(quantity)",
            **money(revenue="sum(quantity * unit_price)", total="total"),
        },
        """orders AS o JOIN order_lines ON order_lines.order_id = o.id
        WHERE o.status != 'cancelled' GROUP BY o.id""",
    )
    order_lines = View(
        "sales_lines",
        "One line of an order in sales_orders, with the order's day and status. revenue and cost "
        f"are for the whole line. Count orders with count(DISTINCT order_id). {amounts}",
        {
            "order_id": "o.id",
            **placed,
            "listing_id": "variant_id",
            "family_id": "p.id",
            "title": "line.title",
            **own("category", "quantity"),
            **money(
                unit_price="unit_price",
                revenue="quantity * unit_price",
                cost="quantity * unit_cost",
            ),
        },
        """orders AS o JOIN order_lines AS line ON line.order_id = o.id
        LEFT JOIN variants AS v ON v.id = variant_id LEFT JOIN products AS p ON p.id = v.product_id
        WHERE o.status != 'cancelled'""",
    )
    traffic = View(
        "daily_traffic",
        "Visits to the whole shop on one day, YYYY-MM-DD in UTC. A day without a row was not "
        "measured. Sum orders by day before joining them to it.",
        own("day", "sessions"),
        "traffic",
    )
    campaigns = View(
        "campaign_results",
        "One campaign, with its results so far. starts and ends are YYYY-MM-DD or empty. "
        f"Attributed sales are part of sales_orders, and may have happened anyway. {amounts}",
        {
            "campaign_id": "id",
            **own("name", "status", "starts", "ends", "clicks", "attributed_orders"),
            **money(budget="budget", spend="spend", attributed_revenue="attributed_revenue"),
        },
        "campaigns",
    )
    by_table = {"orders": [orders, order_lines], "traffic": [traffic], "campaigns": [campaigns]}
    return [listings, *(view for table in by_table if call.has(table) for view in by_table[table])]
