"""The sizes that the traffic really had."""

from collections.abc import Iterator, Sequence

import msgspec

from service_kit.tool_names import PRESENT_ANSWER
from workbench.simulator import Call

_RESULTS = {
    "search_products": "search result",
    "search_policies": "policy",
    "get_orders": "order",
}
_CARDS = ("present_products", "present_order_status")


def sizes(context_block: Sequence[Call]) -> Iterator[tuple[str, int]]:
    """The name and characters of each result, card, reply and turn's context in one session."""
    turns = {call.at: call for call in context_block}
    for call in turns.values():
        yield "context", len(call.request["system"][1]["text"])
    tools: dict[str, str] = {}
    for message in context_block[-1].request["messages"]:
        for block in message["content"]:
            if block["type"] == "tool_use":
                tools[block["id"]] = block["name"]
            elif block["type"] == "tool_result" and tools[block["tool_use_id"]] in _RESULTS:
                yield _RESULTS[tools[block["tool_use_id"]]], len(block["content"][0]["text"])
    for block in (block for call in context_block for block in call.content):
        if block["type"] == "text":
            yield "reply", len(block["text"])
        elif block.get("name") == PRESENT_ANSWER:
            yield "reply", len(block["input"]["answer"])
        elif block.get("name") in _CARDS:
            yield "card arguments", len(msgspec.json.encode(block["input"]))
