"""The pieces that every card is drawn from. Each takes text from outside as plain text."""

from google.protobuf.message import Message
from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from stillcart.money import format_money
from stillcart.store.v1.metrics_pb2 import Period
from stillcart.store.v1.value_pb2 import Value
from workbench.cli.rendering.terminal import plain


def framed(title: str, *parts: RenderableType) -> Panel:
    """A card. Parts that are empty text are left out."""
    body = Group(*(part for part in parts if part))
    return Panel.fit(body, box.ROUNDED, title=plain(title), title_align="left")


def rows() -> Table:
    """Two columns: what it is, and how much."""
    return Table.grid(Column(overflow="fold"), Column(justify="right"), padding=(0, 2))


def lines(*texts: Text) -> Text:
    """Those that are not empty, one under the other."""
    return Text("\n").join(text for text in texts if text)


def aside(text: str) -> Text:
    """A remark under a numbered entry."""
    return plain(text and f"   {text}", "dim")


def enum_words(message: Message, field: str) -> str:
    """Such as "price update" for CHANGE_KIND_PRICE_UPDATE, and "unknown" for a newer value."""
    enum = message.DESCRIPTOR.fields_by_name[field].enum_type
    assert enum is not None
    value = enum.values_by_number.get(getattr(message, field))
    prefix = enum.values_by_number[0].name.removesuffix("UNSPECIFIED")
    return value.name.removeprefix(prefix).replace("_", " ").lower() if value else "unknown"


def format_period(period: Period) -> str:
    return " to ".join(filter(None, (period.starts, period.ends)))


def format_value(value: Value, *, unset: str = "not available") -> str:
    """A value that is not set is never shown as zero."""
    match value.WhichOneof("kind"):
        case "text":
            return value.text
        case "count":
            return f"{value.count:,}"
        case "money":
            return format_money(value.money)
        case "percent":
            return f"{round(value.percent, 2):g}%"
        case "number":
            return f"{round(value.number, 4):,}".removesuffix(".0")
    return unset
