"""One fixed conversation through the assembly core, with no server, clock or random id."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from assembly_service.assembling.request import assemble
from assembly_service.bundles.served import ServedBundle
from service_kit.tool_names import CONTEXT_TOOL
from stillcart.assembly.v1.assembly_pb2 import AssembleRequest, ContextSection, TurnContext
from stillcart.history import apply_edit


@dataclass(frozen=True)
class Round:
    body: bytes
    history: tuple[bytes, ...]
    """As the caller stores it when it sends the body."""


def rehearse(served: ServedBundle) -> Iterator[Round]:
    """Three turns, in which the page and the hour move. The first calls a tool, if there is one."""
    tools = [t for t in served.bundle.tools if t.type == "custom" and t.name != CONTEXT_TOOL]
    history: list[bytes] = []

    def send(turn: int) -> Round:
        page = ContextSection(name="page", json=b'{"type":"search","number":%d}' % turn)
        context = TurnContext(sections=[page], local_time=f"2026-01-01T1{turn}:30:00+00:00")
        response = assemble(served, AssembleRequest(messages=history, context=context))
        history[:] = apply_edit(history, response.edit)
        return Round(response.body, tuple(history))

    for turn in range(3):
        history.append(_message("user", type="text", text=f"Question {turn}"))
        yield send(turn)
        if tools and turn == 0:
            history += [
                _message("assistant", type="tool_use", id="toolu_1", name=tools[0].name, input={}),
                _message("user", type="tool_result", tool_use_id="toolu_1", content="Done."),
            ]
            yield send(turn)
        history.append(_message("assistant", type="text", text=f"Answer {turn}"))


def _message(role: str, **block: object) -> bytes:
    return msgspec.json.encode({"role": role, "content": [block]})
