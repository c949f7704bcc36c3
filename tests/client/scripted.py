"""An agent service that plays a script over a real socket."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import grpc

from service_kit.serving import Service, serving
from stillcart import TurnEvent
from stillcart.agent.v1 import agent_pb2 as pb
from stillcart.agent.v1.agent_pb2_grpc import (
    AgentServiceServicer,
    add_AgentServiceServicer_to_server,
)


class ScriptedAgent(AgentServiceServicer):
    """Each stream plays the next script.

    A step is an event to send, a status code or an error to fail with, or UNTIL_CANCELLED.
    """

    UNTIL_CANCELLED = object()

    def __init__(self, *scripts):
        self.scripts = list(scripts)
        self.requests = []
        self.starts = []
        self.messages = []
        self.memories = {}
        self.waiting = asyncio.Event()
        self.cancelled = asyncio.Event()

    @asynccontextmanager
    async def running(self, *others):
        register = partial(add_AgentServiceServicer_to_server, self)
        service = Service("stillcart.agent.v1.AgentService", register)
        async with serving("127.0.0.1:0", [service, *others]) as address:
            yield address

    async def RunTurn(self, request, context):
        self.requests.append(request)
        for step in self.scripts.pop(0):
            if isinstance(step, TurnEvent):
                yield step
            elif isinstance(step, grpc.StatusCode):
                await context.abort(step, "as scripted")
            elif step is self.UNTIL_CANCELLED:
                self.waiting.set()
                await self.cancelled.wait()
            else:
                raise step

    WatchTurn = RunTurn

    async def StartSession(self, request, context):
        self.starts.append(request)
        return pb.StartSessionResponse(session={"id": "s-1"})

    async def CancelTurn(self, request, context):
        self.requests.append(request)
        self.cancelled.set()
        return pb.CancelTurnResponse(was_running=True)

    async def GetTranscript(self, request, context):
        return pb.GetTranscriptResponse(messages=self.messages)

    async def DeleteSession(self, request, context):
        self.messages = []
        return pb.DeleteSessionResponse()

    async def ListMemories(self, request, context):
        keys = self.memories[request.principal.id]
        return pb.ListMemoriesResponse(memories=[{"key": key} for key in keys])

    async def DeleteMemory(self, request, context):
        self.memories[request.principal.id].remove(request.key)
        return pb.DeleteMemoryResponse()

    async def CallTool(self, request, context):
        return pb.CallToolResponse(content=request.input_json.decode())
