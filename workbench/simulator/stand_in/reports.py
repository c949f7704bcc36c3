"""The stand-in's answers to a merchant's questions. None of them changes anything."""

from workbench.simulator.request import Json
from workbench.simulator.script import Part, text
from workbench.simulator.stand_in.conversation import Conversation
from workbench.simulator.stand_in.moves import call, present, trouble

_PICKS = 6
_PERIODS = {"today": "today", "yesterday": "yesterday", "month|30 days": "last_30_days"}


def sales(talk: Conversation) -> list[Part]:
    period = next((name for words, name in _PERIODS.items() if talk.says(words)), None)
    snapshot = talk.result("get_business_snapshot")
    if snapshot is None or (period and snapshot.input.get("period") != period):
        arguments = {"period": period} if period else {}
        return call(talk, "get_business_snapshot", arguments, "Reading the figures")
    if snapshot.data is None:
        return trouble("read the figures")
    figures = available(snapshot.data)[:_PICKS]
    if not figures:
        return [text("Sales figures are not available: this shop has not supplied any.")]
    picks = [{"metric": figure["metric"]} for figure in figures]
    card = {"title": "How the shop is doing", "picks": picks}
    return present(
        talk, describe_figure(figures[0]), "present_metrics", card, "What needs attention?"
    )


def attention(talk: Conversation) -> list[Part]:
    found = talk.result("get_inventory_alerts")
    if found is None:
        return call(talk, "get_inventory_alerts", {}, "Checking the stock")
    if found.data is None:
        return trouble("check the stock")
    items = [
        {
            "kind": "slow_mover" if alert["kind"] == "slow_mover" else "low_stock",
            "ref_id": alert["listing_id"],
            "headline": f"{alert['title'][:90]}: {alert.get('stock', 0)} in stock",
        }
        for alert in found.data.get("alerts", [])[:_PICKS]
    ]
    if not items:
        return [text("No stock needs attention.")]
    card = {"title": "Needs attention", "items": items}
    return present(talk, "Start with these.", "present_digest", card, "How are sales this week?")


def analysis(talk: Conversation) -> list[Part]:
    found = talk.result("run_analysis")
    if found is None:
        return call(talk, "run_analysis", {"question": talk.message[:300]}, "Analysing")
    if found.data is None:
        return trouble("finish the analysis")
    return [text("The card has what the analysis found.")]


def available(snapshot: Json) -> list[Json]:
    figures = snapshot.get("figures", ())
    return [figure for figure in figures if figure.get("value") not in (None, "not available")]


def label(figure: Json) -> str:
    return str(figure["metric"]).replace("_", " ").capitalize()


def describe_figure(figure: Json) -> str:
    previous = figure.get("previous", "not available")
    against = "" if previous == "not available" else f", against {previous} in the period before"
    return f"{label(figure)}: {figure['value']}{against}."
