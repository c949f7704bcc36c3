"""The sections of a shopper's context."""

from collections.abc import Awaitable

from role_services.shopping import views
from role_services.shopping.account import Account
from role_services.shopping.cart import CartTools
from role_services.tools.scope import Scope
from role_services.tools.views import View, view


def sections(account: Account, cart: CartTools, scope: Scope) -> dict[str, Awaitable[object]]:
    async def cart_section() -> View:
        return views.cart(await cart.read(scope))

    async def page_section() -> View:
        return view(type=scope.page.type, id=scope.page.id, title=scope.page.title)

    return {
        "preferences": account.preferences(scope),
        "account": account.summary(scope),
        "page": page_section(),
        **({"cart": cart_section()} if "get_cart" in scope.tools else {}),
    }
