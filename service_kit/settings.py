"""The settings of a role. Each field says what changing it costs: see `Scope`."""

import re
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, model_validator
from pydantic.fields import FieldInfo


class Scope(Enum):
    """How far a change to a setting reaches."""

    PROMPT = "prompt"
    """It changes the static text or the tools: a new bundle, and a cache miss for new sessions."""
    PINNED = "pinned"
    """It is in the bundle, so running sessions keep the old value, but is not prompt bytes."""
    FREE = "free"
    """It is not in the bundle, and applies to every session from the next start."""


def scope_of(field: FieldInfo) -> Scope:
    (scope,) = (item for item in field.metadata if isinstance(item, Scope))
    return scope


def _beside_the_config(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / path


def _word_or_phrase(entry: str) -> str:
    stem = entry.removesuffix("*")
    if not stem.strip() or "*" in stem:
        raise ValueError(f"{entry!r} must be a word or phrase, with a * at its end at most")
    return entry


def _regular_expression(pattern: str) -> str:
    try:
        matches_nothing = re.fullmatch(pattern, "")
    except re.error as error:
        raise ValueError(f"this is not a regular expression: {error}") from None
    if matches_nothing:
        raise ValueError("the pattern must not match empty text")
    return pattern


ConfigPath = Annotated[Path, AfterValidator(_beside_the_config)]
Lexicon = tuple[Annotated[str, AfterValidator(_word_or_phrase)], ...]
Layout = Literal["append_only", "context_block"]
Ttl = Literal["5m", "1h"]
Effort = Literal["unset", "low", "medium", "high", "xhigh", "max"]


class Table(BaseModel):
    """One table of stillcart.toml."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class RoleSettings(Table):
    """What every role has, declared ones included."""

    layout: Annotated[Layout, Scope.PROMPT] = Field(
        default="append_only", description="Where the per-turn context goes."
    )
    model: Annotated[str, Scope.PINNED] = Field(
        default="claude-sonnet-5-5", min_length=1, description="The model id that requests carry."
    )
    thinking_effort: Annotated[Effort, Scope.PINNED] = Field(
        default="low",
        description="The effort of adaptive thinking. With `unset`, requests mention neither.",
    )
    static_ttl: Annotated[Ttl, Scope.PINNED] = Field(
        default="5m", description="How long the tools and static text stay in the cache."
    )
    conversation_ttl: Annotated[Ttl, Scope.PINNED] = Field(
        default="5m", description="How long a conversation stays in the cache."
    )
    max_tokens: Annotated[int, Scope.FREE] = Field(
        default=4096, ge=1, description="The most that one round may write, thinking included."
    )
    rolling_conversation_cache: Annotated[bool, Scope.FREE] = Field(
        default=True, description="Whether requests carry markers in their messages."
    )
    compact_history_above_tokens: Annotated[int, Scope.FREE] = Field(
        default=100_000,
        ge=0,
        description="The prompt size from which old tool results are cleared. 0 is never.",
    )
    max_context_chars: Annotated[int, Scope.FREE] = Field(
        default=2_000, ge=200, description="The longest that one context section or event may be."
    )
    max_fenced_chars: Annotated[int, Scope.FREE] = Field(
        default=12_000, ge=200, description="The longest that a fenced tool result may be."
    )

    @model_validator(mode="after")
    def _longer_lifetimes_come_first(self) -> Self:
        if (self.static_ttl, self.conversation_ttl) == ("5m", "1h"):
            raise ValueError(
                'conversation_ttl = "1h" needs static_ttl = "1h": the API refuses a 1-hour marker '
                "after a 5-minute one"
            )
        return self


class DeclaredRole(RoleSettings):
    """A role of the deployment's own, for callers who bring their own loop."""

    text: Annotated[ConfigPath, Scope.PROMPT] = Field(
        description="A file with the static system text."
    )
    tools: Annotated[ConfigPath | None, Scope.PROMPT] = Field(
        default=None, description="A JSON or YAML file with a list of tool definitions."
    )
    fence: Annotated[str, Scope.PROMPT] = Field(
        default="context_data",
        pattern=r"^[a-z][a-z0-9_]{0,39}$",
        description="The tag around data in this role's prompts.",
    )


class AgentSettings(RoleSettings):
    """What the roles that Stillcart runs itself have in common."""

    brand_name: Annotated[str, Scope.PROMPT] = Field(
        default="this shop", min_length=1, description="The shop's name."
    )
    assistant_name: Annotated[str, Scope.PROMPT] = Field(
        default="the assistant", min_length=1, description="What the agent calls itself."
    )
    brand_voice: Annotated[str, Scope.PROMPT] = Field(
        default="warm, plain and brief", min_length=1, description="How the agent should sound."
    )
    max_search_results: Annotated[int, Scope.PROMPT] = Field(
        default=8, ge=1, le=25, description="The most results that one search returns."
    )
    skills: Annotated[ConfigPath | None, Scope.PROMPT] = Field(
        default=None,
        description="A folder of skills, which add to the built-in ones or replace them by name.",
    )
    max_tool_iterations: Annotated[int, Scope.FREE] = Field(
        default=8, ge=1, description="The most rounds in one turn. The last may not call tools."
    )
    request_timeout_s: Annotated[float, Scope.FREE] = Field(
        default=120, gt=0, description="The seconds that one model call may take."
    )
    eager_tool_dispatch: Annotated[bool, Scope.FREE] = Field(
        default=True, description="Whether reads start while the reply is still streaming."
    )
    close_on_presentation: Annotated[bool, Scope.FREE] = Field(
        default=True,
        description="Whether a round of cards with suggestions ends the turn without another call.",
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(entry.strip() for entry in text.split(","))


_TERMS = "What the message must be about: words or phrases, where a final `*` makes a prefix."
_CUES = "What makes it a question or a complaint, in the same form. One of each must occur."


class GroundingRule(Table):
    """Starts a turn with a read when the message has one of the terms and one of the cues."""

    enabled: Annotated[bool, Scope.FREE] = Field(
        default=True, description="Whether the rule applies."
    )
    terms: Annotated[Lexicon, Scope.FREE] = Field(description=_TERMS)
    cues: Annotated[Lexicon, Scope.FREE] = Field(description=_CUES)


class PolicyGrounding(GroundingRule):
    terms: Annotated[Lexicon, Scope.FREE] = Field(
        default=_words(
            """return*, refund*, exchang*, warrant*, guarantee*, policy, policies, terms, fee, fees,
            restocking, cancel*, price match*, send back, send it back, send them back, money back,
            free shipping, free delivery, shipping cost*, delivery cost*, customs, duties"""
        ),
        description=_TERMS,
    )
    cues: Annotated[Lexicon, Scope.FREE] = Field(
        default=_words(
            """what, how, when, which, can, could, may, do, does, is, are, will, would, tell me,
            explain, want to, need to, like to"""
        ),
        description=_CUES,
    )


class OrderGrounding(GroundingRule):
    terms: Annotated[Lexicon, Scope.FREE] = Field(
        default=_words(
            """my order*, our order*, the order, that order, last order, recent order*,
            order status, order number, i ordered, parcel*, package, packages, shipment*,
            my delivery, my purchase*, tracking"""
        ),
        description=_TERMS,
    )
    cues: Annotated[Lexicon, Scope.FREE] = Field(
        default=_words(
            """where, when, status, track*, arriv*, shipped, delivered, late, delay*, missing, lost,
            damaged, broken, wrong, never, yet"""
        ),
        description=_CUES,
    )


class ProductGrounding(Table):
    """Starts a turn with a product's details when the message names an id not yet seen."""

    enabled: Annotated[bool, Scope.FREE] = Field(
        default=True, description="Whether the rule applies."
    )
    id_pattern: Annotated[str, AfterValidator(_regular_expression), Scope.FREE] = Field(
        default=r"\b[A-Z]{2,4}-\d{3,8}(?:-[A-Z0-9]{1,20}){0,4}\b",
        description="A regular expression for a product id in a message.",
    )


class ShoppingGrounding(Table):
    policies: PolicyGrounding = Field(
        default=PolicyGrounding(), description="Questions on terms start from `search_policies`."
    )
    orders: OrderGrounding = Field(
        default=OrderGrounding(), description="Questions on an order start from `get_orders`."
    )
    products: ProductGrounding = Field(
        default=ProductGrounding(), description="An unseen id starts from `get_product_details`."
    )


class ShoppingSettings(AgentSettings):
    """The agent for shoppers."""

    domain_search_notes: Annotated[str, Scope.PROMPT] = Field(
        default="", description="Advice on searching this catalogue, such as its category names."
    )
    enable_cart: Annotated[bool, Scope.PROMPT] = Field(
        default=True, description="Whether the agent can read and change the cart."
    )
    enable_orders: Annotated[bool, Scope.PROMPT] = Field(
        default=True, description="Whether the agent can look up orders."
    )
    enable_policies: Annotated[bool, Scope.PROMPT] = Field(
        default=True, description="Whether the agent can search the shop's terms and guides."
    )
    enable_fulfillment: Annotated[bool, Scope.PROMPT] = Field(
        default=True, description="Whether the agent can look up delivery and pickup options."
    )
    max_quantity_per_item: Annotated[int, Scope.FREE] = Field(
        default=24, ge=1, description="The most of one product that the agent puts in a cart."
    )
    max_cart_lines: Annotated[int, Scope.FREE] = Field(
        default=100, ge=1, description="The most lines to which the agent fills a cart."
    )
    grounding: Annotated[ShoppingGrounding, Scope.FREE] = Field(
        default=ShoppingGrounding(), description="Which messages must start from a read."
    )
