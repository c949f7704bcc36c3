"""Token counts, and what they cost."""

from collections.abc import Iterable, Mapping
from typing import Any

from stillcart.agent.v1.events_pb2 import ModelCall, Usage
from stillcart.assembly.v1.deployment_pb2 import Model

API_COUNTERS = (
    "input_tokens",
    "output_tokens",
    "cache_read_input_tokens",
    "cache_creation_input_tokens",
)
_ONE_HOUR = "cache_creation_one_hour_input_tokens"
COUNTERS = (*API_COUNTERS, _ONE_HOUR)
# Ten full windows of the largest model, since server tools read a prompt several times in one call.
MOST_TOKENS = 10_000_000


def merge_usage(earlier: Usage, reported: Mapping[str, Any]) -> Usage:
    """The API reports running totals, and leaves out counters that it has nothing new on.

    Raises:
        ValueError: A count is one that no call could have used.
    """
    counters = {name: reported.get(name) for name in API_COUNTERS}
    counters[_ONE_HOUR] = (reported.get("cache_creation") or {}).get("ephemeral_1h_input_tokens")
    for name, n in counters.items():
        if n is not None and not (type(n) is int and 0 <= n <= MOST_TOKENS):
            raise ValueError(f"{name} is not a count from 0 to {MOST_TOKENS:,}")
    return Usage(
        **{name: getattr(earlier, name) if n is None else n for name, n in counters.items()}
    )


def usage_totals(usages: Iterable[Usage]) -> Usage:
    listed = list(usages)
    return Usage(**{name: sum(getattr(usage, name) for usage in listed) for name in COUNTERS})


def prompt_tokens(usage: Usage) -> int:
    return usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens


def cost_micro_usd(usage: Usage, model: Model) -> int | None:
    """The tokens' cost at list prices, or None if the model's prices are unknown."""
    if not model.HasField("prices"):
        return None
    prices, one_hour = model.prices, usage.cache_creation_one_hour_input_tokens
    cost = (
        usage.input_tokens * prices.input
        + usage.output_tokens * prices.output
        + usage.cache_read_input_tokens * prices.cache_read
        + (usage.cache_creation_input_tokens - one_hour) * prices.cache_write_five_minutes
        + one_hour * prices.cache_write_one_hour
    )
    if 0 < prices.long_prompt_above_tokens < prompt_tokens(usage):
        cost *= prices.long_prompt_multiplier
    return round(cost / 1_000_000)


def priced(usage: Usage, model: Model) -> ModelCall:
    uncached = Usage(input_tokens=prompt_tokens(usage), output_tokens=usage.output_tokens)
    return ModelCall(
        model=model.name,
        usage=usage,
        cost_micro_usd=cost_micro_usd(usage, model),
        uncached_cost_micro_usd=cost_micro_usd(uncached, model),
    )
