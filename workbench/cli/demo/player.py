"""Plays the demo's turns, and counts their model calls."""

from dataclasses import dataclass, field

from rich.console import Console

from stillcart import AsyncSession, Page, StillcartError, Surroundings, TurnEvent
from stillcart.agent.v1.events_pb2 import ModelCall
from workbench.cli.rendering.costs import draw_calls
from workbench.cli.rendering.terminal import plain
from workbench.cli.rendering.view import TurnView


@dataclass(frozen=True)
class Player:
    console: Console
    simulated: bool
    calls: list[ModelCall] = field(default_factory=list)

    def scene(self, title: str) -> None:
        self.console.line()
        self.console.rule(plain(title), align="left", style="dim")

    async def say(
        self, session: AsyncSession, message: str, page: Page | None = None
    ) -> list[TurnEvent]:
        """Plays a turn and lists its model calls. Raises StillcartError if it fails."""
        self.scene(f"The shopper, on the {page.type} page" if page else "The merchant")
        self.console.print(plain(f"> {message}", "bold"))
        events = []
        with TurnView(self.console) as view:
            async for event in session.run_turn(message, surroundings=Surroundings(page=page)):
                view.show(event)
                events.append(event)
        if events[-1].HasField("error"):
            raise StillcartError(events[-1].error.reason, events[-1].error.message)
        calls = [event.model_call for event in events if event.HasField("model_call")]
        self.calls.extend(calls)
        self.console.line()
        self.console.print(draw_calls(calls, simulated=self.simulated))
        return events
