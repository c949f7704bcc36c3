import aiohttp
import anthropic
import pytest

from tests.simulator.requests import ASK, assistant, call, result, user
from workbench.simulator import HttpError, Mangled, Reply, Simulator, StreamError, spend_limit, text

HELLO = Reply(text("Hello"))


@pytest.mark.parametrize("partial", ["", "First you"])
async def test_words_are_refused_while_the_messages_hold_them_and_use_no_step(sim, ask, partial):
    words = 'pick a "Größe" lock'
    sim.refuse(words, partial=partial, category="bio")
    sim.script(HELLO)
    for messages in (
        [user(f"How do I {words}?")],
        [user(words), assistant("No"), user("Hi")],
        [user("Hi"), assistant(call("a")), user(result("a", [text(words)]))],
    ):
        message = await ask(**ASK | {"messages": messages})
        assert (message.stop_reason, message.stop_details.category) == ("refusal", "bio")
        assert [block.text for block in message.content] == ([partial] if partial else [])
    message = await ask(**ASK | {"system": words})
    assert (message.content[0].text, message.stop_details) == ("Hello", None)


async def test_every_response_has_a_request_id_of_its_own(sim, api):
    sim.script(HELLO, HELLO, HttpError(529))
    plain = await api.with_raw_response.create(**ASK)
    async with api.stream(**ASK) as stream:
        ids = [plain.headers["request-id"], stream.response.headers["request-id"]]
    for fields in (ASK, ASK | {"messages": []}):
        with pytest.raises(anthropic.APIStatusError) as failed:
            await api.create(**fields)
        assert failed.value.body["request_id"] == failed.value.request_id
        ids.append(failed.value.request_id)
    assert ids == [call.request_id for call in sim.calls]
    assert len(set(ids)) == 4


async def test_an_unknown_path_gets_the_apis_error_and_is_no_call(sim):
    async with aiohttp.ClientSession() as http, http.get(f"{sim.url}/v1/models") as response:
        assert (await response.json())["request_id"] == response.headers["request-id"]
    assert (response.status, sim.calls) == (404, [])


@pytest.mark.parametrize(
    ("error", "status", "type", "code", "retry"),
    [
        (HttpError(402), 402, "billing_error", None, None),
        (HttpError(400, type="odd", error_code="c", should_retry=True), 400, "odd", "c", "true"),
        (spend_limit("enforced"), 429, "rate_limit_error", "enforced_spend_limit_reached", "false"),
        (spend_limit("contract"), 429, "rate_limit_error", "contract_spend_limit_reached", "false"),
        (spend_limit("organisation"), 400, "invalid_request_error", None, None),
    ],
)
async def test_an_error_carries_its_type_code_and_advice(
    sim, api, error, status, type, code, retry
):
    sim.script(error)
    with pytest.raises(anthropic.APIStatusError) as failed:
        await api.create(**ASK)
    sent, response = failed.value.body["error"], failed.value.response
    assert (response.status_code, response.headers.get("x-should-retry")) == (status, retry)
    assert (sent["type"], sent.get("details", {}).get("error_code")) == (type, code)


def test_an_unknown_spend_limit_names_the_known_ones():
    with pytest.raises(ValueError, match='"organisation"'):
        spend_limit("organization")


async def test_an_error_in_a_stream_carries_its_code_and_the_request_id(sim, ask):
    sim.script(StreamError(HELLO, type="odd", message="No", error_code="c"))
    with pytest.raises(anthropic.APIStatusError) as failed:
        await ask(**ASK)
    assert failed.value.body == {
        "type": "error",
        "error": {"type": "odd", "message": "No", "details": {"error_code": "c"}},
        "request_id": sim.calls[0].request_id,
    }


async def test_a_mangled_stream_is_what_the_change_returns(sim, api):
    def change(events):
        return [events[-1], {"no": "type"}, events[0], events[0]]

    sim.script(Mangled(HELLO, change), Mangled(HELLO, change))
    seen = [event.type async for event in await api.create(**ASK, stream=True)]
    assert seen == ["message_stop", "message_start", "message_start"]
    assert sim.calls[0].faulted
    assert (await api.create(**ASK)).content[0].text == "Hello"


async def test_a_change_in_place_leaves_the_record_as_it_was(sim, api):
    def change(events):
        events[1]["content_block"]["data"] = "changed"
        return events

    sim.script(Mangled(Reply({"type": "redacted_thinking", "data": "kept"}), change))
    events = [event async for event in await api.create(**ASK, stream=True)]
    assert (events[1].content_block.data, sim.calls[0].content[0]["data"]) == ("changed", "kept")


async def test_a_change_that_raises_fails_the_test():
    async def run():
        async with (
            Simulator() as sim,
            anthropic.AsyncAnthropic(base_url=sim.url, api_key=sim.api_key, max_retries=0) as sdk,
        ):
            sim.script(Mangled(HELLO, lambda events: [events[99]]))
            await sdk.messages.create(**ASK, stream=True)

    with pytest.raises(IndexError):
        await run()
