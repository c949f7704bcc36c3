"""stillcart.toml: its tables, and reading it."""

import difflib
import tomllib
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Self, get_args

from pydantic import Field, ValidationError, field_validator, model_validator

from service_kit.errors import StartupError
from service_kit.settings import (
    AgentSettings,
    DeclaredRole,
    MerchantSettings,
    RoleSettings,
    ShoppingSettings,
    Table,
)

BUILT_IN_ROLES = ("shopping", "merchant")

Price = Annotated[Decimal | None, Field(ge=0, le=1_000_000)]
Tokens = Annotated[int | None, Field(ge=1, le=1_000_000_000)]


class ModelDescription(Table):
    """A model that Stillcart's table lacks. The defaults are those of the strictest model."""

    min_cacheable_tokens: Tokens = Field(
        default=None, description="The shortest prefix that the model caches."
    )
    context_window_tokens: Tokens = Field(default=None, description="The longest prompt.")
    accepts_forced_tool: bool = Field(
        default=False, description="Whether `tool_choice` may name a tool."
    )
    binds_thinking: bool = Field(
        default=True, description="Whether thinking is valid only after the prompt that made it."
    )
    adaptive_thinking: bool = Field(
        default=True, description="Whether the model takes adaptive thinking and an effort."
    )
    input_price: Price = Field(default=None, description="US dollars per million input tokens.")
    output_price: Price = Field(default=None, description="US dollars per million output tokens.")
    cache_read_price: Price = Field(
        default=None, description="US dollars per million tokens read from the cache."
    )

    @model_validator(mode="after")
    def _all_prices_or_none(self) -> Self:
        if [self.input_price, self.output_price, self.cache_read_price].count(None) not in (0, 3):
            raise ValueError("give input_price, output_price and cache_read_price, or none of them")
        return self


class Config(Table):
    """A whole deployment. `Config()` is the one that an empty file gives."""

    shopping: ShoppingSettings = ShoppingSettings()
    merchant: MerchantSettings = MerchantSettings()
    roles: dict[Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,39}$")], DeclaredRole] = Field(
        default_factory=dict
    )
    models: dict[str, ModelDescription] = Field(default_factory=dict)

    @field_validator("roles")
    @classmethod
    def _names_are_free(cls, roles: dict[str, DeclaredRole]) -> dict[str, DeclaredRole]:
        for name in BUILT_IN_ROLES:
            if name in roles:
                raise ValueError(f"the name {name} is reserved; give your role another")
        return roles

    def role_settings(self) -> dict[str, RoleSettings]:
        """The settings of every role by name. A delegate's name is AGENT.DELEGATE."""
        agents: dict[str, AgentSettings] = {"shopping": self.shopping, "merchant": self.merchant}
        delegates = {
            f"{agent}.{name}": delegate
            for agent, settings in agents.items()
            for name, delegate in settings.delegates().items()
        }
        return {**agents, **delegates, **self.roles}


def load_config(path: Path | None) -> Config:
    """Reads a configuration, or gives the defaults. Paths in it are relative to its folder."""
    if path is None:
        return Config()
    try:
        tables = tomllib.loads(read_text(path))
        return Config.model_validate(tables, context={"folder": path.absolute().parent})
    except tomllib.TOMLDecodeError as error:
        raise StartupError(f"{path} is not valid TOML: {error}.") from None
    except ValidationError as error:
        raise StartupError(f"{path}: {explain(error, Config)}") from None


def read_text(path: Path) -> str:
    """A file that a person wrote. A byte-order mark and CRLF make no difference to the result."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        raise StartupError(f"{path} is not UTF-8 (byte {error.start}). Save it as UTF-8.") from None


def explain(error: ValidationError, table: type[Table]) -> str:
    """Each fault in a table, with its key. For an unknown key, it suggests the nearest."""
    faults = []
    for fault in error.errors():
        where = fault["loc"]
        cause = fault["msg"].removeprefix("Value error, ") + "."
        if fault["type"] == "extra_forbidden":
            known = _keys_at(table, where[:-1])
            nearest = difflib.get_close_matches(str(where[-1]).lower(), known, n=1)
            advice = f"Did you mean {nearest[0]}?" if nearest else f"Known: {', '.join(known)}."
            cause = f"unknown key. {advice}"
        faults.append(f"{'.'.join(map(str, where))}: {cause}" if where else cause)
    return "\n  ".join(faults)


def _keys_at(root: type[Table], path: Sequence[str | int]) -> list[str]:
    kind: object = root
    for step in path:
        if isinstance(kind, type) and issubclass(kind, Table):
            kind = kind.model_fields[str(step)].annotation
        else:
            kind = get_args(kind)[0 if isinstance(step, int) else -1]
    assert isinstance(kind, type) and issubclass(kind, Table)
    return [field.alias or name for name, field in kind.model_fields.items()]
