"""A scripted reply turned into the blocks that answer one request: ids given, thinking signed."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from workbench.simulator.blocks import Block, make_block
from workbench.simulator.request import Json
from workbench.simulator.script import (
    Pause,
    Reply,
    Thinking,
    ToolUse,
    WebSearch,
    WebSearchResult,
)
from workbench.simulator.signatures import sign


@dataclass(frozen=True)
class Content:
    data: Json
    block: Block
    """The same, as the next request's prompt will hold it."""
    arguments: str | None
    """A scripted tool call's input, as it is to be streamed."""


def new_id(prefix: str) -> str:
    """Random, so that a conversation can outlive the simulator that it began on."""
    return f"{prefix}_{secrets.token_hex(12)}"


def write_content(reply: Reply, prompt: Sequence[Block]) -> tuple[Content | Pause, ...]:
    blocks = list(prompt)
    parts: list[Content | Pause] = []

    def add(data: Json, arguments: str | None = None) -> None:
        blocks.append(make_block("messages", "assistant", data["type"], data, "reply"))
        parts.append(Content(data, blocks[-1], arguments))

    for part in reply.blocks:
        match part:
            case Pause():
                parts.append(part)
            case Thinking(text):
                add({"type": "thinking", "thinking": text, "signature": sign(text, blocks)})
            case ToolUse(name, arguments, id):
                add(_call("tool_use", id or new_id("toolu"), name, _input(arguments)), arguments)
            case WebSearch(query, results, id):
                id = id or new_id("srvtoolu")
                add(_call("server_tool_use", id, "web_search", {"query": query}))
                if results is not None:
                    add(_search_result(id, results))
            case WebSearchResult(results, id):
                add(_search_result(id or _unanswered(blocks), results))
            case _:
                add(part)
    return tuple(parts)


def _call(kind: str, id: str, name: str, input: Json) -> Json:
    return {"type": kind, "id": id, "name": name, "input": input}


def _input(arguments: str) -> Json:
    """Arguments that were cut off leave a plain reply's call with an empty input."""
    try:
        return msgspec.json.decode(arguments, type=Json)
    except msgspec.DecodeError:
        return {}


def _search_result(id: str, results: Sequence[Json]) -> Json:
    return {"type": "web_search_tool_result", "tool_use_id": id, "content": list(results)}


def _unanswered(blocks: Sequence[Block]) -> str:
    answered = {block.data["tool_use_id"] for block in blocks if block.is_server_result}
    for block in blocks:
        if block.type == "server_tool_use" and block.data["id"] not in answered:
            return str(block.data["id"])
    raise ValueError("web_search_result() has no search to answer. Script a web_search() first.")
