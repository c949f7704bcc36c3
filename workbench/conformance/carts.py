"""Checks 2xx: a cart's arithmetic, its refusals, its owner, and writes that are sent twice."""

from contextlib import suppress

from stillcart import ErrorReason, customer
from stillcart.store.v1 import storefront_pb2 as rpc
from stillcart.store.v1.cart_pb2 import Cart
from stillcart.store.v1.catalog_pb2 import Product
from workbench.conformance import catalog, shapes
from workbench.conformance.basket import Basket, expect_holding, throwaway
from workbench.conformance.check import Section
from workbench.conformance.store import Refused, Store, fresh_id, on_behalf_of, refused
from workbench.conformance.verdicts import NotRun, expect, expect_equal

CARTS = Section("Carts")

_NOT_FOUND = ErrorReason.ERROR_REASON_NOT_FOUND
_PLENTY = 3
_TRIED = 10


def _plentiful(store: Store) -> list[Product]:
    """One or two offers of which a cart takes several. Only a write can tell how many there are."""
    found: list[Product] = []
    in_stock = [offer for offer in catalog.offers(store) if offer.in_stock]
    with throwaway(store) as basket:
        for offer in in_stock[:_TRIED]:
            try:
                basket.add(offer.id, _PLENTY)
            except Refused:
                continue
            found.append(offer)
            if len(found) == 2:
                break
    if not found:
        raise NotRun(f"no product was found of which a cart takes {_PLENTY}")
    return found


def _product_id(store: Store) -> str:
    return store.discover(_plentiful)[0].id


def _expect_sums(cart: Cart) -> None:
    shapes.expect_ids("line ids", (line.line_id for line in cart.lines))
    for line in cart.lines:
        shapes.expect_money(f"the unit price of {line.product_id!r}", line.unit_price)
        due = line.unit_price.minor_units * line.quantity
        expect_equal(f"the total of the line of {line.product_id!r}", line.total.minor_units, due)
    subtotal = sum(line.total.minor_units for line in cart.lines)
    expect_equal("the subtotal", cart.subtotal.minor_units, subtotal)
    off = [discount.amount.minor_units for discount in cart.discounts]
    expect(all(amount > 0 for amount in off), "positive discounts", off)
    expect_equal("the total", cart.total.minor_units, subtotal - sum(off))
    amounts = [cart.subtotal, cart.total, *(discount.amount for discount in cart.discounts)]
    amounts += [amount for line in cart.lines for amount in (line.unit_price, line.total)]
    currencies = sorted({amount.currency for amount in amounts})
    expect(len(currencies) == 1, "one currency on every amount of a cart", currencies)


@CARTS.check(201, "A new guest's cart is empty")
def _empty(store: Store) -> None:
    """GetCart returns an empty cart, not an error, to a principal who has none yet."""
    cart = Basket(store, store.visitor).read()
    expect_holding("of a new guest", cart, {})
    expect_equal("an empty cart's total", cart.total.minor_units, 0)


@CARTS.check(202, "An addition makes a line, or adds to it", writes=True)
def _add(store: Store) -> None:
    """AddCartLine adds to the product's line, making one if need be. A line keeps its id."""
    offer = next((offer for offer in catalog.offers(store) if offer.in_stock), None)
    if offer is None:
        raise NotRun("no product that was found is in stock")
    with throwaway(store) as basket:
        basket.start_line(offer.id)
        expect_holding("when read again", basket.read(), {offer.id: 1})
    product_id = _product_id(store)
    with throwaway(store) as basket:
        line_id = basket.start_line(product_id)
        cart = basket.add(product_id, 2)
        expect_holding("after adding 1 and then 2", cart, {product_id: 3})
        expect_equal("the line's id", cart.lines[0].line_id, line_id)


@CARTS.check(203, "A cart adds up", writes=True)
def _arithmetic(store: Store) -> None:
    """A line is today's price times its quantity, the subtotal is the sum of the lines, and the
    total is the subtotal less the discounts."""
    offers = store.discover(_plentiful)
    with throwaway(store) as basket:
        for offer, quantity in zip(offers, (_PLENTY, 1), strict=False):
            _expect_sums(basket.add(offer.id, quantity))
        cart = basket.read()
        _expect_sums(cart)
        prices = {line.product_id: line.unit_price for line in cart.lines}
        for offer in offers:
            expect_equal(f"the unit price of {offer.id!r}", prices.get(offer.id), offer.price)


@CARTS.check(204, "An update sets the quantity", writes=True)
def _update(store: Store) -> None:
    """UpdateCartLine sets a line's quantity, and answers NOT_FOUND for a line that is not there."""
    product_id = _product_id(store)
    with throwaway(store) as basket:
        cart = basket.update(basket.start_line(product_id), 2)
        expect_holding("after an update to 2", cart, {product_id: 2})
        with refused(_NOT_FOUND, "an unknown line"):
            basket.update(fresh_id(), 1)


@CARTS.check(205, "A removal takes the line away", writes=True)
def _remove(store: Store) -> None:
    """RemoveCartLine removes a line, and answers NOT_FOUND for one that is not there."""
    product_id = _product_id(store)
    with throwaway(store) as basket:
        line_id = basket.start_line(product_id)
        expect_holding("after a removal", basket.remove(line_id), {})
        with refused(_NOT_FOUND, "a line that has been removed"):
            basket.remove(line_id)


