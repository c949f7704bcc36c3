"""Reads the top-level fields that a declared role pins."""

from collections.abc import Mapping
from pathlib import Path

from assembly_service.bundles.fields import Fields, field_fault
from assembly_service.bundles.models import find_model
from service_kit.config import ModelDescription
from service_kit.errors import StartupError
from service_kit.files import read_text
from service_kit.json_bytes import MalformedError, check_text, decode
from service_kit.settings import DeclaredRole


def read_request(
    role: str, settings: DeclaredRole, models: Mapping[str, ModelDescription]
) -> Fields:
    """The fields by name. Inside each, the order is the author's: a schema's order matters."""
    given = settings.request
    fields = _from_file(given) if isinstance(given, Path) else given
    fault = field_fault(fields, settings.api_version, in_round=False)
    if fault := fault or _secret_fault(fields) or _choice_fault(fields, settings.model, models):
        raise StartupError(f"roles.{role}.request: {fault}")
    return dict(sorted(fields.items()))


def _from_file(path: Path) -> Fields:
    data = read_text(path).encode()
    try:
        check_text(data)
        return decode(data, dict[str, object])
    except MalformedError as error:
        raise StartupError(f"{path} must hold a JSON object, but {error}.") from None


def _secret_fault(fields: Fields) -> str | None:
    servers = fields.get("mcp_servers")
    for server in servers if isinstance(servers, list) else ():
        if isinstance(server, dict) and server.get("authorization_token"):
            return (
                "mcp_servers has an authorization_token, which would be saved in the bundle's file "
                "and shown to every caller. Pass it in each round, in RoundSettings.mcp_tokens."
            )
    return None


def _choice_fault(fields: Fields, name: str, models: Mapping[str, ModelDescription]) -> str | None:
    match fields.get("tool_choice"):
        case {"type": "any" | "tool"} if not find_model(name, models).accepts_forced_tool:
            return f"tool_choice forces a tool, which {name} is taken to refuse. Leave it out."
        case None | {"type": str()}:
            return None
    return 'tool_choice must be a table with a type, such as {type = "any"}.'
