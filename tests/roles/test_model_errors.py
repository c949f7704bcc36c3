"""A failed model call is classed by its type and code, logged with its request id, and counted."""

import logging

import pytest
from prometheus_client import REGISTRY

from role_services.model import failures
from role_services.model.endpoint import AwsKeys, ModelEndpoint
from role_services.model.response_info import ResponseInfo
from stillcart.common.v1 import errors_pb2 as reasons
from tests.harness.replies import DONE
from workbench.simulator import CutStream, HttpError, StreamError, spend_limit

BILLING = reasons.ERROR_REASON_MODEL_BILLING
CREDENTIALS = reasons.ERROR_REASON_MODEL_CREDENTIALS
REJECTED = reasons.ERROR_REASON_MODEL_REJECTED
ENDPOINT = ModelEndpoint("dummy-key", None, aws_keys=AwsKeys("dummy-id", "dummy-secret"))
INVALID = "invalid_request_error"


def logged(caplog, logger="stillcart.model_error"):
    return [record for record in caplog.records if record.name == logger]


def counted(label):
    samples = (sample for family in REGISTRY.collect() for sample in family.samples)
    errors = (sample for sample in samples if sample.name == "stillcart_model_errors_total")
    return sum(sample.value for sample in errors if sample.labels["class"] == label)


def failure(status, kind, message, **details):
    body = {"error": {"type": kind, "message": message, **details}}
    return failures.from_api(body, ResponseInfo(status), ENDPOINT)


@pytest.mark.parametrize(
    ("fault", "reason", "label"),
    [
        (HttpError(402, "Add a card.", type="billing_error"), BILLING, "billing"),
        (spend_limit("enforced"), BILLING, "billing"),
        (spend_limit("contract"), BILLING, "billing"),
        (spend_limit("organisation"), BILLING, "billing"),
        (
            StreamError(DONE, type="rate_limit_error", error_code="enforced_spend_limit_reached"),
            BILLING,
            "billing",
        ),
        (HttpError(403, "Turn on 30-day retention."), CREDENTIALS, "credentials"),
        (StreamError(DONE, type=INVALID, message="Output was blocked."), REJECTED, "rejected"),
        (HttpError(500, "Do not come back.", should_retry=False), REJECTED, "rejected"),
    ],
)
async def test_a_lasting_error_is_tried_once_and_told_in_the_apis_words(
    shop, simulator, caplog, fault, reason, label
):
    simulator.script(fault, DONE)
    session, before = await shop.session(), counted(label)
    error = (await session.say("Hello")).error

    [call], [line] = simulator.calls, logged(caplog)
    assert (error.reason, error.HasField("retry_after")) == (reason, False)
    assert fault.message in error.message and call.request_id in error.message
    assert (line.error_class, line.status) == (label, call.status)
    assert (line.error_code, line.api_request_id) == (fault.error_code or "none", call.request_id)
    assert fault.message not in line.getMessage()
    assert counted(label) == before + 1
    assert (await session.say("Hello?")).text == "Done."


async def test_spend_limits_do_not_shed_new_sessions_as_overload_does(shop, simulator):
    simulator.script(*[spend_limit("enforced")] * 4)

    for _ in range(4):
        assert (await (await shop.session()).say("Hello")).error.reason == BILLING


async def test_each_attempt_is_logged_with_its_own_request_id(shop, simulator, caplog):
    caplog.set_level(logging.INFO, "stillcart.model_call")
    simulator.script(HttpError(529), CutStream(DONE), DONE)
    turn = await (await shop.session()).say("Hello")

    refused, cut, whole = (call.request_id for call in simulator.calls)
    assert [(it.error_class, it.error_type, it.api_request_id) for it in logged(caplog)] == [
        ("overloaded", "overloaded_error", refused),
        ("broken_reply", "none", cut),
    ]
    assert [call.api_request_id for call in turn.of("model_call")] == [cut, whole]
    assert [it.api_request_id for it in logged(caplog, "stillcart.model_call")] == [cut, whole]


