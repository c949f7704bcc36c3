"""The ways in which products reach a shopper, and the link to the shop's checkout."""

import sqlite3
from collections.abc import Sequence
from urllib.parse import urlencode, urlsplit

import msgspec

from reference_store import carts, products
from reference_store.call import StoreCall, not_offered
from service_kit.errors import invalid_request
from stillcart.store.v1.cart_pb2 import FulfillmentMethod, FulfillmentOption
from stillcart.store.v1.storefront_pb2 import GetCheckoutHandoffResponse

_PREFIX = "FULFILLMENT_METHOD_"


def fulfillment_options(call: StoreCall, product_ids: Sequence[str]) -> list[FulfillmentOption]:
    """A product that is unknown or out of stock cannot go any way."""
    call.require("fulfillment", "its delivery options")
    offers = {id_: products.offers_for(call, id_) for id_ in product_ids}
    return [
        FulfillmentOption(
            method=FulfillmentMethod.Value(_PREFIX + way["method"].upper()),
            label=way["label"],
            fee=call.exchange.money(call.exchange.convert(way["fee"])),
            estimate=way["estimate"],
            unavailable_product_ids=[id_ for id_ in offers if not _can_go(offers[id_], way)],
        )
        for way in call.query("SELECT * FROM fulfillment ORDER BY position")
    ]


def handoff(call: StoreCall, method: FulfillmentMethod.ValueType) -> GetCheckoutHandoffResponse:
    """The link lists the cart's items and not who is buying: a guest's id is a secret."""
    url = urlsplit(call.query("SELECT checkout_url FROM shop")[0]["checkout_url"])
    if not url.netloc:
        raise not_offered("a checkout link")
    if method not in FulfillmentMethod.values():
        raise invalid_request(f"fulfillment_method is {method}, which is not a FulfillmentMethod.")
    cart = carts.read(call)
    fields = [("item", f"{line.product_id}:{line.quantity}") for line in cart.lines]
    if method:
        fields.append(("method", FulfillmentMethod.Name(method).removeprefix(_PREFIX).lower()))
    if call.exchange.currency != call.currency:
        fields.append(("currency", call.exchange.currency))
    query = "&".join(filter(None, [url.query, urlencode(fields)]))
    return GetCheckoutHandoffResponse(cart=cart, url=url._replace(query=query).geturl())


def _can_go(offers: Sequence[sqlite3.Row], way: sqlite3.Row) -> bool:
    excluded = msgspec.json.decode(way["excluded_classes"], type=list[str])
    return any(products.can_supply(o) and o["shipping_class"] not in excluded for o in offers)
