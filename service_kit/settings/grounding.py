"""The rules that tell from a message's words what it is about, and their English lexicons."""

from typing import Annotated

from pydantic import Field

from service_kit.settings.fields import Lexicon, Pattern, SettingScope, Table


def _words(text: str) -> tuple[str, ...]:
    return tuple(entry.strip() for entry in text.split(","))


_TERMS = "Words or phrases for what the message is about. A final `*` matches any ending."
_CUES = (
    "Words or phrases that make it a question or a request. A message needs both a term and a cue."
)


class GroundingRule(Table):
    """Fires on a message that has one of the terms and one of the cues."""

    enabled: Annotated[bool, SettingScope.FREE] = Field(
        default=True, description="Whether the rule applies."
    )
    terms: Annotated[Lexicon, SettingScope.FREE] = Field(description=_TERMS)
    cues: Annotated[Lexicon, SettingScope.FREE] = Field(description=_CUES)


class PolicyGrounding(GroundingRule):
    terms: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words(
            """return*, refund*, exchang*, warrant*, guarantee*, policy, policies, terms, fee, fees,
            restocking, cancel*, price match*, send back, send it back, send them back, money back,
            free shipping, free delivery, shipping cost*, delivery cost*, customs, duties"""
        ),
        description=_TERMS,
    )
    cues: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words(
            """what, how, when, which, can, could, may, do, does, is, are, will, would, tell me,
            explain, want to, need to, like to"""
        ),
        description=_CUES,
    )


class OrderGrounding(GroundingRule):
    terms: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words(
            """my order*, our order*, the order, that order, last order, recent order*,
            order status, order number, i ordered, parcel*, package, packages, shipment*,
            my delivery, my purchase*, tracking"""
        ),
        description=_TERMS,
    )
    cues: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words(
            """where, when, status, track*, arriv*, shipped, delivered, late, delay*, missing, lost,
            damaged, broken, wrong, never, yet"""
        ),
        description=_CUES,
    )


class ProductGrounding(Table):
    """Starts a turn with a product's details when the message names an id not yet seen."""

    enabled: Annotated[bool, SettingScope.FREE] = Field(
        default=True, description="Whether the rule applies."
    )
    id_pattern: Annotated[Pattern, SettingScope.FREE] = Field(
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
        default=ProductGrounding(),
        description="A message with a product id that the session has not seen starts from "
        "`get_product_details`.",
    )


class PerformanceGrounding(GroundingRule):
    terms: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words(
            """sales, revenue, turnover, takings, traffic, visits, visitors, conversion*, margin,
            margins, profit*, order value, aov, how many orders, did we sell, did we do,
            are we doing, business doing, shop doing, store doing"""
        ),
        description=_TERMS,
    )
    cues: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words(
            """how, what, why, which, are, is, was, were, did, has, have, show, tell me, give me,
            explain, compare, summar*, report, trend*"""
        ),
        description=_CUES,
    )


class ApplyGrounding(GroundingRule):
    terms: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words("it, that, this, them, those, these, both, all, change, changes, pending"),
        description=_TERMS,
    )
    cues: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words("apply, approve, approved, go ahead, go live, make it live, push it live"),
        description=_CUES,
    )


class MerchantGrounding(Table):
    performance: PerformanceGrounding = Field(
        default=PerformanceGrounding(),
        description="Questions on results start from `get_business_snapshot`.",
    )
    apply: ApplyGrounding = Field(
        default=ApplyGrounding(),
        description="A request to apply a change starts from `get_pending_changes`, if the "
        "session has seen no change.",
    )


class ReminderRule(GroundingRule):
    """Fires on a message that asks for a change."""

    terms: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words(
            """price, prices, pricing, stock, inventory, units, restock, title*, description*,
            listing*, campaign*, budget*, promo, promotion*, discount*, sale"""
        ),
        description=_TERMS,
    )
    cues: Annotated[Lexicon, SettingScope.FREE] = Field(
        default=_words(
            """set, change, raise, lower, increase, decrease, reduce, cut, mark down, restock,
            pause, unpause, activate, reactivate, update, create, launch, start, rename, rewrite,
            edit, fix, add"""
        ),
        description=_CUES,
    )
