"""Reads of what the shop sells: listings, prices, stock and troubled orders."""

from role_services.merchant import views
from role_services.merchant.back_office import BackOffice
from role_services.merchant.seen import CONTENT, LISTING, ORDER_ISSUE
from role_services.peers import rpc
from role_services.tools.calls import Call
from role_services.tools.outcome import Outcome, Seen
from role_services.tools.views import view
from service_kit.enums import from_word
from service_kit.settings import MerchantSettings
from service_kit.store_limits import SEARCH_QUERY_CHARS
from stillcart.store.v1 import back_office_pb2 as pb
from stillcart.store.v1.listing_pb2 import (
    ContentQuality,
    Listing,
    ListingFilters,
    ListingSort,
    ListingStatus,
)

_INT64_MAX = 2**63 - 1


class Listings:
    def __init__(self, office: BackOffice, settings: MerchantSettings) -> None:
        self._office = office
        self._settings = settings

    async def search_listings(self, call: Call) -> Outcome:
        arguments, env = call.arguments, call.env
        most = min(env.bundle.settings["max_search_results"], self._settings.max_search_results)
        limit = min(int(arguments.get("limit", most)), most)
        asked = arguments.get("filters", {})
        filters = ListingFilters(
            status=from_word(ListingStatus, asked.get("status")),
            category=asked.get("category", ""),
            max_stock=min(int(asked["max_stock"]), _INT64_MAX) if "max_stock" in asked else None,
            content_quality=from_word(ContentQuality, asked.get("content_quality")),
        )
        request = pb.SearchListingsRequest(
            context=env.store_call,
            query=arguments["query"][:SEARCH_QUERY_CHARS],
            filters=filters,
            sort=from_word(ListingSort, asked.get("sort")),
            limit=limit,
        )
        response = await rpc.call(self._office.stub.SearchListings, request)
        found = response.listings[:limit]
        total = view(total=response.total if response.total > len(found) else None)
        data = {**total, "listings": [views.listing(each) for each in found]}
        return Outcome(data=data, seen=_seen(*found))

    async def get_listing(self, call: Call) -> Outcome:
        found = await self._office.listing(call.env.store_call, call.arguments["listing_id"])
        seen = {**_seen(found, *found.variants), (CONTENT, found.id): None}
        return Outcome(data=views.listing_details(found), seen=seen)

    async def get_pricing_context(self, call: Call) -> Outcome:
        listing_id = call.arguments["listing_id"]
        prices = await self._office.prices(call.env.store_call, listing_id)
        caps = {
            "max_price_move_pct": self._settings.max_price_delta_pct,
            "max_discount_pct": self._settings.max_promotion_discount_pct,
        }
        ids = [listing_id, *(each.listing_id for each in prices)] if prices else []
        return Outcome(
            data={"prices": [views.pricing(each) for each in prices], "caps": caps},
            seen={(LISTING, id_): None for id_ in ids},
        )

    async def get_inventory_alerts(self, call: Call) -> Outcome:
        request = pb.ListInventoryAlertsRequest(context=call.env.store_call)
        alerts = (await rpc.call(self._office.stub.ListInventoryAlerts, request)).alerts
        return Outcome(
            data={"alerts": [views.alert(each) for each in alerts]},
            seen={(LISTING, each.listing_id): None for each in alerts},
        )

    async def get_order_issues(self, call: Call) -> Outcome:
        issues = await self._office.order_issues(call.env.store_call)
        return Outcome(
            data={"issues": [views.order_issue(each) for each in issues]},
            seen={(ORDER_ISSUE, each.order_id): each for each in issues},
        )


def _seen(*listings: Listing) -> Seen:
    return {(LISTING, listing.id): listing for listing in listings}