@pytest.mark.parametrize(
    ("purpose", "settings", "earlier"),
    [("memory", {"memory_extraction": True}, [DONE]), ("prewarm", {"prewarm": "at_start"}, [])],
)
async def test_a_call_that_nobody_waits_for_is_logged_too(
    open_shop, simulator, caplog, purpose, settings, earlier
):
    simulator.script(*earlier, spend_limit("contract"))
    session = await (await open_shop(shopping=settings)).session()
    if earlier:
        await session.say("I always wear a size M, and I am allergic to wool")
    while not logged(caplog):
        await session.stored()

    [line] = logged(caplog)
    assert (line.purpose, line.api_request_id) == (purpose, simulator.calls[-1].request_id)


@pytest.mark.parametrize(
    "message",
    [
        "prompt is too long: 200251 tokens > 200000 maximum",
        "Prompt is too long",
        "input length and `max_tokens` exceed context limit: 198000 + 4096 > 200000",
        "Input is too long for requested model.",
        "request (17001 tokens) exceeds the available context size (16384 tokens)",
        "This model's maximum context length is 8192 tokens.",
        "litellm.ContextWindowExceededError: try a shorter prompt",
        "Your input exceeds the context window of this model.",
    ],
)
@pytest.mark.parametrize(("status", "kind"), [(400, INVALID), (500, None), (200, "api_error")])
def test_overflow_is_known_in_any_wording_and_under_any_status(status, kind, message):
    assert type(failure(status, kind, message)) is failures.PromptTooLong


@pytest.mark.parametrize(
    ("status", "kind", "message", "label"),
    [
        (429, None, "Too many tokens, please wait before trying again.", "overloaded"),
        (200, "throttlingException", "Too many requests.", "overloaded"),
        (200, "validationException", "Malformed input.", "rejected"),
        (200, "a_new_error", "", "unavailable"),
        (503, "overloaded_error", "", "overloaded"),
        (500, INVALID, "", "rejected"),
        (401, INVALID, "Incorrect API key.", "credentials"),
        (402, None, "", "billing"),
        (400, INVALID, "Your credit balance is too low to access the API.", "billing"),
        (413, None, "", "prompt_too_long"),
        (400, "exceed_context_size_error", "Reworded.", "prompt_too_long"),
        (400, INVALID, "messages.1.content.0.thinking.signature: Required", "thinking_refused"),
        (400, INVALID, "messages.1: Invalid `signature` in `thinking` block", "thinking_refused"),
        (400, INVALID, "messages.3.content.0.tool_use.id: Bad pattern", "history_refused"),
        (200, INVALID, "messages: text content blocks must be non-empty", "history_refused"),
        (400, INVALID, "tools.0.input_schema: Field required", "rejected"),
        (400, INVALID, "thinking.type: adaptive is not supported", "rejected"),
    ],
)
def test_an_error_is_classed_by_its_type_or_else_its_status(status, kind, message, label):
    assert failure(status, kind, message).label == label


@pytest.mark.parametrize(
    "body", [None, 7, [], [[]], "<html>", {"error": None}, {"error": {"message": {}, "type": []}}]
)
def test_a_body_of_any_shape_leaves_the_status_to_decide(body):
    assert failures.from_api(body, ResponseInfo(502), ENDPOINT).label == "unavailable"


def test_the_apis_words_are_one_short_line_without_credentials():
    said = (
        "Key dummy-key\r\nor dummy-secret\x1b[0m\ud800 or sk-ant-dummy123 or"
        " Bearer dummy0123456789abc x-amz-security-token:dummy+session= failed."
    )
    message = failure(403, "permission_error", said + " More." * 1000).message

    assert "dummy" not in message and "failed." in message
    assert message.isprintable() and len(message) < 700


def test_a_type_or_code_that_is_a_sentence_is_kept_from_the_log():
    receipt = ResponseInfo(400)
    failures.from_api({"error": {"type": "a\nb", "code": "My address is"}}, receipt, ENDPOINT)

    assert (receipt.error_type, receipt.error_code) == ("", "")


def test_every_class_of_failure_has_a_label_that_starts_at_zero():
    kinds = [it for it in vars(failures).values() if isinstance(it, type) and hasattr(it, "label")]

    assert sorted(kind.label for kind in kinds) == sorted(failures.LABELS)
