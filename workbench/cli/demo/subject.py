"""The product that the demo talks about, chosen from whatever the shop sells."""

import grpc

from service_kit.errors import StartupError
from stillcart import Principal
from stillcart.channels import CHANNEL_OPTIONS
from stillcart.connection import DEFAULT_TIMEOUT, async_call
from stillcart.store.v1.catalog_pb2 import Product
from stillcart.store.v1.context_pb2 import CallContext
from stillcart.store.v1.storefront_pb2 import GetProductRequest, SearchProductsRequest
from stillcart.store.v1.storefront_pb2_grpc import StorefrontServiceStub

_CANDIDATES = 25


async def choose_subject(store: str, shopper: Principal, *, max_variants: int) -> Product:
    """A product in stock that its title alone identifies and that one change can reprice.

    One at its usual price comes first, since a promotion would hide the new price from the shopper.
    """
    context = CallContext(principal=shopper)
    async with grpc.aio.insecure_channel(store, CHANNEL_OPTIONS) as channel:
        stub = StorefrontServiceStub(channel)

        async def search(query: str) -> list[Product]:
            request = SearchProductsRequest(context=context, query=query, limit=_CANDIDATES)
            return list((await async_call(stub.SearchProducts, request, DEFAULT_TIMEOUT)).products)

        for found in sorted(await search(""), key=lambda p: p.HasField("compare_at_price")):
            if not (found.in_stock and found.price.minor_units):
                continue
            matches = await search(found.title)
            namesakes = [p.id for p in matches if p.title.casefold() == found.title.casefold()]
            request = GetProductRequest(context=context, product_id=found.id)
            product = (await async_call(stub.GetProduct, request, DEFAULT_TIMEOUT)).product
            if namesakes == [found.id] == [matches[0].id] and len(product.variants) <= max_variants:
                return product
    raise StartupError(
        "The demo needs a published product that is in stock, with a price, a title of its own "
        f"and at most {max_variants} variants, and the shop's first {_CANDIDATES} have none. "
        "Talk to this catalogue with `stillcart up --catalog` instead."
    )
