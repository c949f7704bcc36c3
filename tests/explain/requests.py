"""Requests of a small agent that is not Stillcart, and their records from the simulator."""

import json

from workbench.simulator import Engine

MARK = {"cache_control": {"type": "ephemeral"}}
RULES = "Answer questions about the library, and be brief. " * 120


def tool(name, **schema):
    properties = {"author": {"type": "string"}, "shelf": {"enum": ["a", "b"]}}
    schema = {"type": "object", "properties": properties, "required": ["author", "shelf"]} | schema
    return {"name": name, "description": f"Calls {name}.", "input_schema": schema}


def said(turns, who="Ann"):
    """The texts of a conversation up to its nth question."""
    texts = [(f"{who} asks about {'more ' * n}books", "Noted. " * (n + 1)) for n in range(turns)]
    return [text for pair in texts for text in pair][:-1]


def request(texts, system=RULES, marked=(-1,), **fields):
    """A text may be a list of blocks instead. `marked` names the messages that get a marker."""
    messages = [
        {
            "role": ("user", "assistant")[index % 2],
            "content": [{"type": "text", "text": text}] if isinstance(text, str) else list(text),
        }
        for index, text in enumerate(texts)
    ]
    for index in marked:
        messages[index]["content"][-1] = messages[index]["content"][-1] | MARK
    return {
        "model": "claude-sonnet-5",
        "max_tokens": 9,
        "tools": [tool("find"), tool("lend")],
        "system": [{"type": "text", "text": system} | MARK],
        "messages": messages,
    } | fields


def recorded(requests, pause=30, on_the_way=lambda sent: sent):
    """Sends the requests to one cache, and returns the lines of a log."""
    engine = Engine()
    return [
        {
            "time": index * pause,
            "request": sent,
            "usage": vars(engine.send(encoded(on_the_way(sent)), at=index * pause).usage),
        }
        for index, sent in enumerate(requests)
    ]


def encoded(value):
    return json.dumps(value).encode()
