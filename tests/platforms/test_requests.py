"""What the model client sends to each platform, and what it makes of their failures."""

from contextlib import AsyncExitStack

import pytest
from aiohttp import web

from role_services.model.client import ModelClient
from role_services.model.endpoint import Platform
from role_services.model.failures import PromptTooLong, ThinkingRefused
from role_services.model.platforms import is_credential_failure
from role_services.model.stream import StreamReader
from stillcart import StillcartError
from stillcart.assembly.v1.assembly_pb2 import AssembleResponse, Header
from stillcart.common.v1 import errors_pb2 as reasons
from tests.platforms.clouds import DOORS, SECRET, VERSION, frame, running_cloud

INPUT = '{"z":123456789012345678901234567890,"10":-9007199254740993,"a":{"y":0.1,"b":"é"}}'


def assembled(door, *, stream=True, tool_input=INPUT):
    settings = '"max_tokens":64,"stream":true' if stream else '"max_tokens":0'
    body = (
        f'{{"model": "{door.model}",{settings},'
        '"tools":[{"name":"look","input_schema":{"type":"object"}}],"messages":['
        '{"role":"user","content":"Hello"},{"role":"assistant","content":['
        f'{{"type":"tool_use","id":"toolu_1","name":"look","input":{tool_input}}}]}},'
        '{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_1"}]}]}'
    )
    headers = [Header(name="anthropic-version", value=VERSION)]
    return AssembleResponse(body=body.encode(), headers=headers)


@pytest.fixture
async def connect(simulator, monkeypatch, tmp_path):
    async with AsyncExitStack() as stack:

        async def start(name):
            cloud = await stack.enter_async_context(running_cloud(name, simulator))
            client = ModelClient(cloud.endpoint(monkeypatch, tmp_path))
            stack.push_async_callback(client.close)
            return cloud, client

        yield start


async def failure(cloud, client, **options):
    with pytest.raises(StillcartError) as raised:
        await client.stream(assembled(cloud.door, **options), StreamReader(), 30, None)
    return raised.value


@pytest.mark.parametrize("name", DOORS)
async def test_a_request_keeps_its_bytes_or_at_least_its_key_order_and_digits(name, connect):
    cloud, client = await connect(name)
    request = assembled(cloud.door, stream=False)

    usage = await client.fill_cache(request, 30)

    assert usage.input_tokens > 0
    assert INPUT.encode() in cloud.bodies[0]
    assert cloud.door.rewrites or cloud.bodies == [request.body]


@pytest.mark.parametrize("name", DOORS)
async def test_a_rejected_credential_names_its_variable_and_not_its_value(name, connect):
    cloud, client = await connect(name)
    cloud.secret = "rotated"

    error = await failure(cloud, client)

    assert error.reason == reasons.ERROR_REASON_MODEL_CREDENTIALS
    assert cloud.door.credential in str(error) and SECRET not in str(error)


async def test_a_service_account_that_gets_no_token_is_a_credential_error(connect):
    cloud, client = await connect("vertex")
    cloud.grants_tokens = False

    error = await failure(cloud, client)

    assert error.reason == reasons.ERROR_REASON_MODEL_CREDENTIALS
    assert "(RefreshError): check GOOGLE_APPLICATION_CREDENTIALS" in str(error)


async def test_an_error_from_botocore_is_a_credential_error(connect, monkeypatch):
    monkeypatch.setitem(DOORS["bedrock"].settings, "AWS_ACCESS_KEY_ID", "never-cached")
    monkeypatch.setenv("AWS_PROFILE", "absent")

    error = await failure(*await connect("bedrock"))

    assert error.reason == reasons.ERROR_REASON_MODEL_CREDENTIALS
    assert "ProfileNotFound" in str(error)


def test_an_empty_aws_chain_is_told_from_other_runtime_errors():
    empty = RuntimeError("Could not resolve AWS credentials from session")
    assert is_credential_failure(Platform.BEDROCK, empty)
    assert not is_credential_failure(Platform.BEDROCK, RuntimeError("Event loop is closed"))


@pytest.mark.parametrize(
    ("name", "body", "kind"),
    [
        ("bedrock", {"message": "Input is too long for requested model."}, PromptTooLong),
        ("bedrock", {"message": "It is bound to a different conversation."}, ThinkingRefused),
        ("vertex", [{"error": {"message": "prompt is too long"}}], PromptTooLong),
    ],
)
async def test_a_refusal_is_understood_in_the_platforms_own_shape(name, body, kind, connect):
    cloud, client = await connect(name)
    cloud.answer = web.json_response(body, status=400)

    assert type(await failure(cloud, client)) is kind


async def test_a_damaged_bedrock_frame_can_be_retried(connect):
    cloud, client = await connect("bedrock")
    cloud.answer = web.Response(body=frame(b'{"type":"ping"}')[:-4] + bytes(4))

    error = await failure(cloud, client)

    assert error.reason == reasons.ERROR_REASON_MODEL_UNAVAILABLE
    assert "a frame was damaged" in str(error)


async def test_a_number_that_parsing_would_change_is_refused_unsent(connect):
    cloud, client = await connect("vertex")

    error = await failure(cloud, client, tool_input='{"n":1e999}')

    assert error.reason == reasons.ERROR_REASON_MODEL_REJECTED
    assert not cloud.bodies
