"""Short ways to write messages, and a caller that keeps its history as the contract says."""

import json
from functools import cache

import grpc
import pytest

from assembly_service.server import load_served_bundles
from service_kit.config import Config
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.errors import StillcartError
from workbench.simulator import Engine, Reply, prompt_blocks

MARKER = {"cache_control": {"type": "ephemeral"}}
THINKING = {"type": "thinking", "thinking": "", "signature": "c2ln"}
SEARCH = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}}
FOUND = {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": []}


@cache
def served(**shopping):
    return load_served_bundles(Config.model_validate({"shopping": shopping})).find("shopping", "")


def message(role, *blocks):
    content = [{"type": "text", "text": b} if isinstance(b, str) else b for b in blocks]
    return json.dumps({"role": role, "content": content}).encode()


def user(*blocks):
    return message("user", *blocks)


def assistant(*blocks):
    return message("assistant", *blocks)


def call(id, name="search_products", **arguments):
    return {"type": "tool_use", "id": id, "name": name, "input": arguments}


def result(id, text="ok"):
    return {"type": "tool_result", "tool_use_id": id, "content": [{"type": "text", "text": text}]}


def context(time="", events=(), **sections):
    return pb.TurnContext(
        sections=[{"name": n, "json": json.dumps(v).encode()} for n, v in sections.items()],
        local_time=time and f"2026-03-14T{time}+01:00",
        events=[json.dumps(event).encode() for event in events],
    )


def request(*messages, role="shopping", **fields):
    return pb.AssembleRequest(role=role, messages=messages, **fields)


def edited(messages, edit):
    replaced = {each.index: each.message for each in edit.replace}
    return [*(replaced.get(index, old) for index, old in enumerate(messages)), *edit.append]


def unfenced(text):
    return json.loads(text.split("\n")[1])


def told(response):
    """The sections that a response appends."""
    if not response.edit.append:
        return {}
    return unfenced(json.loads(response.edit.append[-1])["content"][0]["content"][0]["text"])


def extends(later, earlier):
    before = prompt_blocks(earlier.body)
    return prompt_blocks(later.body)[: len(before)] == before


async def refusal(rpc):
    with pytest.raises(grpc.aio.AioRpcError) as caught:
        await rpc
    return StillcartError.from_rpc_error(caught.value)


class Conversation:
    """Each round goes to the simulator, which raises where the API would give a 400."""

    def __init__(self, stub, role="shopping"):
        self.stub, self.role, self.engine = stub, role, Engine()
        self.messages, self.responses, self.usages = [], [], []

    async def turn(self, words, *replies, result_text="ok", **fields):
        """Returns the response of the turn's first round."""
        self.messages.append(user(words))
        first = len(self.responses)
        for reply in replies or [Reply({"type": "text", "text": "Yes."})]:
            last = self.responses[-1] if self.responses else pb.AssembleResponse()
            pins = {"fingerprint": last.fingerprint, "previous_context_digest": last.context_digest}
            response = await self.stub.Assemble(
                request(*self.messages, role=self.role, **pins, **fields)
            )
            answer = self.engine.send(response.body, reply)
            self.responses.append(response)
            self.usages.append(answer.usage)
            self.messages = [*edited(self.messages, response.edit), assistant(*answer.content)]
            if ids := [block["id"] for block in answer.content if block["type"] == "tool_use"]:
                self.messages.append(user(*(result(id, result_text) for id in ids)))
        return self.responses[first]

    async def compact(self, **fields):
        response = await self.stub.Compact(
            pb.CompactRequest(role=self.role, messages=self.messages, **fields)
        )
        self.messages = edited(self.messages, response.edit)
        return response
