"""Cards and the cart, drawn for a terminal."""

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from stillcart.agent.v1.cards_pb2 import ProductsCard, SuggestionsCard, Ui
from stillcart.money import format_money
from stillcart.store.v1.cart_pb2 import Cart
from stillcart.store.v1.catalog_pb2 import Product
from workbench.cli.terminal import plain


def draw_card(ui: Ui) -> RenderableType:
    """A card of a kind that this version does not know is shown by its name."""
    match ui.WhichOneof("card"):
        case "products":
            return _products(ui.products)
        case "suggestions":
            return _suggestions(ui.suggestions)
    return plain(f"(a card: {ui.component})", "dim")


def draw_cart(cart: Cart) -> RenderableType:
    if not cart.lines:
        return _framed("Cart", Text("Empty"))
    rows = _rows()
    for line in cart.lines:
        rows.add_row(plain(f"{line.quantity} x {line.title}"), plain(format_money(line.total)))
    for discount in cart.discounts:
        rows.add_row(plain(discount.label), plain(f"-{format_money(discount.amount)}"))
    rows.add_row("Total", plain(format_money(cart.total)), style="bold")
    return _framed("Cart", rows)


def _products(card: ProductsCard) -> RenderableType:
    rows = _rows()
    for number, pick in enumerate(card.picks, 1):
        about = plain(f"{number}. {pick.product.title}")
        about.append(plain(f"  {pick.product.id}", "dim"))
        if pick.reason:
            about.append(plain(f"\n   {pick.reason}", "dim"))
        rows.add_row(about, _price(pick.product))
    return _framed(card.title or "Products", rows)


def _suggestions(card: SuggestionsCard) -> RenderableType:
    return plain("Try: " + " | ".join(card.suggestions), "cyan")


def _price(product: Product) -> Text:
    price = plain(("from " if product.HasField("max_price") else "") + format_money(product.price))
    if product.HasField("compare_at_price"):
        price.append(plain(f"\nwas {format_money(product.compare_at_price)}", "dim"))
    if not product.in_stock:
        price.append("\nout of stock", "red")
    return price


def _rows() -> Table:
    return Table.grid(Column(overflow="fold"), Column(justify="right"), padding=(0, 2))


def _framed(title: str, body: RenderableType) -> Panel:
    return Panel.fit(body, box.ROUNDED, title=plain(title), title_align="left")
