import pytest

from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.common.v1 import errors_pb2 as errors
from tests.assembly.histories import (
    FOUND,
    SEARCH,
    THINKING,
    assistant,
    call,
    refusal,
    request,
    result,
    user,
)

HI, ASKS = user("Hi"), assistant(call("t1"))
RULE = b'{"role":"system","content":"Be brief."}'


def holding(value):
    return b'{"role":"user","content":[{"type":"new_kind","a":%b}]}' % value


HISTORIES = [
    ([], 0, "nothing to send"),
    ([HI, b"{"], 1, "not valid JSON"),
    ([HI, b'{"role":"tool","content":"a"}'], 1, "tool"),
    ([b'{"role":"user"}'], 0, "content"),
    ([RULE, HI], 0, "must follow a user message"),
    ([HI, assistant("Hello"), RULE], 2, "must follow a user message"),
    ([HI, RULE, assistant(""), HI], 1, "before an assistant message"),
    ([b'{"role":"%b","content":"a"}' % (b"x" * 99_999)], 0, "wrong shape"),
    ([HI, holding(b'"\xff"')], 1, "UTF-8"),
    ([HI, holding(b'"\\ud800"')], 1, "surrogate"),
    ([HI, holding(b"[" * 9999 + b"]" * 9999)], 1, "nested more than 100"),
    ([user({"type": "text"})], 0, '"text"'),
    ([HI, assistant({**call("t1"), "input": []})], 1, '"input"'),
    ([HI, assistant(call("t 1"))], 1, "letters"),
    ([HI, assistant({**THINKING, "signature": ""}), HI], 1, "signature"),
    ([HI, assistant("Hello")], 1, "must end with a user message"),
    ([HI, assistant("Hello"), user(" ")], 2, "not empty"),
    ([HI, ASKS], 1, "t1 needs its tool_result"),
    ([HI, ASKS, user("Wait", result("t1"))], 1, "t1 needs its tool_result"),
    (
        [
            HI,
            assistant(call("t1"), call("t2")),
            user(result("t1")),
            assistant("So"),
            user(result("t2")),
        ],
        1,
        "t2 needs",
    ),
    ([HI, assistant("Hello"), user(result("t1"))], 2, "answers no call"),
    ([HI, ASKS, user(result("t1")), user(result("t1"))], 3, "answers no call"),
    ([HI, ASKS, user(result("t1")), ASKS, user(result("t1"))], 3, "used twice"),
    ([user(THINKING)], 0, "belongs in a message of the assistant"),
    ([HI, assistant(result("t1")), HI], 1, "belongs in a message of the user"),
    ([HI, assistant(FOUND), HI], 1, "answers no call"),
    ([HI, assistant(SEARCH, call("t1")), user(result("t1")), HI], 3, "unanswered"),
]


async def test_a_history_that_the_api_would_refuse_is_refused_with_its_index(serve):
    stub = await serve()
    for messages, index, cause in HISTORIES:
        error = await refusal(stub.Assemble(request(*messages)))
        assert error.reason == errors.ERROR_REASON_INVALID_HISTORY, cause
        assert error.metadata == {"message_index": str(index)}, cause
        assert cause in error.message


def section(name="cart", json=b"{}", times=1):
    return {"context": {"sections": [{"name": name, "json": json}] * times}}


FIELDS = [
    (section(name="Cart"), "sections[0].name"),
    (section(name="time"), "taken"),
    (section(times=2), "sections[1].name"),
    (section(json=b""), "sections[0].json"),
    (section(json=b"1e99999999999999999999"), "out of range"),
    (section(json=b"9" * 9999), "out of range"),
    ({"context": {"local_time": "2026-03-14T10:58:10"}}, "offset"),
    ({"context": {"events": [b"{"]}}, "events[0]"),
    ({"grounding": {"tool": "fly", "input_json": b"{}", "result": "a"}}, "grounding.tool"),
    ({"grounding": {"tool": "get_cart", "input_json": b"[]", "result": "a"}}, "JSON object"),
    ({"grounding": {"tool": "get_cart", "input_json": b"{}"}}, "grounding.result"),
    ({"round": {"tool_choice": "TOOL_CHOICE_TOOL", "forced_tool": "get_cart"}}, "refuses a forced"),
    ({"round": {"tool_choice": 9}}, "tool_choice"),
    ({"round": {"platform": 9}}, "platform"),
    ({"round": {"max_tokens": -1}}, "max_tokens"),
    ({"round": {"max_tokens": 0, "stream": True}}, "cannot stream"),
]


async def test_a_faulty_field_is_named(serve):
    stub = await serve()
    for fields, cause in FIELDS:
        error = await refusal(stub.Assemble(request(HI, **fields)))
        assert error.reason == errors.ERROR_REASON_INVALID_REQUEST, cause
        assert cause in error.message
    assert "Set text" in (await refusal(stub.Fence(pb.FenceRequest(role="shopping")))).message


@pytest.mark.parametrize(
    ("names", "reason", "retryable"),
    [
        ({"role": "pilot"}, errors.ERROR_REASON_UNKNOWN_ROLE, False),
        ({"fingerprint": "0" * 64}, errors.ERROR_REASON_UNKNOWN_FINGERPRINT, True),
    ],
)
async def test_only_an_unknown_fingerprint_is_worth_a_retry(serve, names, reason, retryable):
    error = await refusal((await serve()).Assemble(request(HI, **names)))
    assert (error.reason, error.retryable) == (reason, retryable)


async def test_the_body_may_be_as_large_as_its_platform_allows(serve):
    stub, large = await serve(), user("x" * 20_000_000)
    assert len((await stub.Assemble(request(large))).body) > 20_000_000
    error = await refusal(stub.Assemble(request(large, round={"platform": "PLATFORM_BEDROCK"})))
    assert error.reason == errors.ERROR_REASON_LIMIT_EXCEEDED
    assert "20,000,000" in error.message
