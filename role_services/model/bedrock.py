"""What Bedrock asks for that the SDK leaves to its caller: its own ids, and an older dialect."""

import re
from collections.abc import Mapping
from typing import Any

from role_services.model.endpoint import ModelEndpoint, Platform
from service_kit.errors import StartupError
from service_kit.settings import AgentSettings

AWS = (Platform.BEDROCK, Platform.BEDROCK_MANTLE)

_GENERATION = re.compile(r"claude-(?:[a-z]+-)?(\d{1,2})(?:-(\d{1,2}))?(?!\d)")
_FIRST_CURRENT = (4, 7)
_ID_ENDINGS = {
    "claude-haiku-4-5": "-20251001-v1:0",
    "claude-sonnet-4-5": "-20250929-v1:0",
    "claude-opus-4-5": "-20251101-v1:0",
    "claude-opus-4-6": "-v1",
}


def needs_older_dialect(model: str) -> bool:
    """An id that hides its model, as an application profile's does, gets what every model takes."""
    found = _GENERATION.search(model)
    return not found or (int(found[1]), int(found[2] or 0)) < _FIRST_CURRENT


def to_older_dialect(platform: Platform, body: dict[str, Any], headers: dict[str, str]) -> None:
    """Every request is changed alike, so the cache holds."""
    for tool in body.get("tools", ()):
        tool.pop("eager_input_streaming", None)
    if platform is Platform.BEDROCK:
        body["anthropic_version"] = "bedrock-2023-05-31"
    else:
        headers["anthropic-version"] = "2023-06-01"


def check_model_ids(endpoint: ModelEndpoint, agents: Mapping[str, AgentSettings]) -> None:
    """Raises StartupError if Bedrock would be sent a Claude API id, naming every such setting."""
    if endpoint.platform not in AWS:
        return
    wanted = [
        f'{role}.{key} = "{_bedrock_id(endpoint.platform, model)}"'
        for role, settings in agents.items()
        for key, model in _models_in_use(settings).items()
        # A gateway may know an id that someone chose to write.
        if model.startswith("claude-")
        and not (endpoint.base_url and key in settings.model_fields_set)
    ]
    wanted += [
        f'{role}.variants.{name}.model = "{_bedrock_id(endpoint.platform, model)}"'
        for role, settings in agents.items()
        for name, variant in settings.variants.items()
        if (model := str(variant.overrides.get("model"))).startswith("claude-")
        and not endpoint.base_url
    ]
    if wanted:
        raise StartupError(
            "Bedrock does not know the Claude API's model ids. In stillcart.toml, set these or "
            f"your region's own: {', '.join(wanted)}."
        )


def _models_in_use(settings: AgentSettings) -> dict[str, str]:
    """The analysis delegate runs on `model`."""
    extracts = settings.enable_memory and settings.memory_extraction
    models = {
        "model": settings.model,
        "memory_model": settings.memory_model if extracts else None,
        "fallback_model": settings.fallback_model,
    }
    return {key: model for key, model in models.items() if model}


def _bedrock_id(platform: Platform, model: str) -> str:
    if platform is Platform.BEDROCK_MANTLE:
        return f"anthropic.{model}"
    return f"global.anthropic.{model}{_ID_ENDINGS.get(model, '')}"
