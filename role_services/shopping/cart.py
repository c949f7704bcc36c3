"""The cart tools and their gates."""

from typing import TYPE_CHECKING

from role_services.peers import rpc
from role_services.shopping import views
from role_services.shopping.catalog import PRODUCT, Catalog
from role_services.tools.calls import Call, ToolEnvironment
from role_services.tools.outcome import Outcome, failed, held
from role_services.tools.views import view
from service_kit.settings import ShoppingSettings
from stillcart.agent.v1.events_pb2 import CartUpdate, TurnEvent
from stillcart.store.v1 import storefront_pb2 as pb
from stillcart.store.v1.cart_pb2 import Cart, CartLine

if TYPE_CHECKING:
    from stillcart.store.v1.storefront_pb2_grpc import StorefrontServiceAsyncStub

_NOT_IN_CART = held("provenance", "That product is not in the cart. Call get_cart for its ids.")


class CartTools:
    def __init__(
        self, store: "StorefrontServiceAsyncStub", catalog: Catalog, settings: ShoppingSettings
    ) -> None:
        self._store = store
        self._catalog = catalog
        self._most_each = settings.max_quantity_per_item
        self._most_lines = settings.max_cart_lines

    async def read(self, env: ToolEnvironment) -> Cart:
        request = pb.GetCartRequest(context=env.store_call)
        return (await rpc.call(self._store.GetCart, request)).cart

    async def get_cart(self, call: Call) -> Outcome:
        return Outcome(data={"cart": views.cart(await self.read(call.env))})

    async def add_to_cart(self, call: Call) -> Outcome:
        env, product_id = call.env, call.arguments["product_id"]
        cart = await self.read(env)
        lines = _lines(cart, product_id)
        if not lines:
            if not env.provenance.has(PRODUCT, product_id):
                return held(
                    "provenance",
                    "No tool has returned that product_id in this conversation. Find the product "
                    "with search_products or get_product_details first.",
                )
            if (await self._catalog.product(env, product_id)).options:
                return held(
                    "options",
                    "That is a family. Call get_product_details, and add the variant that the "
                    "shopper wants. Ask which, if they have not said.",
                )
            if len(cart.lines) >= self._most_lines:
                return failed(f"Not added: the cart is at its limit of {self._most_lines} lines.")
        room = self._most_each - sum(line.quantity for line in lines)
        if room < 1:
            return failed(f"Not added: the cart is at its limit of {self._most_each} of these.")
        asked = int(call.arguments.get("quantity", 1))
        request = pb.AddCartLineRequest(
            context=env.store_call,
            idempotency_key=call.key,
            product_id=product_id,
            quantity=min(asked, room),
        )
        cart = (await rpc.call(self._store.AddCartLine, request, writes=True)).cart
        return self._written(cart, lowered=asked > room)

    async def update_cart_item(self, call: Call) -> Outcome:
        lines = _lines(await self.read(call.env), call.arguments["product_id"])
        if not lines:
            return _NOT_IN_CART
        asked = int(call.arguments["quantity"])
        request = pb.UpdateCartLineRequest(
            context=call.env.store_call,
            idempotency_key=call.key,
            line_id=lines[0].line_id,
            quantity=min(asked, self._most_each),
        )
        cart = (await rpc.call(self._store.UpdateCartLine, request, writes=True)).cart
        return self._written(cart, lowered=asked > self._most_each)

    async def remove_from_cart(self, call: Call) -> Outcome:
        lines = _lines(await self.read(call.env), call.arguments["product_id"])
        if not lines:
            return _NOT_IN_CART
        request = pb.RemoveCartLineRequest(
            context=call.env.store_call, idempotency_key=call.key, line_id=lines[0].line_id
        )
        return self._written(
            (await rpc.call(self._store.RemoveCartLine, request, writes=True)).cart
        )

    def _written(self, cart: Cart, *, lowered: bool = False) -> Outcome:
        note = f"The quantity was lowered: the limit is {self._most_each} of one product."
        return Outcome(
            data=view(note=note if lowered else None, cart=views.cart(cart)),
            events=[TurnEvent(cart_update=CartUpdate(cart=cart))],
        )


def _lines(cart: Cart, product_id: str) -> list[CartLine]:
    return [line for line in cart.lines if line.product_id == product_id]
