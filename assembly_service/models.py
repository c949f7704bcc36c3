"""The model table: what assembly, and whoever counts the cost, must know of each model."""

import re
from collections.abc import Mapping
from decimal import Decimal

from msgspec.structs import replace

from assembly_service.bundle import Model, Prices
from service_kit.config import ModelDescription

BYTES_PER_TOKEN = 4
"""For estimates, where no usage gives the count."""

_MILLION = 1_000_000

# Names, minimum, window, US dollars per million input, output and cache-read tokens, and traits.
_ROWS = (
    ("opus-5-6 opus-5-5", 512, _MILLION, "4 20 0.20", "binds adaptive"),
    ("sonnet-5-6 sonnet-5-5", 512, _MILLION, "2 10 0.10", "binds adaptive"),
    ("fable-5-2 mythos-5-2", 512, _MILLION, "8 40 0.20", "binds adaptive"),
    ("fable-5-1 mythos-5-1", 512, _MILLION, "10 50 0.25", "binds adaptive"),
    ("haiku-5-5", 512, _MILLION, "0.10 0.50 0.01", "forced binds adaptive tiered"),
    ("fable-5 mythos-5", 512, _MILLION, "10 50 1", "forced adaptive"),
    ("opus-5", 512, _MILLION, "5 25 0.50", "forced adaptive"),
    ("sonnet-5", 1024, _MILLION, "2 10 0.20", "forced adaptive"),
    ("opus-4-8", 1024, _MILLION, "5 25 0.50", "forced adaptive"),
    ("opus-4-7", 2048, _MILLION, "5 25 0.50", "forced adaptive"),
    ("opus-4-6", 4096, _MILLION, "5 25 0.50", "forced adaptive"),
    ("sonnet-4-6", 1024, _MILLION, "3 15 0.30", "forced adaptive"),
    ("opus-4-5", 4096, 200_000, "5 25 0.50", "forced"),
    ("haiku-4-5", 4096, 200_000, "1 5 0.10", "forced"),
)

# A platform's ARN, prefix, date and version do not make another model.
_MODEL_ID = re.compile(
    r"(?:arn:[^/]+/)?(?:[a-z-]+\.)*claude-(.+?)(?:-\d{8})?(?:-v\d+(?::\d+)?)?(?:@\w+)?"
)


def find_model(name: str, described: Mapping[str, ModelDescription]) -> Model:
    """The configuration outranks the table. A model in neither is taken to be the strictest."""
    if name in described:
        return _from_description(name, described[name])
    found = _MODEL_ID.fullmatch(name)
    for names, minimum, window, dollars, traits in _ROWS:
        if found and found[1] in names.split():
            prices = _prices(*map(Decimal, dollars.split()))
            if "tiered" in traits:
                prices = replace(prices, long_prompt_above_tokens=100_000, long_prompt_multiplier=5)
            return Model(
                name=name,
                known=True,
                accepts_forced_tool="forced" in traits,
                binds_thinking="binds" in traits,
                adaptive_thinking="adaptive" in traits,
                min_cacheable_tokens=minimum,
                context_window_tokens=window,
                prices=prices,
            )
    return replace(_from_description(name, ModelDescription()), known=False)


def _from_description(name: str, description: ModelDescription) -> Model:
    given = (description.input_price, description.output_price, description.cache_read_price)
    dollars = [price for price in given if price is not None]
    return Model(
        name=name,
        known=True,
        accepts_forced_tool=description.accepts_forced_tool,
        binds_thinking=description.binds_thinking,
        adaptive_thinking=description.adaptive_thinking,
        min_cacheable_tokens=description.min_cacheable_tokens,
        context_window_tokens=description.context_window_tokens,
        prices=_prices(*dollars) if dollars else None,
    )


def _prices(input: Decimal, output: Decimal, cache_read: Decimal) -> Prices:
    return Prices(
        input=round(input * _MILLION),
        output=round(output * _MILLION),
        cache_read=round(cache_read * _MILLION),
        cache_write_five_minutes=round(input * _MILLION * Decimal("1.25")),
        cache_write_one_hour=round(input * _MILLION * 2),
    )
