import aiohttp
import msgspec

from workbench.simulator import ManualClock, Reply, Simulator, text


def recorded_reply(call, later_calls):
    """A recording keeps no replies, but the next request holds this one as a message."""
    sent = len(call["request"]["messages"])
    added = later_calls[0]["request"]["messages"][sent:] if later_calls else []
    content = added[0]["content"] if added else "OK"
    return Reply(*([text(content)] if isinstance(content, str) else content))


def behaviour(usage, recorded):
    """Which counters are above zero. After a server tool, a stream's split by lifetime is stale."""
    counters = ["cache_read_input_tokens", "cache_creation_input_tokens"]
    if sum(recorded["cache_creation"].values()) == recorded["cache_creation_input_tokens"]:
        counters += recorded["cache_creation"]
    return {name: usage[name] > 0 for name in counters}


async def replay(calls):
    async with Simulator(clock=ManualClock()) as sim, aiohttp.ClientSession() as http:
        headers = {"x-api-key": sim.api_key, "anthropic-version": "2023-06-01"}
        for index, call in enumerate(calls):
            sim.script(recorded_reply(call, calls[index + 1 :]))
            body = msgspec.json.encode(call["request"])
            async with http.post(f"{sim.url}/v1/messages", data=body, headers=headers) as response:
                assert response.status == call["status"], await response.text()
                await response.read()
    return sim.calls


async def test_the_simulator_agrees_on_which_calls_read_and_which_write(recordings):
    expected, simulated = {}, {}
    for path in sorted(recordings.glob("cache/*.json")):
        calls = msgspec.json.decode(path.read_bytes())["calls"]
        for index, (call, ours) in enumerate(zip(calls, await replay(calls), strict=True)):
            usage = call["usage"]
            expected[path.stem, index] = behaviour(usage | usage["cache_creation"], usage)
            simulated[path.stem, index] = behaviour(vars(ours.usage), usage)
    assert expected, f"{recordings} has no cache/*.json"
    assert simulated == expected
