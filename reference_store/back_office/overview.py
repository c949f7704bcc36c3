"""The shop in brief, as the model is told it on every turn."""

from reference_store.back_office import metrics
from reference_store.visit import Visit
from stillcart.store.v1.back_office_pb2 import GetStoreContextResponse
from stillcart.store.v1.catalog_pb2 import Attribute

_PARTS = {"orders": "orders and sales", "traffic": "traffic", "campaigns": "campaigns"}


def store_context(visit: Visit) -> GetStoreContextResponse:
    """Nothing here moves with the clock or with a sale, so the prompt need not either."""
    facts = {
        "Categories": metrics.categories(visit),
        "Metrics": ", ".join(metrics.available(visit)),
        "Orders recorded since": str(metrics.first_order_day(visit) or ""),
        "Not supplied": ", ".join(part for table, part in _PARTS.items() if not visit.has(table)),
        "Days": "UTC; weeks start on Monday",
    }
    return GetStoreContextResponse(
        name=visit.query("SELECT name FROM shop")[0]["name"],
        currency=visit.currency,
        facts=[Attribute(name=name, value=value) for name, value in facts.items() if value],
    )
