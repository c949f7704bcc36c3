"""Small builders for request bodies."""

import msgspec

from workbench.simulator import text

TOOL = {"name": "look", "description": "Looks. " * 400, "input_schema": {"type": "object"}}
SYSTEM = text("Be brief. " * 400)


def marked(block, ttl="5m"):
    return block | {"cache_control": {"type": "ephemeral", "ttl": ttl}}


def user(*blocks):
    return {"role": "user", "content": [text(b) if isinstance(b, str) else b for b in blocks]}


def assistant(*blocks):
    return user(*blocks) | {"role": "assistant"}


def call(id, **input):
    return {"type": "tool_use", "id": id, "name": "look", "input": input}


def result(id, content="seen"):
    return {"type": "tool_result", "tool_use_id": id, "content": content}


ASK = {
    "model": "claude-sonnet-5-5",
    "max_tokens": 99,
    "system": [marked(SYSTEM)],
    "messages": [user("Hi")],
}


def body(*messages, **fields):
    request = {"model": "claude-sonnet-5-5", "max_tokens": 99, "messages": messages}
    return msgspec.json.encode(request | {"tools": [TOOL], "system": [SYSTEM]} | fields)
