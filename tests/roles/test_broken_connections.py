"""A connection that drops in mid-reply, which the simulator's clean endings cannot show."""

import asyncio

import pytest
from aiohttp import web

from role_services.model import pacing
from role_services.model.client import ModelClient
from role_services.model.endpoint import ModelEndpoint
from role_services.model.stream import StreamReader
from stillcart import ErrorReason, StillcartError
from stillcart.assembly.v1.assembly_pb2 import AssembleResponse
from workbench.simulator import DUMMY_KEY
from workbench.simulator.wire import encode_event

OPENING = (
    {"type": "message_start", "message": {"id": "msg_1", "usage": {"input_tokens": 5}}},
    {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": "Hi"}},
)
TOTAL = {"type": "message_delta", "delta": {}, "usage": {"output_tokens": 900}}


async def test_usage_that_arrived_while_the_turn_was_busy_is_counted(monkeypatch):
    busy, dropped = asyncio.Event(), asyncio.Event()
    take = pacing._Paced._take

    async def take_and_tell(stream):
        try:
            await take(stream)
        finally:
            dropped.set()

    async def reply(request):
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        await response.write(b"".join(map(encode_event, OPENING)))
        await busy.wait()
        await response.write(encode_event(TOTAL))
        request.transport.close()
        return response

    async def on_piece(piece):
        busy.set()
        await dropped.wait()

    monkeypatch.setattr(pacing._Paced, "_take", take_and_tell)
    runner = web.ServerRunner(web.Server(reply))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    client = ModelClient(ModelEndpoint(DUMMY_KEY, f"http://127.0.0.1:{runner.addresses[0][1]}"))
    reader = StreamReader()
    with pytest.raises(StillcartError) as raised:
        await client.stream(AssembleResponse(body=b"{}"), reader, 60, on_piece)
    await client.close()
    await runner.cleanup()

    assert raised.value.reason == ErrorReason.ERROR_REASON_MODEL_UNAVAILABLE
    assert reader.billed().output_tokens == 900
