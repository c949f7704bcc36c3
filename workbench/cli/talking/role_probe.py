"""`stillcart verify` for a declared role, which has no agent: the loop is run here."""

import time

import msgspec

from role_services.model import misses
from role_services.model.client import ModelClient
from role_services.model.endpoint import ModelEndpoint
from role_services.model.reply import Block, Reply
from role_services.model.response_info import ResponseInfo
from role_services.model.stream import StreamReader
from role_services.storage.ledger import BundleUse
from service_kit.tool_names import CONTEXT_TOOL
from stillcart import AsyncAssemblyClient, StillcartError
from stillcart.agent.v1.events_pb2 import ModelCall
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1.deployment_pb2 import Deployment
from workbench.cli.talking.probe import Turn, Turns

_SCRIPT = (
    "Hello. Please answer in one word, and use no tool.",
    "Thank you. Say in one sentence who you are, and use no tool.",
    "That is all. Goodbye.",
)
_ROUNDS = 3
_TIMEOUT_S = 300
_NOT_RUN = "This conversation is only a check, so the tool was not run. Answer in words."

MOST_CALLS = len(_SCRIPT) * _ROUNDS


async def bundles_in_use(assembly: AsyncAssemblyClient, role: str) -> list[Deployment]:
    """The role's own bundle, and each variant that new conversations begin on."""
    own, served = await assembly.get_deployment(role), await assembly.list_deployments(role)
    variants = (each for each in served if each.weight and each.variant and not each.is_fallback)
    return [own, *sorted(variants, key=lambda each: each.variant)]


async def converse(
    assembly: AsyncAssemblyClient, deployment: Deployment, endpoint: ModelEndpoint
) -> Turns:
    model = ModelClient(endpoint)
    try:
        conversation = _Conversation(assembly, deployment, model)
        return [await conversation.turn(number, said) for number, said in enumerate(_SCRIPT, 1)]
    finally:
        await model.close()


class _Conversation:
    def __init__(
        self, assembly: AsyncAssemblyClient, deployment: Deployment, model: ModelClient
    ) -> None:
        self._assembly = assembly
        self._deployment = deployment
        self._model = model
        self._messages: list[bytes] = []
        self._trace = misses.CacheTrace()

    async def turn(self, number: int, said: str) -> Turn:
        self._store("user", [{"type": "text", "text": said}])
        calls, text = [], ""
        for round_ in range(1, _ROUNDS + 1):
            try:
                reply, call = await self._call(await self._assemble(number))
            except StillcartError as error:
                message = f"Turn {number} failed, so nothing was verified: {error.message}"
                raise StillcartError(error.reason, message) from error
            call.round = round_
            calls.append(call)
            text += "".join(block["text"] for block in reply.blocks if block["type"] == "text")
            self._store("assistant", list(reply.blocks))
            if reply.calls:
                self._store("user", [_not_run(each.id) for each in reply.calls])
            if reply.stop_reason not in ("tool_use", "pause_turn"):
                break
        return Turn(calls, text, reply.stop_reason)

    async def _assemble(self, turn: int) -> pb.AssembleResponse:
        # Where the context is appended, it changes each turn, which must not disturb the cache.
        moves = any(tool.name == CONTEXT_TOOL for tool in self._deployment.tools)
        section = pb.ContextSection(name="check", json=msgspec.json.encode({"turn": turn}))
        request = await self._assembly.assemble(
            self._deployment.role,
            self._messages,
            fingerprint=self._deployment.fingerprint,
            context=pb.TurnContext(sections=[section]) if moves else None,
            round=pb.RoundSettings(stream=True, platform=self._model.platform.rules),
            previous_context_digest=self._trace.context_digest,
        )
        for change in request.edit.replace:
            self._messages[change.index] = change.message
        self._messages.extend(request.edit.append)
        self._trace = self._trace.assembled(request.context_digest)
        return request

    async def _call(self, request: pb.AssembleResponse) -> tuple[Reply, ModelCall]:
        reader, info, at = StreamReader(self._has_call), ResponseInfo(), time.time()
        reply = await self._model.stream(request, reader, _TIMEOUT_S, None, info)
        observed = misses.ObservedCall(
            self._deployment,
            request,
            forced=False,
            at=at,
            usage=reader.opening_usage,
            diagnosis="",
            counts_writes=info.counts_writes,
        )
        outcome = misses.judge(observed, self._trace, BundleUse())
        self._trace = misses.after(observed, self._trace, reply.id)
        return reply, ModelCall(usage=reader.opening_usage, cache=outcome)

    def _has_call(self, call_id: str) -> bool:
        return any(msgspec.json.encode(call_id) in message for message in self._messages)

    def _store(self, role: str, content: list[Block]) -> None:
        self._messages.append(msgspec.json.encode({"role": role, "content": content}))


def _not_run(call_id: str) -> Block:
    return {"type": "tool_result", "tool_use_id": call_id, "content": _NOT_RUN, "is_error": True}
