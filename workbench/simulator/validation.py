"""What the API refuses in a request that has the right shape."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from workbench.simulator.blocks import Block, flatten
from workbench.simulator.errors import Refusal
from workbench.simulator.request import Request
from workbench.simulator.schemas import check_input_schema, check_strict
from workbench.simulator.settings import check_settings
from workbench.simulator.signatures import check_signatures

MAX_MARKERS = 4
_PAUSES_ON = ("server_tool_use", "mcp_tool_use", "compaction")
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
    check_settings(request)
    _check_roles(request)
    blocks = list(flatten(request.body))
    _check_tools(request, blocks[: len(request.body.tools)])
    _check_choice(request, blocks)
    for block in blocks:
        _check_content(block)
    in_messages = (block for block in blocks if block.span == "messages")
    messages = [list(run) for _, run in groupby(in_messages, lambda block: block.role)]
    if not messages:
        raise Refusal("messages: at least one message must have content.")
    _check_ids(blocks)
    # The calls that a thread's new turn answers are held by the server.
    if (request.body.thread or {}).get("type") != "continue":
        _check_tool_results(_without_later_results(messages))
        _check_server_calls(messages)
    _check_ending(request, messages[-1], paused)
    check_signatures(blocks, request.model)
    return _with_checked_markers(request, blocks)


def _check_roles(request: Request) -> None:
    messages = request.body.messages
    spoken = [(n, message) for n, message in enumerate(messages) if not message.only_configures]
    roles = [None, *(message.role for _, message in spoken), None]
    for place, (index, message) in enumerate(spoken):
        prefill = request.model.prefill and message.role == "assistant" and message is messages[-1]
        if not message.content and not (prefill and message.content == []):
            raise Refusal(f"messages.{index}: all messages must have non-empty content.")
        if message.role != "system":
            continue
        if not request.model.system_messages:
            raise Refusal(f"messages.{index}: {request.body.model} does not support role `system`.")
        if roles[place] in (None, "assistant") or roles[place + 2] == "user":
            raise Refusal(
                f"messages.{index}: a `system` message must follow a user message, "
                "and come last or before an assistant message."
            )


def _check_tools(request: Request, tools: Sequence[Block]) -> None:
    names: set[str] = set()
    strict = {}
    for tool in tools:
        if name := tool.data.get("name"):
            if name in names:
                raise Refusal(f"{tool.path}: tool names must be unique: {name}.")
            names.add(name)
        if tool.marker and tool.data.get("defer_loading"):
            raise Refusal(
                f"Tool '{name}' cannot have both defer_loading=true and "
                "cache_control set. Tools with defer_loading cannot use prompt caching."
            )
        if tool.type == "custom":
            check_input_schema(tool.data["input_schema"], f"{tool.path}.custom.input_schema")
            if tool.data.get("strict"):
                strict[f"{tool.path}.custom"] = tool.data["input_schema"]
    output = (request.body.output_config or {}).get("format")
    check_strict(strict, output.get("schema") if isinstance(output, dict) else None)


def _check_choice(request: Request, blocks: Sequence[Block]) -> None:
    """Toolsets, MCP servers and additions bring tools that the request's list does not name."""
    body, choice = request.body, request.body.tool_choice
    names = {tool.get("name") for tool in body.tools}
    if None in names or body.mcp_servers or any(b.type == "tool_addition" for b in blocks):
        return
    if choice.type == "any" and not names:
        raise Refusal("tool_choice: `any` needs at least one tool.")
    if choice.type == "tool" and choice.name not in names:
        raise Refusal(f"tool_choice: tool {choice.name!r} is not among the request's tools.")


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


def _without_later_results(messages: Sequence[Sequence[Block]]) -> list[list[Block]]:
    """A result with the status `running` leaves its call open for more of them."""
    running: set[str] = set()

    def is_first(block: Block) -> bool:
        if block.type != "tool_result":
            return True
        id = block.data["tool_use_id"]
        first = id not in running
        running.discard(id)
        if block.data.get("status") == "running":
            running.add(id)
        return first

    return [list(filter(is_first, message)) for message in messages]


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


def _check_ending(request: Request, last: Sequence[Block], paused: Container[bytes]) -> None:
    """A paused reply is known by the server's work in it, or by having come from this simulator."""
    body = request.body
    if last[-1].role != "assistant" or last[-1].digest in paused or body.compaction is not None:
        return
    if any(block.type in _PAUSES_ON or block.is_server_result for block in last):
        return
    if not request.model.prefill:
        raise Refusal(
            f"{last[0].path}: the conversation must end with a user message, "
            "except to continue after `pause_turn`."
        )
    if last[-1].type == "text" and last[-1].data["text"][-1].isspace():
        raise Refusal(
            f"{last[-1].path}: final assistant content cannot end with trailing whitespace."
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
