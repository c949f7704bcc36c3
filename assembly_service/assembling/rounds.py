"""A round's own settings, as the fields of a request that are not part of the prompt."""

from assembly_service.bundles.format import Bundle
from service_kit.errors import invalid_request
from service_kit.json_bytes import excerpt
from stillcart.assembly.v1 import assembly_pb2 as pb

MAX_BODY_BYTES = {
    pb.PLATFORM_UNSPECIFIED: 32_000_000,
    pb.PLATFORM_CLAUDE_API: 32_000_000,
    pb.PLATFORM_FOUNDRY: 32_000_000,
    pb.PLATFORM_VERTEX: 30_000_000,
    pb.PLATFORM_BEDROCK: 20_000_000,
}
_WITH_DIAGNOSTICS = (pb.PLATFORM_UNSPECIFIED, pb.PLATFORM_CLAUDE_API)


def round_fields(bundle: Bundle, round: pb.RoundSettings, max_tokens: int) -> dict[str, object]:
    """Raises INVALID_REQUEST for settings that this model or platform would refuse."""
    _check_platform(bundle, round.platform)
    if round.HasField("max_tokens"):
        max_tokens = round.max_tokens
    if max_tokens < 0:
        raise invalid_request(f"round.max_tokens is {max_tokens}, and must be 0 or more.")
    if max_tokens == 0 and (round.stream or round.tool_choice == pb.TOOL_CHOICE_TOOL):
        raise invalid_request("With round.max_tokens 0, a round cannot stream or force a tool.")

    fields: dict[str, object] = {"model": bundle.model.name, "max_tokens": max_tokens}
    if bundle.effort != "unset":
        fields["thinking"] = {"type": "adaptive"}
        fields["output_config"] = {"effort": bundle.effort}
    if choice := _tool_choice(bundle, round):
        fields["tool_choice"] = choice
    if round.stream:
        fields["stream"] = True
    if round.HasField("previous_message_id") and round.platform in _WITH_DIAGNOSTICS:
        fields["diagnostics"] = {"previous_message_id": round.previous_message_id or None}
    return fields


def _check_platform(bundle: Bundle, platform: pb.Platform.ValueType) -> None:
    if platform not in MAX_BODY_BYTES:
        raise invalid_request(f"round.platform: {platform} is not a platform of this release.")
    searches = any(tool.type.startswith("web_search_") for tool in bundle.tools)
    if searches and platform == pb.PLATFORM_BEDROCK:
        raise invalid_request("Bedrock has no web search. Use a role without that tool.")


def _tool_choice(bundle: Bundle, round: pb.RoundSettings) -> dict[str, str] | None:
    if round.tool_choice in (pb.TOOL_CHOICE_UNSPECIFIED, pb.TOOL_CHOICE_AUTO):
        return None
    if round.tool_choice == pb.TOOL_CHOICE_NONE:
        return {"type": "none"} if bundle.tools else None
    if round.tool_choice != pb.TOOL_CHOICE_TOOL:
        raise invalid_request(f"round.tool_choice: {round.tool_choice} is not a known choice.")
    if not bundle.model.accepts_forced_tool:
        raise invalid_request(
            f"{bundle.model.name} refuses a forced tool. Run the read yourself, and send it as "
            "`grounding`."
        )
    if bundle.tool(round.forced_tool) is None:
        raise invalid_request(
            f"round.forced_tool: this bundle has no tool {excerpt(round.forced_tool)!r}."
        )
    return {"type": "tool", "name": round.forced_tool}
