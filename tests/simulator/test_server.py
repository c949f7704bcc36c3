import asyncio
import io

import aiohttp
import anthropic
import pytest

from tests.simulator.requests import ASK
from workbench.simulator import (
    CutStream,
    HttpError,
    Pause,
    Reply,
    Simulator,
    StreamError,
    text,
    thinking,
    tool_use,
    web_search,
)


async def test_the_sdk_rebuilds_from_a_stream_what_a_plain_reply_holds(sim, api):
    search = web_search("tents", ["Tents"], id="s")
    reply = Reply(thinking("Hm"), search, text("Größe 登山"), tool_use("look", {"z": 1}, id="a"))
    sim.script(reply, reply)
    plain = await api.create(**ASK)
    async with api.stream(**ASK) as stream:
        streamed = await stream.get_final_message()
    for message in (plain, streamed):
        assert [b.model_dump(exclude_none=True) for b in message.content] == sim.calls[0].content
        assert message.stop_reason == "tool_use"
    assert streamed.usage.cache_read_input_tokens == sim.calls[1].usage.cache_read_input_tokens > 0


async def test_an_entry_is_visible_from_its_response_until_the_clock_expires_it(sim, api):
    arrived, release = asyncio.Event(), asyncio.Event()

    async def held(request):
        arrived.set()
        await release.wait()
        return Reply(text("Late"))

    sim.script(held)
    first = asyncio.create_task(api.create(**ASK))
    await arrived.wait()
    await api.create(**ASK)
    release.set()
    await first
    await api.create(**ASK)
    sim.clock.advance(300)
    await api.create(**ASK)
    assert [c.usage.cache_read_input_tokens > 0 for c in sim.calls] == [False, False, True, False]


async def test_a_paused_stream_has_sent_its_earlier_blocks_and_keeps_cut_arguments(sim, api):
    go, arguments = asyncio.Event(), ""
    sim.script(Reply(text("A"), Pause(go), tool_use("add", '{"n":1'), stop_reason="max_tokens"))
    async for event in await api.create(**ASK, stream=True):
        if event.type == "content_block_stop":
            go.set()
        elif event.type == "content_block_delta" and event.index == 1:
            arguments += event.delta.partial_json
    assert arguments == '{"n":1'


async def test_planted_faults_reach_the_sdk_as_the_real_ones_do(sim, api):
    reply, seen = Reply(text("Hello there")), []
    sim.script(HttpError(429, retry_after=2), StreamError(reply), CutStream(reply))
    with pytest.raises(anthropic.RateLimitError) as limited:
        await api.create(**ASK)
    assert limited.value.response.headers["retry-after"] == "2"
    with pytest.raises(anthropic.APIStatusError, match="overloaded_error"):
        async for event in await api.create(**ASK, stream=True):
            seen.append(event.type)
    assert seen == ["message_start", "content_block_start", "content_block_delta"]
    assert [e.type async for e in await api.create(**ASK, stream=True)][-1] == "message_delta"
    assert [call.faulted for call in sim.calls] == [True] * 3


@pytest.mark.parametrize(
    ("key", "size", "status"),
    [("wrong", 1, 401), ("right", 1, 400), ("right", 32_000_001, 413), ("right", 33_000_000, 413)],
)
async def test_a_wrong_key_or_a_bad_body_is_refused(key, size, status):
    headers = {"x-api-key": key, "anthropic-version": "2023-06-01"}
    async with Simulator(api_key="right") as sim, aiohttp.ClientSession(headers=headers) as http:
        response = await http.post(f"{sim.url}/v1/messages", data=io.BytesIO(b" " * size))
        assert (await response.json())["error"]["message"] == sim.calls[0].error
        assert response.status == status
