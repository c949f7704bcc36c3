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


def _hiding(name: str) -> Model:
    return Model(name, 512, thinking="always", sentences_before_call=0)


def _bound(name: str) -> Model:
    return replace(_hiding(name), forced_tool=False, binds_thinking=True)


def _early(name: str, minimum: int) -> Model:
    return Model(name, minimum, window=200_000, thinking="not_adaptive", system_messages=False)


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
        Model("claude-opus-4-6", 4096, system_messages=False),
        Model("claude-sonnet-4-6", 1024, system_messages=False),
        _early("claude-opus-4-5", 4096),
        _early("claude-sonnet-4-5", 1024),
        _early("claude-haiku-4-5", 4096),
    )
}

_STRICTEST = replace(
    _bound(""), minimum=4096, window=200_000, system_messages=False, settings_lose_everything=True
)


def find_model(name: str) -> Model:
    """The model with this alias or dated id. An unknown one gets the strictest of every rule."""
    return _MODELS.get(re.sub(r"-\d{8}$", "", name)) or replace(_STRICTEST, name=name)
