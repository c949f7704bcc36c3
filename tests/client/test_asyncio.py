"""The asyncio clients, against scripted servicers on loopback."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import grpc
import pytest

from service_kit.serving import Service, serving
from stillcart import (
    AsyncAgentClient,
    AsyncAssemblyClient,
    Backoff,
    ErrorReason,
    StillcartError,
    guest,
)
from stillcart.agent.v1.agent_pb2 import WatchTurnRequest
from stillcart.assembly.v1 import assembly_pb2 as assembly
from stillcart.assembly.v1 import assembly_pb2_grpc
from tests.client.events import complete, heartbeat, interrupted, started, text
from tests.client.scripted import ScriptedAgent

BREAK = grpc.StatusCode.UNAVAILABLE


@asynccontextmanager
async def session_with(agent):
    backoff = Backoff(attempts=2, first_delay=0)
    async with agent.running() as address, AsyncAgentClient(address, backoff=backoff) as client:
        yield await client.start_session(guest("g-1"))


async def read(turn):
    return [event async for event in turn]


async def test_a_turn_survives_breaks_with_no_gap_and_no_repeat():
    agent = ScriptedAgent(
        [BREAK], [started(), text(2), heartbeat(2), BREAK], [text(5)], [text(6), complete(7)]
    )
    async with session_with(agent) as session:
        events = await read(session.run_turn("Hi"))

    assert events == [started(), text(2), text(5), text(6), complete(7)]
    first, second, *watches = agent.requests
    assert first == second
    assert [(watch.request_id, watch.after_sequence) for watch in watches] == [
        (first.request_id, 2),
        (first.request_id, 5),
    ]


async def test_streams_that_keep_closing_early_end_in_an_error():
    agent = ScriptedAgent([started()], [], [], [complete(2)])
    async with session_with(agent) as session:
        with pytest.raises(StillcartError, match="closed before the turn ended"):
            await read(session.run_turn("Hi"))

    assert len(agent.requests) == 3


async def test_a_refusal_to_resume_is_raised_with_its_reason():
    expired = StillcartError(ErrorReason.ERROR_REASON_EVENTS_EXPIRED, "Use GetTranscript.")
    async with session_with(ScriptedAgent([started(), BREAK], [expired])) as session:
        with pytest.raises(StillcartError, match="Use GetTranscript") as failure:
            await read(session.run_turn("Hi"))

    assert failure.value.reason == expired.reason


async def test_a_read_that_is_cancelled_loses_nothing():
    agent = ScriptedAgent([started(), ScriptedAgent.UNTIL_CANCELLED], [text(2), complete(3)])
    async with session_with(agent) as session:
        turn = session.run_turn("Hi")
        await anext(turn)
        reading = asyncio.ensure_future(anext(turn))
        await agent.waiting.wait()
        await asyncio.sleep(0)
        reading.cancel()
        with pytest.raises(asyncio.CancelledError):
            await reading

        assert await read(turn) == [text(2), complete(3)]
    assert isinstance(agent.requests[-1], WatchTurnRequest)


async def test_a_turn_can_be_cancelled_and_retried_while_it_is_read():
    agent = ScriptedAgent(
        [started(), ScriptedAgent.UNTIL_CANCELLED, interrupted(2)], [started(), complete(3)]
    )
    async with session_with(agent) as session:
        turn = session.run_turn("Hi")
        await anext(turn)
        assert await session.cancel(turn.request_id)
        assert await read(turn) == [interrupted(2)]
        assert await read(turn.retry()) == [complete(3)]

    assert {request.request_id for request in agent.requests} == {turn.request_id}


async def test_a_transcript_may_pass_grpcs_default_limit():
    agent = ScriptedAgent()
    agent.messages = [b"x" * 5 * 2**20]
    async with session_with(agent) as session:
        assert await session.transcript() == agent.messages
        await session.delete()
        assert await session.transcript() == []


async def test_a_borrowed_channel_outlives_its_client():
    async with ScriptedAgent().running() as address, grpc.aio.insecure_channel(address) as channel:
        async with AsyncAgentClient(channel):
            pass
        session = AsyncAgentClient(channel).session(guest("g-1"), "s-1")
        assert (await session.call_tool("get_cart")).content == "{}"


class EchoingAssembly(assembly_pb2_grpc.AssemblyServiceServicer):
    async def GetDeployment(self, request, context):
        raise StillcartError(ErrorReason.ERROR_REASON_UNKNOWN_FINGERPRINT, request.fingerprint)

    async def ListDeployments(self, request, context):
        return assembly.ListDeploymentsResponse(deployments=[{"role": request.role}])

    async def Assemble(self, request, context):
        return assembly.AssembleResponse(body=b"".join(request.messages))

    async def Compact(self, request, context):
        return assembly.CompactResponse(results_cleared=request.prompt_tokens)

    async def Fence(self, request, context):
        return assembly.FenceResponse(text=request.json.decode())


async def test_the_assembly_client_reaches_every_method():
    register = partial(assembly_pb2_grpc.add_AssemblyServiceServicer_to_server, EchoingAssembly())
    service = Service("stillcart.assembly.v1.AssemblyService", register)
    async with serving("127.0.0.1:0", [service]) as address, AsyncAssemblyClient(address) as client:
        assert (await client.assemble("shopping", [b"a", b"b"])).body == b"ab"
        assert (await client.compact("shopping", [], prompt_tokens=7)).results_cleared == 7
        assert (await client.fence("shopping", json=b"[1]")).text == "[1]"
        assert [found.role for found in await client.list_deployments("help")] == ["help"]
        with pytest.raises(StillcartError, match="abc") as failure:
            await client.get_deployment("shopping", fingerprint="abc")

    assert failure.value.retryable


@pytest.mark.parametrize("quoted", ["x" * 50_000, "語" * 50_000, "%\n\ud800" * 9_000], ids=len)
async def test_an_error_that_quotes_a_long_id_keeps_its_reason_and_its_advice(quoted):
    reason, metadata = ErrorReason.ERROR_REASON_NOT_FOUND, {"id": quoted, "message_index": "3"}
    planted = StillcartError(reason, f"There is no {quoted}. Check it.", metadata=metadata)
    async with session_with(ScriptedAgent([planted])) as session:
        with pytest.raises(StillcartError, match=r"(?s)^There is no .*\. Check it\.$") as raised:
            await read(session.run_turn("Hi"))

    assert (raised.value.reason, raised.value.metadata) == (reason, {"message_index": "3"})
