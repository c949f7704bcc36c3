"""The loop's model client against real streams, with the SDK's own accumulator as the judge."""

import json

import anthropic
import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer

from role_services.model.client import ModelClient
from role_services.model.endpoint import ModelEndpoint
from role_services.model.reply import TextPiece
from role_services.model.stream import StreamReader
from stillcart.assembly.v1.assembly_pb2 import AssembleResponse


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


async def read_both_ways(recording):
    async def replay(request):
        return web.Response(body=recording.read_bytes(), content_type="text/event-stream")

    app = web.Application()
    app.router.add_post("/v1/messages", replay)
    pieces, reader = [], StreamReader()

    async def take(piece):
        pieces.append(piece)

    async with TestServer(app, host="127.0.0.1") as server:
        url = str(server.make_url(""))
        client = ModelClient(ModelEndpoint("dummy", url))
        reply = await client.stream(AssembleResponse(body=b"{}"), reader, 30, take)
        await client.close()
        async with (
            anthropic.AsyncAnthropic(api_key="dummy", base_url=url) as sdk,
            sdk.messages.stream(model="any", max_tokens=1, messages=[]) as stream,
        ):
            expected = await stream.get_final_message()
    return reply, pieces, reader.usage, expected.to_dict(mode="json")


async def test_every_recorded_stream_is_rebuilt_as_the_sdk_rebuilds_it(recordings, subtests):
    streams = sorted(recordings.glob("sse/*.sse"))
    assert streams
    for recording in streams:
        with subtests.test(recording.name):
            reply, pieces, usage, expected = await read_both_ways(recording)

            blocks = json.loads(msgspec.json.encode(reply.blocks))
            assert without_nulls(blocks) == without_nulls(expected["content"])
            assert (reply.id, reply.stop_reason) == (expected["id"], expected["stop_reason"])
            streamed = "".join(piece.text for piece in pieces if isinstance(piece, TextPiece))
            assert streamed == "".join(block.get("text", "") for block in expected["content"])
            for counter in ("input_tokens", "output_tokens", "cache_read_input_tokens"):
                assert getattr(usage, counter) == expected["usage"][counter]
