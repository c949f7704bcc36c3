"""The conversation that the demo plays. The page moves before every turn, and the cache holds."""

from rich.console import Console

from stillcart import (
    AsyncAgentClient,
    AsyncSession,
    Page,
    StillcartError,
    Surroundings,
    TurnEvent,
    customer,
)
from stillcart.agent.v1.events_pb2 import ModelCall
from workbench.cli.costs import draw_calls, draw_total
from workbench.cli.model import SIMULATED
from workbench.cli.options import SAMPLE_CUSTOMER
from workbench.cli.terminal import open_console, plain
from workbench.cli.view import TurnView


async def play_shopping(address: str, *, simulated: bool) -> None:
    """Raises StillcartError if a turn fails."""
    console = open_console()
    if simulated:
        console.print(SIMULATED, style="yellow", soft_wrap=True)
    calls: list[ModelCall] = []

    async with AsyncAgentClient(address) as agent:
        session = await agent.start_session(customer(SAMPLE_CUSTOMER))

        async def say(message: str, page: Page) -> list[TurnEvent]:
            events = await _play_turn(console, session, message, page)
            made = [event.model_call for event in events if event.HasField("model_call")]
            calls.extend(made)
            console.line()
            console.print(draw_calls(made, simulated=simulated))
            return events

        found = await say("I need a waterproof rain jacket under 200", Page(type="home"))
        await say("Add the first one in M", _first_picks_page(found))
        await say("What is your return policy?", Page(type="cart"))

    console.line()
    console.print(draw_total(calls, simulated=simulated), soft_wrap=True)


async def _play_turn(
    console: Console, session: AsyncSession, message: str, page: Page
) -> list[TurnEvent]:
    console.line()
    console.rule(plain(f"On the {page.type} page"), align="left", style="dim")
    console.print(plain(f"> {message}", "bold"))
    events = []
    with TurnView(console) as view:
        async for event in session.run_turn(message, surroundings=Surroundings(page=page)):
            view.show(event)
            events.append(event)
    if events[-1].HasField("error"):
        raise StillcartError(events[-1].error.reason, events[-1].error.message)
    return events


def _first_picks_page(events: list[TurnEvent]) -> Page:
    """A live model may answer without a card, and then the shopper goes on to the search page."""
    products = (pick.product for event in events for pick in event.ui.products.picks)
    first = next(products, None)
    return Page(type="product", id=first.id, title=first.title) if first else Page(type="search")
