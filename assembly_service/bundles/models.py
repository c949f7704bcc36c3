"""The model table: what assembly, and whoever counts the cost, must know of each model."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import partial

from msgspec.structs import replace

from assembly_service.bundles.format import Model, Prices
from service_kit.config import ModelDescription
from service_kit.settings import AgentSettings, RoleSettings

BYTES_PER_TOKEN = 4
"""For estimates, where no usage gives the count."""

_MILLION = 1_000_000


def _prices(input: Decimal | float, output: Decimal | float, cache_read: Decimal | float) -> Prices:
    """From US dollars per million tokens."""
    return Prices(
        input=round(input * _MILLION),
        output=round(output * _MILLION),
        cache_read=round(cache_read * _MILLION),
        cache_write_five_minutes=round(input * _MILLION * 5 / 4),
        cache_write_one_hour=round(input * _MILLION * 2),
    )


def _row(
    minimum: int | None,
    prices: Prices,
    *,
    window: int = _MILLION,
    forced_tool: bool = True,
    binds_thinking: bool = False,
    adaptive_thinking: bool = True,
) -> Model:
    return Model(
        name="",
        known=True,
        accepts_forced_tool=forced_tool,
        binds_thinking=binds_thinking,
        adaptive_thinking=adaptive_thinking,
        min_cacheable_tokens=minimum,
        context_window_tokens=window,
        prices=prices,
    )


_bound = partial(_row, forced_tool=False, binds_thinking=True)
_early = partial(_row, window=200_000, adaptive_thinking=False)


def _tiered(prices: Prices) -> Prices:
    return replace(prices, long_prompt_above_tokens=100_000, long_prompt_multiplier=5)


# The shortest prefix that is cached, then the prices of input, output and cache reads.
_MODELS = {
    "opus-5-6": _bound(512, _prices(4, 20, 0.20)),
    "opus-5-5": _bound(512, _prices(4, 20, 0.20)),
    "sonnet-5-6": _bound(512, _prices(2, 10, 0.10)),
    "sonnet-5-5": _bound(512, _prices(2, 10, 0.10)),
    "fable-5-2": _bound(512, _prices(8, 40, 0.20)),
    "mythos-5-2": _bound(512, _prices(8, 40, 0.20)),
    "fable-5-1": _bound(512, _prices(10, 50, 0.25)),
    "mythos-5-1": _bound(512, _prices(10, 50, 0.25)),
    "haiku-5-5": _row(512, _tiered(_prices(0.10, 0.50, 0.01)), binds_thinking=True),
    "fable-5": _row(512, _prices(10, 50, 1)),
    "mythos-5": _row(512, _prices(10, 50, 1)),
    "opus-5": _row(512, _prices(5, 25, 0.50)),
    "sonnet-5": _row(1024, _prices(2, 10, 0.20)),
    "opus-4-8": _row(1024, _prices(5, 25, 0.50)),
    "opus-4-7": _row(2048, _prices(5, 25, 0.50)),
    "opus-4-6": _row(4096, _prices(5, 25, 0.50)),
    "sonnet-4-6": _row(1024, _prices(3, 15, 0.30)),
    "opus-4-5": _early(4096, _prices(5, 25, 0.50)),
    "haiku-4-5": _early(4096, _prices(1, 5, 0.10)),
    "sonnet-4-5": _early(1024, _prices(3, 15, 0.30)),
    "opus-4-1": _early(1024, _prices(15, 75, 1.50)),
    "opus-4": _early(1024, _prices(15, 75, 1.50)),
    "sonnet-4": _early(1024, _prices(3, 15, 0.30)),
    "3-7-sonnet": _early(1024, _prices(3, 15, 0.30)),
    "3-5-sonnet": _early(1024, _prices(3, 15, 0.30)),
    "3-5-haiku": _early(2048, _prices(0.80, 4, 0.08)),
    "3-opus": _early(1024, _prices(15, 75, 1.50)),
    "3-haiku": _early(2048, _prices(0.25, 1.25, 0.03)),
    # These have no cache, so every token costs the input price.
    "3-sonnet": _early(None, _prices(3, 15, 3)),
    "2-1": _early(None, _prices(8, 24, 8), forced_tool=False),
}

# What follows is not in `Model`, where it would move the fingerprint of every bundle.
_WITH_PREFILL = frozenset(key for key, row in _MODELS.items() if not row.adaptive_thinking)
_WITHOUT_SYSTEM_MESSAGES = _WITH_PREFILL | {"sonnet-4-6", "opus-4-6", "opus-4-7"}

# A platform's ARN, prefix, date and version do not make another model. Nor does an alias's ending.
_MODEL_ID = re.compile(
    r"(?:arn:[^/]+/|anthropic/)?(?:[a-z-]+\.)*claude-(.+?)"
    r"(?:-0|-latest|-\d{8})?(?:-v\d+(?::\d+)?)?(?:@\w+)?"
)


def find_model(name: str, described: Mapping[str, ModelDescription]) -> Model:
    """The configuration outranks the table. A model in neither is taken to be the strictest."""
    if name in described:
        return _from_description(name, described[name])
    if key := _key_of(name):
        return replace(_MODELS[key], name=name)
    return replace(_from_description(name, ModelDescription()), known=False)


def takes_system_messages(name: str) -> bool:
    """Whether `messages` may hold the role `system`. For an unknown model, the API decides."""
    return _key_of(name) not in _WITHOUT_SYSTEM_MESSAGES


def takes_prefill(name: str) -> bool:
    """Whether the model is known to continue a final assistant message that the caller wrote."""
    return _key_of(name) in _WITH_PREFILL


def _key_of(name: str) -> str | None:
    found = _MODEL_ID.fullmatch(name)
    key = found[1].replace(".", "-") if found else None
    return key if key in _MODELS else None


def fallback_model_of(settings: RoleSettings) -> str | None:
    return settings.fallback_model if isinstance(settings, AgentSettings) else None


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
