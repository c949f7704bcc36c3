"""A request's top-level fields, whether a role pins them or a round passes them."""

from collections.abc import Mapping
from typing import Literal

import msgspec

from assembly_service.bundles.format import Bundle

Fields = Mapping[str, object]
Span = Literal["tools", "system", "messages"]

# What to use instead of each field that assembly writes: in a role, and in a round.
_ASSEMBLED = {
    "model": ("Set the role's `model`", "Use a role on that model"),
    "max_tokens": ("Set the role's `max_tokens`", "Set round.max_tokens"),
    "system": ("Set the role's `text` or `system_blocks`", "Send what varies as `context`"),
    "tools": ("List them in the role's `tools` file", "List them in the role's `tools` file"),
    "messages": ("Send them in AssembleRequest.messages", "Send them in `messages`"),
    "stream": ("Set RoundSettings.stream in each round", "Set round.stream"),
    "cache_control": ("Set the role's `static_ttl` and `conversation_ttl`", "Leave it out"),
}
_SAMPLING = ("temperature", "top_p", "top_k")
_FIRST_VERSION_WITHOUT_SAMPLING = "2026-10-21"

# The first span of the cache that a change of each field loses.
_KEYED: dict[str, Span] = {
    "mcp_servers": "tools",
    "speed": "system",
    "thinking": "messages",
    "output_config": "messages",
    "context_management": "messages",
    "tool_choice": "messages",
}


def pinned_fields(bundle: Bundle) -> dict[str, object]:
    """What the role's `thinking_effort` asks for, under what its `request` does."""
    effort: Fields = {}
    if bundle.effort != "unset":
        effort = {"thinking": {"type": "adaptive"}, "output_config": {"effort": bundle.effort}}
    return overlaid(effort, msgspec.json.decode(bundle.request, type=dict[str, object]))


def overlaid(under: Fields, over: Fields) -> dict[str, object]:
    """`output_config` holds unrelated things, so asking for a format leaves the effort alone."""
    fields = {**under, **over}
    match under.get("output_config"), over.get("output_config"):
        case dict() as old, dict() as new:
            fields["output_config"] = old | new
    return fields


def field_fault(fields: Fields, api_version: str, *, in_round: bool) -> str | None:
    """Why these cannot be passed through, in a sentence that begins with the field's name."""
    for name, value in fields.items():
        if name in _ASSEMBLED:
            return f"{name} is written by assembly. {_ASSEMBLED[name][in_round]}."
        sampling = name in _SAMPLING and value is not None
        if sampling and api_version >= _FIRST_VERSION_WITHOUT_SAMPLING:
            return (
                f"{name} is refused under API version {api_version}. Leave it out, or give the "
                'role api_version = "2023-06-01".'
            )
    return None


def cache_changes(old: Fields, new: Fields) -> dict[str, Span]:
    """The fields that differ and are known to cost cache, each with the first span lost."""
    return {name: span for name, span in _KEYED.items() if _key(name, old) != _key(name, new)}


def _key(name: str, fields: Fields) -> object:
    match name, fields.get(name):
        case "tool_choice", None:
            return {"type": "auto"}
        case "output_config", dict() as config:
            # The model is shown the schema, in its order.
            return {**config, "format": msgspec.json.encode(config.get("format"))}
        case "mcp_servers", list() as servers:
            return [
                each | {"authorization_token": None} if isinstance(each, dict) else each
                for each in servers
            ]
    return fields.get(name)
