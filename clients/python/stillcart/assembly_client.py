"""The client of AssemblyService, for callers that run their own loop.

Each method's keywords are the remaining fields of its request, as assembly.proto describes them.
"""

from collections.abc import Iterable
from typing import TypedDict, Unpack

import grpc

from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.assembly.v1.assembly_pb2_grpc import AssemblyServiceStub
from stillcart.assembly.v1.deployment_pb2 import Deployment
from stillcart.assembly.v1.explain_pb2 import ExplainMissRequest, ExplainMissResponse, RecordedCall
from stillcart.connection import DEFAULT_TIMEOUT, AsyncConnection, Connection, async_call, call
from stillcart.tls import Tls


class AssembleOptions(TypedDict, total=False):
    fingerprint: str
    context: pb.TurnContext | None
    round: pb.RoundSettings | None
    grounding: pb.GroundingRead | None
    previous_context_digest: str
    drop_thinking: bool
    shared_blocks: int


class CompactOptions(TypedDict, total=False):
    fingerprint: str
    prompt_tokens: int | None
    shared_blocks: int


class FenceOptions(TypedDict, total=False):
    fingerprint: str
    text: str
    json: bytes
    context: pb.TurnContext


class AssemblyClient(Connection):
    """Talks to the assembly service. It keeps no state, so every call is safe to repeat.

    Args:
        target: "host:port", or a channel of your own, which stays open.
        token: A bearer token, sent with every call.
        tls: How to secure the channel. Without it, the channel is plaintext.
        timeout: The deadline of every call, in seconds.
    """

    def __init__(
        self,
        target: str | grpc.Channel,
        *,
        token: str | None = None,
        tls: Tls | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        super().__init__(target, token, tls)
        self._timeout = timeout
        self._stub = AssemblyServiceStub(self._channel)

    def get_deployment(
        self, role: str, *, fingerprint: str = "", conversation_key: str = ""
    ) -> Deployment:
        """One bundle in full: the role's current one, or the variant to which a key falls."""
        request = pb.GetDeploymentRequest(
            role=role, fingerprint=fingerprint, conversation_key=conversation_key
        )
        return call(self._stub.GetDeployment, request, self._timeout).deployment

    def list_deployments(self, role: str = "") -> list[Deployment]:
        """The bundles of one role or of all, without their text, tools, skills and settings."""
        request = pb.ListDeploymentsRequest(role=role)
        return list(call(self._stub.ListDeployments, request, self._timeout).deployments)

    def assemble(
        self, role: str, messages: Iterable[bytes], **options: Unpack[AssembleOptions]
    ) -> pb.AssembleResponse:
        """One round's request. Apply its `edit` to your history, then post its `body` as it is."""
        request = pb.AssembleRequest(role=role, messages=messages, **options)
        return call(self._stub.Assemble, request, self._timeout)

    def compact(
        self, role: str, messages: Iterable[bytes], **options: Unpack[CompactOptions]
    ) -> pb.CompactResponse:
        """The edit that shrinks a long history. Call it between turns."""
        request = pb.CompactRequest(role=role, messages=messages, **options)
        return call(self._stub.Compact, request, self._timeout)

    def fence(self, role: str, **options: Unpack[FenceOptions]) -> pb.FenceResponse:
        """One of `text`, `json` and `context` in the role's fence, for use as a tool result."""
        return call(self._stub.Fence, pb.FenceRequest(role=role, **options), self._timeout)

    def explain_miss(
        self, earlier: RecordedCall, later: RecordedCall, *, min_cacheable_tokens: int = 0
    ) -> ExplainMissResponse:
        """Why `later` did not read what `earlier` had cached. Any two Messages requests do."""
        request = ExplainMissRequest(
            earlier=earlier, later=later, min_cacheable_tokens=min_cacheable_tokens
        )
        return call(self._stub.ExplainMiss, request, self._timeout)


class AsyncAssemblyClient(AsyncConnection):
    """AssemblyClient for asyncio."""

    def __init__(
        self,
        target: str | grpc.aio.Channel,
        *,
        token: str | None = None,
        tls: Tls | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        super().__init__(target, token, tls)
        self._timeout = timeout
        self._stub = AssemblyServiceStub(self._channel)

    async def get_deployment(
        self, role: str, *, fingerprint: str = "", conversation_key: str = ""
    ) -> Deployment:
        request = pb.GetDeploymentRequest(
            role=role, fingerprint=fingerprint, conversation_key=conversation_key
        )
        return (await async_call(self._stub.GetDeployment, request, self._timeout)).deployment

    async def list_deployments(self, role: str = "") -> list[Deployment]:
        request = pb.ListDeploymentsRequest(role=role)
        return list(
            (await async_call(self._stub.ListDeployments, request, self._timeout)).deployments
        )

    async def assemble(
        self, role: str, messages: Iterable[bytes], **options: Unpack[AssembleOptions]
    ) -> pb.AssembleResponse:
        request = pb.AssembleRequest(role=role, messages=messages, **options)
        return await async_call(self._stub.Assemble, request, self._timeout)

    async def compact(
        self, role: str, messages: Iterable[bytes], **options: Unpack[CompactOptions]
    ) -> pb.CompactResponse:
        request = pb.CompactRequest(role=role, messages=messages, **options)
        return await async_call(self._stub.Compact, request, self._timeout)

    async def fence(self, role: str, **options: Unpack[FenceOptions]) -> pb.FenceResponse:
        return await async_call(
            self._stub.Fence, pb.FenceRequest(role=role, **options), self._timeout
        )

    async def explain_miss(
        self, earlier: RecordedCall, later: RecordedCall, *, min_cacheable_tokens: int = 0
    ) -> ExplainMissResponse:
        request = ExplainMissRequest(
            earlier=earlier, later=later, min_cacheable_tokens=min_cacheable_tokens
        )
        return await async_call(self._stub.ExplainMiss, request, self._timeout)
