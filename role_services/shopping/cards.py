"""The shopping cards. The model picks ids, and every fact comes from the store."""

import asyncio
from collections.abc import Iterable

from role_services.shopping.catalog import PRODUCT, Catalog
from role_services.tools.cards import line, nothing_to_show, shown
from role_services.tools.outcome import Outcome
from role_services.tools.scope import Call, Scope
from role_services.tools.views import from_word
from stillcart.agent.v1 import cards_pb2 as pb
from stillcart.common.v1.errors_pb2 import ERROR_REASON_NOT_FOUND
from stillcart.errors import StillcartError
from stillcart.store.v1.catalog_pb2 import Product


class Cards:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    async def present_products(self, call: Call) -> Outcome:
        arguments = call.arguments
        picks = {pick["product_id"]: pick for pick in arguments["picks"]}
        products, dropped = await self._products(call.scope, picks)
        if not products:
            return nothing_to_show(dropped)
        card = pb.ProductsCard(
            title=line(arguments.get("title")),
            layout=from_word(pb.ProductsLayout, arguments.get("layout", "carousel")),
            picks=[
                pb.ProductPick(product=product, reason=line(picks[id_].get("reason")))
                for id_, product in products.items()
            ],
        )
        return shown(pb.Ui(products=card), dropped)

    async def _products(
        self, scope: Scope, ids: Iterable[str]
    ) -> tuple[dict[str, Product], list[str]]:
        """The records for those ids that may be shown, and the ids that may not."""
        wanted = list(dict.fromkeys(ids))
        records = await asyncio.gather(*(self._for_card(scope, id_) for id_ in wanted))
        found = {id_: record for id_, record in zip(wanted, records, strict=True) if record}
        return found, [id_ for id_ in wanted if id_ not in found]

    async def _for_card(self, scope: Scope, product_id: str) -> Product | None:
        if not scope.provenance.has(PRODUCT, product_id):
            return None
        brief = Product()
        try:
            brief.CopyFrom(await self._catalog.product(scope, product_id))
        except StillcartError as error:
            if error.reason == ERROR_REASON_NOT_FOUND:
                return None
            raise
        brief.ClearField("description")
        brief.ClearField("variants")
        return brief
