import anthropic
import pytest

from tests.simulator.requests import ASK, TOOL, assistant, result, user
from workbench.simulator import Gateway, Reply, Simulator, text, thinking, tool_use

HELLO = Reply(text("Hello"))
LOOK = tool_use("look", {})


async def test_late_usage_comes_only_at_the_end_of_the_stream():
    async with (
        Simulator(lambda request: HELLO, gateway=Gateway(late_usage=True)) as sim,
        anthropic.AsyncAnthropic(base_url=sim.url, api_key=sim.api_key) as sdk,
    ):
        start, *_, delta, _ = [e async for e in await sdk.messages.create(**ASK, stream=True)]
    for name in ("input_tokens", "cache_creation_input_tokens", "output_tokens"):
        assert getattr(start.message.usage, name) == 0
        assert getattr(delta.usage, name) == getattr(sim.calls[0].usage, name) > 0


async def test_without_cache_writes_they_count_as_input_and_reads_still_show(sim, ask):
    sim.gateway = Gateway(no_cache_writes=True)
    sim.script(HELLO, HELLO)
    cold, warm = (await ask(**ASK)).usage, (await ask(**ASK)).usage
    assert (cold.cache_creation_input_tokens, cold.cache_creation) == (None, None)
    assert warm.cache_read_input_tokens == sim.calls[0].usage.cache_creation_input_tokens > 0
    assert cold.input_tokens == warm.input_tokens + warm.cache_read_input_tokens


async def test_foreign_ids_restart_in_each_reply_and_are_not_accepted_back(sim, ask):
    sim.gateway = Gateway(foreign_tool_ids=True)
    sim.script(Reply(LOOK, tool_use("add", {})), Reply(LOOK))
    assert [b.id for b in (await ask(**ASK)).content] == ["functions.look:0", "functions.add:1"]
    assert [b.id for b in (await ask(**ASK)).content] == ["functions.look:0"]
    messages = [user("Hi"), assistant(*sim.calls[1].content), user(result("functions.look:0"))]
    with pytest.raises(anthropic.BadRequestError, match=r"\$\.id"):
        await ask(**ASK | {"messages": messages})


async def test_unsigned_thinking_is_not_accepted_back(sim, ask):
    sim.gateway = Gateway(unsigned_thinking=True)
    sim.script(Reply(thinking("Hm"), text("Yes")))
    thought = (await ask(**ASK)).content[0]
    assert (thought.thinking, thought.signature) == ("Hm", None)
    messages = [user("Hi"), assistant(*sim.calls[0].content), user("And?")]
    with pytest.raises(anthropic.BadRequestError, match="signature"):
        await ask(**ASK | {"messages": messages})


async def test_a_whole_call_comes_under_end_turn_and_a_cut_one_does_not(sim, ask):
    sim.gateway = Gateway(calls_under_end_turn=True)
    sim.script(Reply(LOOK), Reply(LOOK, stop_reason="max_tokens"))
    whole, cut = await ask(**ASK), await ask(**ASK)
    assert (whole.content[0].name, whole.stop_reason) == ("look", "end_turn")
    assert cut.stop_reason == "max_tokens"


@pytest.mark.parametrize(("ignored", "seen"), [(False, "none"), (True, "auto")])
async def test_an_ignored_tool_choice_is_recorded_but_kept_from_the_step(sim, api, ignored, seen):
    sim.gateway = Gateway(ignores_tool_choice=ignored)
    sim.script(lambda request: Reply(text(request["tool_choice"]["type"])))
    message = await api.create(**ASK, tools=[TOOL], tool_choice={"type": "none"})
    assert (message.content[0].text, sim.calls[0].request["tool_choice"]["type"]) == (seen, "none")


async def test_overflow_is_worded_in_the_servers_own_way(sim, api):
    sim.gateway = Gateway(own_overflow_wording=True)
    with pytest.raises(anthropic.BadRequestError, match="exceeds the available context size"):
        await api.create(**ASK | {"model": "claude-haiku-4-5", "messages": [user("x" * 800_000)]})
    assert "too long" not in sim.calls[0].error


@pytest.mark.parametrize("count", [0, 1])
async def test_a_request_for_no_tokens_may_get_one(sim, api, count):
    sim.gateway = Gateway(one_token_for_zero=bool(count))
    message = await api.create(**ASK | {"max_tokens": 0})
    assert (len(message.content), message.usage.output_tokens) == (count, count)
    assert message.stop_reason == "max_tokens"
