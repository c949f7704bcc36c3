"""Whose conversation an HTTP request belongs to.

MCP has had no sessions since its 2026-07-28 revision, so each request says so itself. That leaves
the server without state, and any replica can answer.
"""

from collections.abc import Mapping
from urllib.parse import unquote

from google.protobuf import json_format

from runtimes.toolbox import Toolbox, Toolboxes
from service_kit.errors import invalid_request
from stillcart import Surroundings
from stillcart.principals import parse_principal

PRINCIPAL = "Stillcart-Principal"
CONVERSATION = "Stillcart-Conversation"
SURROUNDINGS = "Stillcart-Surroundings"


async def toolbox_named(headers: Mapping[str, str], toolboxes: Toolboxes) -> Toolbox:
    try:
        principal = parse_principal(_read(headers, PRINCIPAL))
    except ValueError as error:
        raise invalid_request(f"In the header {PRINCIPAL}, {error}") from None
    conversation = _read(headers, CONVERSATION)
    if not conversation:
        raise invalid_request(f"Send the header {CONVERSATION}, with a new id for each one.")
    try:
        surroundings = json_format.Parse(_read(headers, SURROUNDINGS) or "{}", Surroundings())
    except json_format.ParseError:
        # The parser's own message may quote the store_context.
        raise invalid_request(
            f"The header {SURROUNDINGS} must be a stillcart.agent.v1.Surroundings as JSON."
        ) from None
    toolbox = await toolboxes.open(principal, request_id=conversation)
    toolbox.surroundings = surroundings
    return toolbox


def _read(headers: Mapping[str, str], name: str) -> str:
    try:
        return unquote(headers.get(name, "").encode("ascii"), errors="strict")
    except UnicodeError:
        raise invalid_request(f"The header {name} must be percent-encoded UTF-8.") from None
