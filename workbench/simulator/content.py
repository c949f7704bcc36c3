"""A scripted reply turned into the blocks that answer one request: ids given, thinking signed."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from workbench.simulator.blocks import Block, make_block
from workbench.simulator.hiding import hidden_places
from workbench.simulator.models import Model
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
from workbench.simulator.tokens import count_tokens


@dataclass(frozen=True)
class Content:
    data: Json
    block: Block
    """The same, as the next request's prompt will hold it."""
    arguments: str | None
    """A scripted tool call's input, as it is to be streamed."""
    tokens: int
    """What it is billed as. Hidden text costs what it would have if it were shown."""


def new_id(prefix: str) -> str:
    """Random, so that a conversation can outlive the simulator that it began on."""
    return f"{prefix}_{secrets.token_hex(12)}"


def write_block(data: Json, model: Model, arguments: str | None = None) -> Content:
    block = make_block("messages", "assistant", data["type"], data, "reply")
    return Content(data, block, arguments, count_tokens(block, model))


def write_content(
    reply: Reply, prompt: Sequence[Block], model: Model
) -> tuple[Content | Pause, ...]:
    hidden = hidden_places(reply.blocks, model)
    blocks = list(prompt)
    parts: list[Content | Pause] = []

    def add(data: Json, arguments: str | None = None, billed_as: Json | None = None) -> None:
        content = write_block(data, model, arguments)
        if billed_as:
            content = replace(content, tokens=write_block(billed_as, model).tokens)
        blocks.append(content.block)
        parts.append(content)

    for place, part in enumerate(reply.blocks):
        match part:
            case Pause():
                parts.append(part)
            case Thinking(text):
                add(_thinking(text, blocks))
            case ToolUse(name, arguments, id):
                add(_call("tool_use", id or new_id("toolu"), name, _input(arguments)), arguments)
            case WebSearch(query, results, id):
                id = id or new_id("srvtoolu")
                add(_call("server_tool_use", id, "web_search", {"query": query}))
                if results is not None:
                    add(_search_result(id, results))
            case WebSearchResult(results, id):
                add(_search_result(id or _unanswered(blocks), results))
            case _ if place in hidden:
                add(_thinking("", blocks), billed_as=part)
            case _:
                add(part)
    return tuple(parts)


def _thinking(text: str, before: Sequence[Block]) -> Json:
    return {"type": "thinking", "thinking": text, "signature": sign(text, before)}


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
