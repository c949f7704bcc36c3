"""Plays a conversation with the stand-in, against tools that give fixed results."""

import json

from tests.simulator.requests import assistant, body, result, user
from workbench.simulator import Engine, stand_in_reply


def chat(*said, shop, **fields):
    """The calls and the text of the last turn. A result that is not a dict is plain text."""
    tools = [{"name": name, "input_schema": {"type": "object"}} for name in shop]
    messages = []
    for message in said:
        messages.append(user(message))
        calls, words = {}, ""
        for _ in range(5):
            request = body(*messages, tools=tools, **fields)
            content = Engine().send(request, stand_in_reply(json.loads(request))).content
            messages.append(assistant(*content))
            words += "".join(block.get("text", "") for block in content)
            used = [block for block in content if block["type"] == "tool_use"]
            calls |= {block["name"]: block["input"] for block in used}
            words += "".join(block["input"].get("answer", "") for block in used)
            if "present_answer" in shop and used:
                assert not any(block["type"] == "text" for block in content)
            if not used:
                break
            messages.append(user(*(result(b["id"], fenced(shop[b["name"]])) for b in used)))
    return calls, words


def fenced(data):
    if isinstance(data, dict):
        return f"A line from the service.\n<shop_data>\n{json.dumps(data)}\n</shop_data>"
    return data or "Plain text."
