"""The fields of a request that are not part of the prompt: the role's, and the round's own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from assembly_service.bundles.fields import (
    Fields,
    cache_changes,
    field_fault,
    overlaid,
    pinned_fields,
)
from assembly_service.bundles.format import Bundle
from service_kit.errors import invalid_request
from service_kit.json_bytes import MalformedError, check_text, decode, excerpt
from service_kit.settings import DeclaredRole, RoleSettings
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1 import deployment_pb2

MAX_BODY_BYTES = {
    pb.PLATFORM_UNSPECIFIED: 32_000_000,
    pb.PLATFORM_CLAUDE_API: 32_000_000,
    pb.PLATFORM_FOUNDRY: 32_000_000,
    pb.PLATFORM_VERTEX: 30_000_000,
    pb.PLATFORM_BEDROCK: 20_000_000,
}
_WITH_DIAGNOSTICS = (pb.PLATFORM_UNSPECIFIED, pb.PLATFORM_CLAUDE_API)
_LOST = {"tools": "anything", "system": "the text or the messages", "messages": "the messages"}


@dataclass(frozen=True)
class Round:
    fields: Fields
    headers: tuple[pb.Header, ...]
    warnings: tuple[deployment_pb2.Warning, ...]


def read_round(bundle: Bundle, round: pb.RoundSettings, settings: RoleSettings) -> Round:
    """Raises INVALID_REQUEST for settings that this model or platform would refuse."""
    _check_platform(bundle, round.platform)
    max_tokens = round.max_tokens if round.HasField("max_tokens") else settings.max_tokens
    if max_tokens < 0:
        raise invalid_request(f"round.max_tokens is {max_tokens}, and must be 0 or more.")

    pinned = pinned_fields(bundle)
    fields: dict[str, object] = {"model": bundle.model.name, "max_tokens": max_tokens}
    fields |= overlaid(pinned, _passed_fields(bundle, round))
    if choice := _tool_choice(bundle, round, fields.pop("tool_choice", None)):
        fields["tool_choice"] = choice
    if round.stream:
        fields["stream"] = True
    if round.HasField("previous_message_id") and round.platform in _WITH_DIAGNOSTICS:
        fields["diagnostics"] = {"previous_message_id": round.previous_message_id or None}
    if round.mcp_tokens:
        fields["mcp_servers"] = _with_tokens(fields.get("mcp_servers"), round.mcp_tokens)
    if max_tokens == 0:
        _check_warming(fields)

    # A built-in role's loop weighs the cost of its own choices.
    warnings = tuple(_warnings(pinned, fields)) if isinstance(settings, DeclaredRole) else ()
    return Round(fields, tuple(_headers(bundle)), warnings)


def _check_platform(bundle: Bundle, platform: pb.Platform.ValueType) -> None:
    if platform not in MAX_BODY_BYTES:
        raise invalid_request(f"round.platform: {platform} is not a platform of this release.")
    searches = any(tool.type.startswith("web_search_") for tool in bundle.tools)
    if searches and platform == pb.PLATFORM_BEDROCK:
        raise invalid_request("Bedrock has no web search. Use a role without that tool.")


def _passed_fields(bundle: Bundle, round: pb.RoundSettings) -> Fields:
    if not round.fields_json:
        return {}
    try:
        check_text(round.fields_json)
        fields = decode(round.fields_json, dict[str, object])
    except MalformedError as error:
        raise invalid_request(f"round.fields_json must be a JSON object, but {error}.") from None
    if "tool_choice" in fields:
        raise invalid_request("round.fields_json: give tool_choice as round.tool_choice.")
    if fault := field_fault(fields, bundle.api_version, in_round=True):
        raise invalid_request(f"round.fields_json: {fault}")
    return fields


def _tool_choice(bundle: Bundle, round: pb.RoundSettings, pinned: object) -> Fields | None:
    """None stands for the API's default."""
    choice: Fields
    match round.tool_choice:
        case pb.TOOL_CHOICE_UNSPECIFIED if isinstance(pinned, dict):
            choice = pinned
        case pb.TOOL_CHOICE_UNSPECIFIED | pb.TOOL_CHOICE_AUTO:
            choice = {"type": "auto"}
        case pb.TOOL_CHOICE_NONE:
            choice = {"type": "none"}
        case pb.TOOL_CHOICE_ANY | pb.TOOL_CHOICE_TOOL:
            choice = _forced(bundle, round)
        case _:
            raise invalid_request(f"round.tool_choice: {round.tool_choice} is not a known choice.")
    if choice.get("type") == "none":
        return choice if bundle.has_tools else None
    if round.disable_parallel_tool_use and bundle.has_tools:
        return {**choice, "disable_parallel_tool_use": True}
    return None if choice == {"type": "auto"} else choice


def _forced(bundle: Bundle, round: pb.RoundSettings) -> Fields:
    if not bundle.model.accepts_forced_tool:
        raise invalid_request(
            f"{bundle.model.name} refuses a forced tool. Run the read yourself, and send it as "
            "`grounding`."
        )
    if round.tool_choice == pb.TOOL_CHOICE_ANY:
        if not bundle.has_tools:
            raise invalid_request("round.tool_choice: this bundle has no tool to call.")
        return {"type": "any"}
    may_be_remote = round.forced_tool and bundle.has_unlisted_tools
    if bundle.tool(round.forced_tool) is None and not may_be_remote:
        raise invalid_request(
            f"round.forced_tool: this bundle has no tool {excerpt(round.forced_tool)!r}."
        )
    return {"type": "tool", "name": round.forced_tool}


def _with_tokens(servers: object, tokens: Mapping[str, str]) -> list[object]:
    unused, sent = dict(tokens), list[object]()
    for server in servers if isinstance(servers, list) else ():
        match server:
            case {"name": str(name)} if name in unused:
                server = {**server, "authorization_token": unused.pop(name)}
        sent.append(server)
    if unused:
        raise invalid_request(
            f"round.mcp_tokens: the request has no MCP server named {excerpt(min(unused))!r}."
        )
    return sent


def _check_warming(fields: Fields) -> None:
    match fields:
        case {"stream": True} | {"tool_choice": {"type": "any" | "tool"}}:
            raise invalid_request("With round.max_tokens 0, a round cannot stream or force a tool.")
        case {"output_config": {"format": dict()}}:
            raise invalid_request(
                "With round.max_tokens 0, a round cannot ask for structured output."
            )


def _headers(bundle: Bundle) -> Iterator[pb.Header]:
    yield pb.Header(name="anthropic-version", value=bundle.api_version)
    if bundle.betas:
        yield pb.Header(name="anthropic-beta", value=",".join(bundle.betas))


def _warnings(pinned: Fields, sent: Fields) -> Iterator[deployment_pb2.Warning]:
    for name, span in cache_changes(pinned, sent).items():
        yield deployment_pb2.Warning(
            kind=deployment_pb2.WARNING_KIND_ROUND_COSTS_CACHE,
            message=f"This round's {name} is not the role's, so it may not read {_LOST[span]} that "
            "other rounds cached. If every round sends it, pin it in the role's `request`.",
        )
