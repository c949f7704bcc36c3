"""Marketing campaigns and their results."""

import sqlite3

from reference_store.back_office import metrics
from reference_store.call import StoreCall
from service_kit.errors import not_found
from stillcart.store.v1.metrics_pb2 import Campaign, Figure, Period

_MAX_RESULTS = 25
_RESULTS = {
    "spend": "money",
    "clicks": "count",
    "attributed_orders": "count",
    "attributed_revenue": "money",
    "return_on_spend": "number",
}


def find(call: StoreCall, campaign_id: str) -> list[Campaign]:
    """The campaign named or, if none is, the newest ones."""
    if not campaign_id:
        call.require("campaigns", "its campaigns")
    rows = call.query(
        """SELECT *, 1.0 * attributed_revenue / spend AS return_on_spend FROM campaigns
        WHERE :id IN ('', id) ORDER BY position DESC LIMIT :limit""",
        id=campaign_id,
        limit=_MAX_RESULTS,
    )
    if not rows:
        raise not_found(f"There is no campaign {campaign_id!r}. List the campaigns for their ids.")
    return [_campaign(call, row) for row in rows]


def _campaign(call: StoreCall, row: sqlite3.Row) -> Campaign:
    return Campaign(
        id=row["id"],
        name=row["name"],
        status=row["status"],
        objective=row["objective"],
        audience=row["audience"],
        budget=call.known_money(row["budget"]),
        copy_text=row["copy_text"],
        period=Period(starts=row["starts"], ends=row["ends"]),
        results=[
            Figure(metric=name, value=metrics.value(call, unit, row[name]))
            for name, unit in _RESULTS.items()
            if row[name] is not None
        ],
    )
