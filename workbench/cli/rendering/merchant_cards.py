"""The merchant agent's figures and digest."""

from rich.console import RenderableType
from rich.text import Text

from stillcart.agent.v1.cards_pb2 import DigestCard, DigestItem, MetricsCard
from stillcart.store.v1.metrics_pb2 import Figure
from workbench.cli.rendering.diff import describe_status
from workbench.cli.rendering.layout import (
    aside,
    enum_words,
    format_period,
    format_value,
    framed,
    lines,
    rows,
)
from workbench.cli.rendering.terminal import plain


def metrics(card: MetricsCard) -> RenderableType:
    table = rows()
    table.add_column(min_width=1)
    for pick in card.picks:
        figure = pick.figure
        about = lines(plain(_label(figure)), plain(pick.note, "dim"))
        table.add_row(about, plain(format_value(figure.value), "bold"), _movement(figure))
    periods = ", against ".join(filter(None, map(format_period, (card.period, card.baseline))))
    origin = "Worked out by the model from the shop's data." if card.HasField("analysis") else ""
    return framed(
        card.title or "Figures",
        plain(periods, "dim"),
        *(plain(f"- {finding}") for finding in card.analysis.findings),
        table,
        *(plain(f"Caveat: {caveat}", "yellow") for caveat in card.analysis.caveats),
        Text(origin, "dim"),
    )


def digest(card: DigestCard) -> RenderableType:
    entries = [
        lines(
            plain(f"{number}. {item.headline}").append(f"  {enum_words(item, 'kind')}", "dim"),
            aside(_subject(item)),
            aside(item.why_it_matters),
        )
        for number, item in enumerate(card.items, 1)
    ]
    return framed(card.title or "Needs attention", *entries)


def _subject(item: DigestItem) -> str:
    """The store's own facts on an entry, beside what the model made of them."""
    match item.WhichOneof("subject"):
        case "listing":
            stock = f", stock {item.listing.stock:,}" if item.listing.HasField("stock") else ""
            return f"{item.listing.title} ({item.listing.id}){stock}"
        case "order_issue":
            return f"Order {item.order_issue.order_id}: {item.order_issue.detail}"
        case "figure":
            return f"{_label(item.figure)}: {format_value(item.figure.value)}"
        case "change":
            return describe_status(item.change)
    return ""


def _label(figure: Figure) -> str:
    label = figure.metric.replace("_", " ")
    return label[:1].upper() + label[1:]


def _movement(figure: Figure) -> Text:
    if figure.previous.WhichOneof("kind") is None:
        return Text()
    change = f"{figure.change_percent:+.1f}% " if figure.HasField("change_percent") else ""
    return plain(f"{change}from {format_value(figure.previous)}", "dim")
