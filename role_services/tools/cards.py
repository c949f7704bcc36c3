"""What every card has in common, and the one card that both roles show."""

from collections.abc import Sequence

from role_services.tools.outcome import Outcome, failed, held
from role_services.tools.scope import Call
from service_kit.fence import clean_text
from stillcart.agent.v1.cards_pb2 import SuggestionsCard, Ui
from stillcart.agent.v1.events_pb2 import TurnEvent

SUGGESTIONS = "present_suggestions"


def line(text: str | None) -> str:
    """Text that the model wrote for a card, as one line with nothing invisible in it."""
    return " ".join(clean_text(text or "").split())


def shown(ui: Ui, dropped: Sequence[str] = ()) -> Outcome:
    """A card for the host. If ids were left off it, the model is told and gets another round."""
    ui.component = ui.component or ui.WhichOneof("card") or ""
    events = [TurnEvent(ui=ui)]
    if not dropped:
        return Outcome(text="Shown.", events=events)
    note = "Shown without these ids, which no tool has returned or which no longer exist."
    return Outcome(text=note, data={"left_off": dropped}, events=events, clean=False)


def nothing_to_show(dropped: Sequence[str]) -> Outcome:
    return held(
        "provenance",
        "A card shows only what a tool has returned in this conversation. Look these up first.",
        {"unknown": dropped},
    )


async def present_suggestions(call: Call) -> Outcome:
    suggestions = [*dict.fromkeys(filter(None, map(line, call.arguments["suggestions"])))]
    if not suggestions:
        return failed("Not shown: every suggestion was blank.")
    return shown(Ui(suggestions=SuggestionsCard(suggestions=suggestions)))
