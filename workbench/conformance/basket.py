"""A throwaway guest's cart, which is empty before a check and after it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from stillcart.store.v1 import storefront_pb2 as rpc
from stillcart.store.v1.cart_pb2 import Cart
from stillcart.store.v1.context_pb2 import CallContext
from workbench.conformance.store import Refused, Store, fresh_id, new_guest
from workbench.conformance.verdicts import Failed, NotOffered, NotRun, Verdict, expect_equal


@dataclass(frozen=True)
class Basket:
    """A write has a new idempotency key unless it is given one."""

    store: Store
    context: CallContext

    def read(self) -> Cart:
        request = rpc.GetCartRequest(context=self.context)
        return self.store.ask(self.store.front.GetCart, request).cart

    def add(self, product_id: str, quantity: int = 1, key: str = "") -> Cart:
        request = rpc.AddCartLineRequest(
            context=self.context,
            idempotency_key=key or fresh_id(),
            product_id=product_id,
            quantity=quantity,
        )
        return self.store.ask(self.store.front.AddCartLine, request).cart

    def update(self, line_id: str, quantity: int, key: str = "") -> Cart:
        request = rpc.UpdateCartLineRequest(
            context=self.context,
            idempotency_key=key or fresh_id(),
            line_id=line_id,
            quantity=quantity,
        )
        return self.store.ask(self.store.front.UpdateCartLine, request).cart

    def remove(self, line_id: str, key: str = "") -> Cart:
        request = rpc.RemoveCartLineRequest(
            context=self.context, idempotency_key=key or fresh_id(), line_id=line_id
        )
        return self.store.ask(self.store.front.RemoveCartLine, request).cart

    def start_line(self, product_id: str, key: str = "") -> str:
        """Puts one of the product in the empty cart, and returns the line's id."""
        cart = self.add(product_id, key=key)
        expect_holding("after an addition", cart, {product_id: 1})
        return cart.lines[0].line_id


def expect_holding(when: str, cart: Cart, quantities: dict[str, int]) -> None:
    found = sorted((line.product_id, line.quantity) for line in cart.lines)
    expect_equal(f"the cart {when}", found, sorted(quantities.items()))


@contextmanager
def throwaway(store: Store) -> Iterator[Basket]:
    """Writes nothing where it could not be undone, or to a cart that may be a real shopper's."""
    store.discover(_can_remove)
    basket = Basket(store, new_guest())
    if basket.read().lines:
        raise NotRun("a new guest's cart is not empty, so it may be someone else's")
    try:
        yield basket
    finally:
        try:
            for line in basket.read().lines:
                basket.remove(line.line_id)
        except Verdict as verdict:
            guest = basket.context.principal.id
            raise Failed(f"to be able to empty the cart of the guest {guest}", verdict) from None


def _can_remove(store: Store) -> None:
    basket = Basket(store, new_guest())
    basket.read()
    try:
        with suppress(Refused):
            basket.remove(fresh_id())
    except NotOffered:
        raise NotRun("RemoveCartLine is UNIMPLEMENTED, so a write could not be undone") from None
