"""The simulator beside the API, on recorded requests: what is accepted, and how large it is."""

from statistics import median

import aiohttp
import msgspec
import pytest

from workbench.simulator import Engine, Refusal, Simulator, check_request

# The API's words for each rule. The simulator's message must have the same ones.
RULES = (
    "temperature: range: 0..1",
    "does not support effort level",
    "input_schema: Input does not match the expected shape",
    "input_schema.type: Field required",
    "input_schema.type: Input should be 'object'",
    "does not support oneOf, allOf, or anyOf at the top level",
    "Too many strict tools",
    "too many optional parameters",
    "too many parameters with union types",
    "property 'properties' is not supported",
    "Circular reference detected",
)
# The API's refusals that the simulator does not make, and why.
NO_RULE = {
    "Schema is too complex for compilation": "The limit on a grammar's size is not published.",
}
# The simulator's refusals of requests that are recorded as accepted, and why.
NOT_GENUINE = {
    "`tool_use` ids must be unique": "The recording was edited to give two calls one id.",
}
PROMPT = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


@pytest.fixture(scope="module")
def calls(recordings):
    lines = (recordings / "requests.jsonl").read_bytes().splitlines()
    return [
        call
        | {
            "name": f"{recording['source']} call {index}",
            "body": msgspec.json.encode(call["request"]),
            "headers": {
                "anthropic-version": "2023-06-01",
                "anthropic-beta": ",".join(call["betas"]),
            },
        }
        for recording in map(msgspec.json.decode, lines)
        for index, call in enumerate(recording["calls"])
    ]


def among(phrases, message):
    return next((phrase for phrase in phrases if phrase in message), None)


async def test_what_the_api_accepted_is_answered(calls):
    accepted = [call for call in calls if call["status"] == 200]
    refused = {}
    async with Simulator() as sim, aiohttp.ClientSession() as http:
        for call in accepted:
            headers = call["headers"] | {"x-api-key": sim.api_key}
            url = f"{sim.url}/v1/messages?beta=true"
            async with http.post(url, data=call["body"], headers=headers) as response:
                said = await response.text()
            if response.status != 200:
                refused[call["name"]] = said
    assert {name: said for name, said in refused.items() if not among(NOT_GENUINE, said)} == {}
    assert len(refused) < 0.02 * len(accepted)


def test_what_the_api_refused_is_refused_for_the_same_reason(calls):
    refused = [call for call in calls if call["status"] != 200]
    ruled = [call for call in refused if not among(NO_RULE, call["error"])]
    for call in ruled:
        rule = among(RULES, call["error"])
        assert rule, f"{call['name']} was refused by a rule that is not listed: {call['error']}"
        with pytest.raises(Refusal) as ours:
            check_request(call["body"], call["headers"])
        assert (ours.value.status, among(RULES, ours.value.message)) == (call["status"], rule)
    assert len(ruled) > 0.75 * len(refused)


@pytest.mark.parametrize("media_type", [b"image/", b"application/pdf"])
def test_a_prompt_with_inline_media_is_about_as_large_as_the_api_said(calls, media_type):
    errors = []
    for call in calls:
        if call["status"] == 200 and b'"media_type":"%b' % media_type in call["body"]:
            real = sum(call["usage"].get(counter) or 0 for counter in PROMPT)
            ours = Engine().send(call["body"], headers=call["headers"]).usage.prompt_tokens
            errors.append(abs(ours / real - 1))
    assert median(errors) < 0.15
