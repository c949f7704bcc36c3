"""What model calls read, wrote and cost. Figures from the simulator say so wherever they appear."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text

from stillcart.agent.v1.events_pb2 import ModelCall
from workbench.cli.rendering.terminal import plain

_HEADINGS = ("Cache read", "Cache write", "Uncached input", "Output", "Cost")


def draw_calls(calls: Sequence[ModelCall], *, simulated: bool) -> Table:
    table = Table(
        "Round",
        *(Column(heading, justify="right") for heading in _HEADINGS),
        title="Tokens and cost per call" + (" (simulated)" if simulated else ""),
        title_justify="left",
        title_style="dim",
        box=box.SIMPLE_HEAD,
        show_edge=False,
    )
    for call in calls:
        usage = call.usage
        tokens = (
            usage.cache_read_input_tokens,
            usage.cache_creation_input_tokens,
            usage.input_tokens,
            usage.output_tokens,
        )
        cost = _dollars(call.cost_micro_usd) if call.HasField("cost_micro_usd") else "unknown"
        delegate = call.role.partition(".")[2]
        table.add_row(
            plain(f"{delegate} {call.round}".strip()), *(f"{count:,}" for count in tokens), cost
        )
    return table


def draw_total(calls: Sequence[ModelCall], *, simulated: bool) -> Text:
    label = " (simulated)" if simulated else ""
    usages = [call.usage for call in calls]
    read = sum(usage.cache_read_input_tokens for usage in usages)
    prompt = read + sum(usage.cache_creation_input_tokens + usage.input_tokens for usage in usages)
    tokens = f"Total{label}: {read:,} of {prompt:,} input tokens were read from the cache."
    if not all(call.HasField("cost_micro_usd") for call in calls):
        return Text(f"{tokens}\nThe cost is unknown: there are no prices for this model.", "bold")
    cost = sum(call.cost_micro_usd for call in calls)
    uncached = sum(call.uncached_cost_micro_usd for call in calls)
    change = f" ({cost / uncached - 1:+.0%})" if uncached else ""
    return Text(
        f"{tokens}\nCost{label}: {_dollars(cost)} at list prices, "
        f"against {_dollars(uncached)} with no cache{change}.",
        "bold",
    )


def _dollars(micro_usd: int) -> str:
    return f"${micro_usd / 1_000_000:.4f}"
