"""What the simulator knows of each model.

The assembly service has a table of its own. They are kept apart so that a mistake in one shows up
as a disagreement with the other.
"""

import re
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Model:
    name: str
    minimum: int
    """The shortest prefix that is cached, in tokens."""
    window: int = 1_000_000
    forced_tool: bool = True
    binds_thinking: bool = False
    thinking: Literal["always", "on", "off", "not_adaptive"] = "off"
    """`on` and `off` are defaults that a request may change."""
    system_messages: bool = True
    settings_lose_everything: bool = False
    """Whether thinking, effort and betas are in the key of every span, or only of messages."""
    sentences_before_call: int | None = None
    """The longest text ahead of a tool call that stays text. Without a limit, none is hidden."""
    thinking_budget: bool = False
    """Whether it takes `thinking: {"type": "enabled"}`."""
    efforts: tuple[str, ...] = ("low", "medium", "high", "xhigh", "max")
    prefill: bool = False
    """Whether it continues a final assistant message."""
    image_edge: int = 2576
    image_tokens: int = 4784
    """An image is scaled down to this many tokens, and to `image_edge` pixels on its long side."""


def _hiding(name: str) -> Model:
    return Model(name, 512, thinking="always", sentences_before_call=0)


def _bound(name: str) -> Model:
    return replace(_hiding(name), forced_tool=False, binds_thinking=True)


def _budgeted(name: str, minimum: int) -> Model:
    return Model(
        name,
        minimum,
        system_messages=False,
        thinking_budget=True,
        efforts=("low", "medium", "high", "max"),
        image_edge=1568,
        image_tokens=1568,
    )


def _early(name: str, minimum: int) -> Model:
    model = _budgeted(name, minimum)
    return replace(model, window=200_000, thinking="not_adaptive", efforts=(), prefill=True)


def _unthinking(name: str, minimum: int) -> Model:
    return replace(_early(name, minimum), thinking_budget=False)


def _uncached(name: str, window: int) -> Model:
    """Its minimum is longer than any prompt that fits."""
    return replace(_unthinking(name, window + 1), window=window, forced_tool=False)


_MODELS = {
    model.name: model
    for model in (
        _bound("claude-opus-5-6"),
        _bound("claude-sonnet-5-6"),
        _bound("claude-fable-5-2"),
        _bound("claude-mythos-5-2"),
        _bound("claude-fable-5-1"),
        _bound("claude-mythos-5-1"),
        _bound("claude-opus-5-5"),
        replace(_bound("claude-sonnet-5-5"), sentences_before_call=2),
        Model("claude-haiku-5-5", 512, binds_thinking=True, thinking="on"),
        _hiding("claude-fable-5"),
        _hiding("claude-mythos-5"),
        Model("claude-opus-5", 512, thinking="on"),
        Model("claude-sonnet-5", 1024, thinking="on"),
        Model("claude-opus-4-8", 1024),
        Model("claude-opus-4-7", 2048, system_messages=False),
        _budgeted("claude-opus-4-6", 4096),
        _budgeted("claude-sonnet-4-6", 1024),
        replace(_early("claude-opus-4-5", 4096), efforts=("low", "medium", "high")),
        _early("claude-sonnet-4-5", 1024),
        _early("claude-haiku-4-5", 4096),
        _early("claude-opus-4-1", 1024),
        _early("claude-opus-4", 1024),
        _early("claude-sonnet-4", 1024),
        _early("claude-3-7-sonnet", 1024),
        _unthinking("claude-3-5-sonnet", 1024),
        _unthinking("claude-3-5-haiku", 2048),
        _unthinking("claude-3-opus", 1024),
        _unthinking("claude-3-haiku", 2048),
        _uncached("claude-2-1", 200_000),
    )
}

_STRICTEST = replace(
    _bound(""),
    minimum=4096,
    window=200_000,
    system_messages=False,
    settings_lose_everything=True,
    thinking_budget=True,
)


def find_model(name: str) -> Model:
    """The model with this alias, dated id or gateway's name, such as `anthropic/claude-haiku-4.5`.

    An unknown one gets the strictest rules, but may have a thinking budget and any effort.
    """
    family = re.sub(r"^anthropic/|-(\d{8}|latest|0)$", "", name).replace(".", "-")
    return _MODELS.get(family) or replace(_STRICTEST, name=name)