def _expect_not_added(store: Store, id_: str, reason: ErrorReason.ValueType, what: str) -> None:
    with throwaway(store) as basket:
        with refused(reason, f"adding {what}, {id_!r}"):
            basket.add(id_)
        expect_holding("after a refusal", basket.read(), {})


@CARTS.check(206, "An unknown product cannot be added", writes=True)
def _unknown(store: Store) -> None:
    """AddCartLine refuses an unknown product with NOT_FOUND, and changes nothing."""
    _expect_not_added(store, fresh_id(), _NOT_FOUND, "an unknown product")


@CARTS.check(207, "A family cannot be added", writes=True)
def _family(store: Store) -> None:
    """AddCartLine refuses a family with INVALID_REQUEST, and changes nothing."""
    family = catalog.some_families(store)[0]
    _expect_not_added(store, family.id, ErrorReason.ERROR_REASON_INVALID_REQUEST, "a family")


@CARTS.check(208, "What is out of stock cannot be added", writes=True)
def _sold_out(store: Store) -> None:
    """AddCartLine refuses with FAILED_PRECONDITION and an ErrorInfo of OUT_OF_STOCK, and changes
    nothing."""
    offer = next((offer for offer in catalog.offers(store) if not offer.in_stock), None)
    if offer is None:
        raise NotRun("no product that was found is out of stock")
    _expect_not_added(store, offer.id, ErrorReason.ERROR_REASON_OUT_OF_STOCK, "what is sold out")


@CARTS.check(209, "A cart is its owner's alone", writes=True)
def _owner(store: Store) -> None:
    """A cart belongs to a principal, kind and id together. Nobody else sees it, another person's
    line is NOT_FOUND, and another person's idempotency key means nothing."""
    product_id, key = _product_id(store), fresh_id()
    with throwaway(store) as mine, throwaway(store) as theirs:
        line_id = mine.start_line(product_id, key)
        expect_holding("of another guest", theirs.read(), {})
        namesake = Basket(store, on_behalf_of(customer(mine.context.principal.id)))
        with suppress(Refused):  # A store may turn away a customer whom it does not know.
            expect_holding("of a customer with the guest's id", namesake.read(), {})
        with refused(_NOT_FOUND, "removing another guest's line"):
            theirs.remove(line_id)
        cart = theirs.add(product_id, 2, key)
        expect_holding("of another guest who used the same key", cart, {product_id: 2})
        expect_holding("of its owner", mine.read(), {product_id: 1})


@CARTS.check(210, "Another person's line cannot be updated", writes=True)
def _foreign_update(store: Store) -> None:
    """UpdateCartLine answers NOT_FOUND if the line is not in this principal's cart."""
    product_id = _product_id(store)
    with throwaway(store) as mine, throwaway(store) as theirs:
        line_id = mine.start_line(product_id)
        with refused(_NOT_FOUND, "updating another guest's line"):
            theirs.update(line_id, 2)
        expect_holding("of its owner", mine.read(), {product_id: 1})


@CARTS.check(211, "A repeated addition is made once", writes=True)
def _repeated_add(store: Store) -> None:
    """A write whose idempotency key is known is answered with the cart as it now is, and is not
    made again."""
    product_id, key = _product_id(store), fresh_id()
    with throwaway(store) as basket:
        basket.start_line(product_id, key)
        basket.add(product_id)
        cart = basket.add(product_id, key=key)
        expect_holding("after two additions and a repeat of the first", cart, {product_id: 2})
        expect_holding("when read again", basket.read(), {product_id: 2})


@CARTS.check(212, "A repeated update is made once", writes=True)
def _repeated_update(store: Store) -> None:
    """A repeat of UpdateCartLine does not undo a later write."""
    product_id, key = _product_id(store), fresh_id()
    with throwaway(store) as basket:
        line_id = basket.start_line(product_id)
        basket.update(line_id, 2, key)
        basket.update(line_id, 3)
        cart = basket.update(line_id, 2, key)
        expect_holding("after updates to 2 and 3 and a repeat of the first", cart, {product_id: 3})


@CARTS.check(213, "A repeated removal succeeds", writes=True)
def _repeated_remove(store: Store) -> None:
    """A repeat of RemoveCartLine is answered with the cart, not with NOT_FOUND."""
    product_id, key = _product_id(store), fresh_id()
    with throwaway(store) as basket:
        line_id = basket.start_line(product_id)
        basket.remove(line_id, key)
        expect_holding("after a repeated removal", basket.remove(line_id, key), {})


@CARTS.check(214, "Checkout gets the cart and a link", writes=True)
def _handoff(store: Store) -> None:
    """GetCheckoutHandoff returns the cart and a link. It places no order, so the cart stays."""
    product_id = _product_id(store)
    with throwaway(store) as basket:
        basket.start_line(product_id)
        request = rpc.GetCheckoutHandoffRequest(context=basket.context)
        handoff = store.ask(store.front.GetCheckoutHandoff, request)
        expect(handoff.url, "a link to the checkout", "none")
        expect_holding("that is handed over", handoff.cart, {product_id: 1})
        expect_holding("after the handoff", basket.read(), {product_id: 1})
