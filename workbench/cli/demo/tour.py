"""The conversations that the demo plays: a shopper's, and a merchant's that changes a price."""

from collections.abc import Sequence

from stillcart import (
    AsyncAgentClient,
    AsyncApprovalClient,
    AsyncSession,
    ChangeStatus,
    ErrorReason,
    Page,
    StagedChange,
    StillcartError,
    TurnEvent,
    customer,
    operator,
)
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_OK
from stillcart.money import format_money
from stillcart.store.v1.catalog_pb2 import Product
from workbench.cli.demo.player import Player
from workbench.cli.demo.subject import choose_subject
from workbench.cli.model import SIMULATED
from workbench.cli.options.common import SAMPLE_CUSTOMER, SAMPLE_OPERATOR
from workbench.cli.rendering.costs import draw_total
from workbench.cli.rendering.diff import describe_status
from workbench.cli.rendering.terminal import open_console, plain
from workbench.stack import Stack

_SHOPPER = customer(SAMPLE_CUSTOMER)
_OPERATOR = operator(SAMPLE_OPERATOR)


class _Detour(Exception):
    """A step of the tour did not happen."""


async def play_tour(stack: Stack, *, max_variants: int, simulated: bool) -> None:
    """Raises StillcartError if a turn fails or, on the simulator, if a step does not happen.

    A live model may fairly go another way, such as asking a question. The tour then ends early.
    """
    console = open_console()
    player = Player(console, simulated)
    product = await choose_subject(stack.store, _SHOPPER, max_variants=max_variants)
    if simulated:
        console.print(SIMULATED, style="yellow", soft_wrap=True)

    async with (
        AsyncAgentClient(stack.shopping) as shopping,
        AsyncAgentClient(stack.merchant) as merchant,
        AsyncApprovalClient(stack.merchant) as approvals,
    ):
        shopper = await shopping.start_session(_SHOPPER)
        try:
            await _shop(player, shopper, product)
            staged = await _ask_for_a_rise(player, await merchant.start_session(_OPERATOR), product)
            await _approve(player, approvals, staged)
            await _see_the_new_price(player, shopper, product, staged)
        except _Detour as detour:
            message = f"The demo stops here: {detour}"
            if simulated:
                raise StillcartError(ErrorReason.ERROR_REASON_INTERNAL, message) from None
            console.print(plain(message, "yellow"), soft_wrap=True)

    console.line()
    console.print(draw_total(player.calls, simulated=simulated), soft_wrap=True)


async def _shop(player: Player, session: AsyncSession, product: Product) -> None:
    """The page moves before every turn, and the cache holds."""
    await player.say(session, f'I am looking for "{product.title}"', Page(type="home"))
    page = Page(type="product", id=product.id, title=product.title)
    await player.say(session, "Add the first one to my cart", page)
    await player.say(session, "What is your return policy?", Page(type="cart"))


async def _ask_for_a_rise(player: Player, session: AsyncSession, product: Product) -> StagedChange:
    turn = await player.say(session, "How are sales this week?")
    if not _succeeded(turn, "get_business_snapshot"):
        raise _Detour("the sales question was not answered from the shop's figures.")

    turn = await player.say(session, f'Raise the price of "{product.title}" by 5%')
    staged = [event.change_update.change for event in turn if event.HasField("change_update")]
    if not staged:
        raise _Detour("no price change was staged.")

    turn = await player.say(session, "Looks good, apply it")
    if player.simulated and not any(event.tool_result.gate == "approval" for event in turn):
        raise _Detour("the apply was not held for approval. Is require_host_approval off?")
    return staged[-1]


async def _approve(player: Player, approvals: AsyncApprovalClient, staged: StagedChange) -> None:
    player.scene("The host calls ApproveChange, as for a click on the preview")
    decided = await approvals.approve(_OPERATOR, staged.change.id)
    if decided.status != ChangeStatus.CHANGE_STATUS_APPLIED:
        raise _Detour(describe_status(decided))
    player.console.print(plain(describe_status(decided), "green"))


async def _see_the_new_price(
    player: Player, session: AsyncSession, product: Product, staged: StagedChange
) -> None:
    turn = await player.say(session, f'How much is "{product.title}" now?', Page(type="search"))
    approved = min((line.after.money for line in staged.change.lines), key=lambda m: m.minor_units)
    picks = (pick.product for event in turn for pick in event.ui.products.picks)
    shown = next((pick.price for pick in picks if pick.id == product.id), None)
    if shown != approved or shown == product.price:
        raise _Detour(f"no card showed the shopper the new price of {format_money(approved)}.")
    change = f"{format_money(approved)}, which was {format_money(product.price)}"
    player.console.line()
    player.console.print(plain(f"The shopper sees the approved price: {change}.", "green"))


def _succeeded(turn: Sequence[TurnEvent], tool: str) -> bool:
    results = (event.tool_result for event in turn)
    return any(result.tool == tool and result.status == TOOL_STATUS_OK for result in results)
