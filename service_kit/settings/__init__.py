"""The settings of a role. Each field says what changing it costs: see `Scope`."""

from service_kit.settings.fields import (
    TOOL_NAME,
    ConfigPath,
    Effort,
    Layout,
    Lexicon,
    Scope,
    Table,
    Ttl,
    scope_of,
)
from service_kit.settings.grounding import (
    GroundingRule,
    MerchantGrounding,
    ProductGrounding,
    ShoppingGrounding,
)
from service_kit.settings.merchant import MerchantSettings
from service_kit.settings.roles import AgentSettings, DeclaredRole, Extension, RoleSettings
from service_kit.settings.shopping import ShoppingSettings

__all__ = [
    "TOOL_NAME",
    "AgentSettings",
    "ConfigPath",
    "DeclaredRole",
    "Effort",
    "Extension",
    "GroundingRule",
    "Layout",
    "Lexicon",
    "MerchantGrounding",
    "MerchantSettings",
    "ProductGrounding",
    "RoleSettings",
    "Scope",
    "ShoppingGrounding",
    "ShoppingSettings",
    "Table",
    "Ttl",
    "scope_of",
]
