"""What the API refuses in a request that has the right shape."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from workbench.simulator.blocks import Block, flatten
from workbench.simulator.errors import Refusal
from workbench.simulator.request import API_VERSION, Json, Request, shaped
from workbench.simulator.signatures import check_signatures

MAX_MARKERS = 4
_PROPERTY_KEY = "^[a-zA-Z0-9_.-]{1,64}$"
_ROLE_OF = {
    "tool_use": "assistant",
    "server_tool_use": "assistant",
    "thinking": "assistant",
    "redacted_thinking": "assistant",
    "tool_result": "user",
}


def checked_blocks(request: Request, paused: Container[bytes]) -> list[Block]:
    """The blocks of an acceptable request, with a top-level marker put in its place.

    `paused` holds the digests of the blocks on which a reply ended with `pause_turn`.
    """
    _check_settings(request)
    _check_roles(request)
    blocks = list(flatten(request.body))
    _check_tools(request, blocks)
    for block in blocks:
        _check_content(block)
    in_messages = (block for block in blocks if block.span == "messages")
    messages = [list(run) for _, run in groupby(in_messages, lambda block: block.role)]
    _check_ids(blocks)
    _check_tool_results(messages)
    _check_server_calls(messages)
    _check_ending(messages[-1], paused)
    check_signatures(blocks, request.model)
    return _with_checked_markers(request, blocks)


def _check_settings(request: Request) -> None:
    body, model = request.body, request.model
    for name in ("temperature", "top_p", "top_k"):
        if getattr(body, name) is not None and request.version >= API_VERSION:
            raise Refusal(f"{name}: not supported in API version {request.version}. Leave it out.")
    if body.tool_choice.forces and not model.forced_tool:
        raise Refusal(
            f"tool_choice: {body.model} does not support forced tool use. Use `auto` or `none`."
        )
    thinking = (body.thinking or {}).get("type")
    if thinking == "disabled" and model.thinking == "always":
        raise Refusal(f"thinking: cannot be `disabled` on {body.model}. Leave it out.")
    if thinking == "adaptive" and model.thinking == "not_adaptive":
        raise Refusal(f"thinking: {body.model} does not support `adaptive`. Leave it out.")
    if body.max_tokens == 0 and (body.stream or body.tool_choice.forces):
        raise Refusal("max_tokens: 0 cannot be combined with streaming or a forced tool.")


def _check_roles(request: Request) -> None:
    messages = request.body.messages
    roles = [None, *(message.role for message in messages), None]
    for index, message in enumerate(messages):
        if not message.content:
            raise Refusal(f"messages.{index}: all messages must have non-empty content.")
        if message.role != "system":
            continue
        if not request.model.system_messages:
            raise Refusal(f"messages.{index}: {request.body.model} does not support role `system`.")
        if roles[index] in (None, "assistant") or roles[index + 2] == "user":
            raise Refusal(
                f"messages.{index}: a `system` message must follow a user message, "
                "and come last or before an assistant message."
            )


def _check_tools(request: Request, blocks: Sequence[Block]) -> None:
    names: set[str] = set()
    for tool in blocks[: len(request.body.tools)]:
        if tool.data["name"] in names:
            raise Refusal(f"{tool.path}: tool names must be unique: {tool.data['name']}.")
        names.add(tool.data["name"])
        if tool.marker and tool.data.get("defer_loading"):
            raise Refusal(
                f"Tool '{tool.data['name']}' cannot have both defer_loading=true and "
                "cache_control set. Tools with defer_loading cannot use prompt caching."
            )
        if tool.type == "custom":
            _check_schema(tool.data["input_schema"], f"{tool.path}.custom.input_schema")
    choice = request.body.tool_choice
    if choice.type == "any" and not names:
        raise Refusal("tool_choice: `any` needs at least one tool.")
    if choice.type == "tool" and choice.name not in names:
        raise Refusal(f"tool_choice: tool {choice.name!r} is not among the request's tools.")


def _check_schema(schema: Json, path: str) -> None:
    """Only the top level is known to be checked."""
    if schema.keys() & {"oneOf", "allOf", "anyOf"}:
        raise Refusal(
            f"{path}: input_schema does not support oneOf, allOf, or anyOf at the top level"
        )
    properties = shaped(schema.get("properties") or {}, Json, f"{path}.properties")
    if not all(re.fullmatch(_PROPERTY_KEY, key) for key in properties):
        raise Refusal(f"{path}.properties: Property keys should match pattern '{_PROPERTY_KEY}'")


def _check_content(block: Block) -> None:
    if block.span == "system" and block.type != "text":
        raise Refusal(f"{block.path}: system blocks must be of type `text`.")
    if _ROLE_OF.get(block.type, block.role) != block.role:
        role = _ROLE_OF[block.type]
        raise Refusal(f"{block.path}: `{block.type}` blocks can only be in `{role}` messages.")
    if block.marker and block.is_thinking:
        raise Refusal(f"{block.path}: cache_control cannot be set for thinking blocks.")
    inner = block.data["content"] if block.type == "tool_result" else ()
    for part in (block.data, *inner):
        if part.get("type") == "text" and not str(part.get("text", "")).strip():
            raise Refusal(
                f"{block.path}: text content blocks must be non-empty, and not only whitespace."
            )
        if part.get("cache_control") is not None:
            raise Refusal(
                f"{block.path}: cache_control cannot be set inside a tool result's content. "
                "Set it on the `tool_result` block."
            )


def _check_ids(blocks: Sequence[Block]) -> None:
    seen: set[str] = set()
    for block in blocks:
        if block.type in ("tool_use", "server_tool_use"):
            if block.data["id"] in seen:
                raise Refusal(f"{block.path}: `tool_use` ids must be unique: {block.data['id']}.")
            seen.add(block.data["id"])


def _check_tool_results(messages: Sequence[Sequence[Block]]) -> None:
    for before, message in pairwise([(), *messages, ()]):
        waiting = {block.data["id"]: block for block in before if block.type == "tool_use"}
        for result in takewhile(lambda block: block.type == "tool_result", message):
            if waiting.pop(result.data["tool_use_id"], None) is None:
                raise _unexpected(result)
        if waiting:
            raise Refusal(
                f"{next(iter(waiting.values())).path}: `tool_use` ids were found without "
                f"`tool_result` blocks immediately after: {', '.join(waiting)}. Each needs its "
                "result at the start of the next message."
            )
        for previous, block in pairwise(message):
            if block.type == "tool_result" != previous.type:
                raise _unexpected(block)


def _check_server_calls(messages: Sequence[Sequence[Block]]) -> None:
    waiting: list[str] = []
    for message in messages:
        for block in message:
            if block.type == "server_tool_use":
                waiting.append(block.data["id"])
            elif block.is_server_result and str(block.data["tool_use_id"]) in waiting:
                waiting.remove(block.data["tool_use_id"])
            elif block.type == "web_search_tool_result":
                raise _unexpected(block)
            elif waiting and block.role == "user" and block.type != "tool_result":
                raise Refusal(
                    f"{block.path}: server tool call {waiting[0]} is still unanswered, "
                    "so this message may hold only `tool_result` blocks."
                )


def _unexpected(result: Block) -> Refusal:
    return Refusal(
        f"{result.path}: unexpected `tool_use_id` found in `{result.type}` blocks: "
        f"{result.data['tool_use_id']}. Each must answer one call that is waiting for it."
    )


def _check_ending(last: Sequence[Block], paused: Container[bytes]) -> None:
    """A paused reply is known by its server tool, or by having come from this simulator."""
    if last[-1].role != "assistant" or last[-1].digest in paused:
        return
    if not any(block.type == "server_tool_use" or block.is_server_result for block in last):
        raise Refusal(
            f"{last[0].path}: the conversation must end with a user message, "
            "except to continue after `pause_turn`."
        )


def _with_checked_markers(request: Request, blocks: Sequence[Block]) -> list[Block]:
    automatic = request.body.cache_control
    count = sum(block.marker is not None for block in blocks) + (automatic is not None)
    if count > MAX_MARKERS:
        raise Refusal(
            f"A maximum of {MAX_MARKERS} blocks with cache_control may be provided. Found {count}."
        )
    marked = list(blocks)
    if automatic:
        last = max(index for index, block in enumerate(blocks) if not block.is_thinking)
        if marked[last].marker not in (None, automatic.ttl):
            raise Refusal(f"{marked[last].path}: its ttl differs from the top-level cache_control.")
        marked[last] = replace(marked[last], marker=automatic.ttl)
    for before, block in pairwise(block for block in marked if block.marker):
        if (before.marker, block.marker) == ("5m", "1h"):
            raise Refusal(
                f"{block.path}: a ttl='1h' cache_control block must not come after a ttl='5m' one."
            )
    return marked
