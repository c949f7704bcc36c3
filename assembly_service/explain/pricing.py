"""What tokens cost, in millionths of a US dollar. None where the prices are unknown."""

from assembly_service.bundles.format import Prices
from assembly_service.explain.calls import Call, Usage


def cost(usage: Usage | None, prices: Prices | None) -> int | None:
    if not usage or not prices:
        return None
    total = (
        usage.uncached * prices.input
        + usage.output * prices.output
        + usage.read * prices.cache_read
        + (usage.written - usage.written_one_hour) * prices.cache_write_five_minutes
        + usage.written_one_hour * prices.cache_write_one_hour
    )
    return _scaled(total, usage, prices)


def uncached_cost(usage: Usage | None, prices: Prices | None) -> int | None:
    return cost(usage and Usage(usage.prompt, 0, 0, usage.summed, usage.output), prices)


def beyond_reading(call: Call, tokens: int, prices: Prices | None) -> int | None:
    """For the first `tokens` that the call did not read: hour-long writes, then other writes."""
    if not prices:
        return None
    usage = call.usage or Usage(0, 0, tokens if call.prompt.markers else 0, summed=False)
    written = min(tokens, usage.written)
    one_hour = min(written, usage.written_one_hour)
    total = (
        one_hour * prices.cache_write_one_hour
        + (written - one_hour) * prices.cache_write_five_minutes
        + (tokens - written) * prices.input
        - tokens * prices.cache_read
    )
    return _scaled(total, usage, prices)


def write_premium(usage: Usage, prices: Prices | None) -> int | None:
    """What the call's writes cost beyond sending those tokens unmarked."""
    if not prices:
        return None
    total = (
        usage.written_one_hour * prices.cache_write_one_hour
        + (usage.written - usage.written_one_hour) * prices.cache_write_five_minutes
        - usage.written * prices.input
    )
    return _scaled(total, usage, prices)


def _scaled(total: int, usage: Usage, prices: Prices) -> int:
    is_long = 0 < prices.long_prompt_above_tokens < usage.prompt
    return round(total * (prices.long_prompt_multiplier if is_long else 1) / 1_000_000)
