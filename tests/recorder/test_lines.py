"""What a line of the log says of a call, and what it never says."""

import gzip
import json
from datetime import UTC, datetime

import httpx2
import msgspec
import pytest

from service_kit.json_bytes import MalformedError
from workbench.recorder.exchange import Exchange, Message
from workbench.recorder.lines import line_of

OPENING = {"input_tokens": 5, "cache_read_input_tokens": 900, "output_tokens": 1}
EVENTS = [
    {"type": "message_start", "message": {"id": "msg_1", "usage": OPENING}},
    {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Hi"}},
    {"type": "message_delta", "usage": {"output_tokens": 9, "input_tokens": None}},
    {"type": "message_stop"},
]


def message(body, headers=()):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return Message(httpx2.Headers(headers), bytearray(data))


def stream(events):
    body = "".join(f"event: {each['type']}\r\ndata: {json.dumps(each)}\r\n\r\n" for each in events)
    headers = {"content-type": "text/event-stream", "content-encoding": "gzip", "request-id": "r1"}
    return message(gzip.compress(body.encode()), headers)


def line(request=None, response=None, status=200, query=(), **more):
    started = datetime(2026, 3, 14, 10, 58, 10, tzinfo=UTC)
    request, response = request or message({}), response or stream(EVENTS)
    return msgspec.json.encode(
        line_of(Exchange(started, list(query), request, response, status, 12, **more))
    )


def test_a_line_has_the_calls_facts_and_no_header_but_the_betas():
    headers = [("anthropic-beta", "a, b"), ("anthropic-beta", "c"), ("user-agent", "mine")]
    assert json.loads(line(message({}, headers), interruption="It left after the end.")) == {
        "time": "2026-03-14T10:58:10Z",
        "status": 200,
        "elapsed_ms": 12,
        "id": "msg_1",
        "request_id": "r1",
        "usage": OPENING | {"output_tokens": 9},
        "opening_usage": OPENING,
        "betas": ["a", "b", "c"],
        "request": {},
    }


def test_a_reply_that_is_not_streamed_has_one_usage():
    said = json.loads(line(response=message({"type": "message", "id": "msg_2", "usage": OPENING})))
    assert (said["id"], said["usage"]) == ("msg_2", OPENING)
    assert not {"opening_usage", "error"} & set(said)


def test_a_request_keeps_its_key_order_and_spelling_on_one_line():
    sent = b'{"z": 1.50,\r\n "a": [1e400, -0, "\\u00e9\\n\\"\\\\", "url"], "url": "http://a/b"}'
    assert line(message(sent)).endswith(b'"request":%s}' % sent.replace(b"\r\n", b""))


def test_no_credential_is_written_wherever_it_is():
    server = {
        "url": "https://me:SECRET@mcp.test/s/SECRET?k=SECRET",
        "authorization_token": "SECRET0",
    }
    request = {
        "mcp_servers": [server],
        "system": "header-SECRET-1, bearer-SECRET-2, query-SECRET-3, sk-ant-SECRET-0123456789",
        "messages": [{"url": "https://files.test/a.pdf?sig=SECRET"}, {"api_key": "SECRET"}],
        "metadata": {"header-SECRET-1": "is a key"},
        "tools": [{"properties": {"password": {"type": "string"}}}],
    }
    body = json.dumps(request).replace("api_key", "api\\u005fkey").encode()
    headers = {"x-api-key": "header-SECRET-1", "authorization": "Bearer bearer-SECRET-2"}
    error = {"type": "refused", "message": f"header-SECRET-1 SECRET0 {server['url']}"}
    written = line(
        message(body, headers), message({"error": error}), 401, [("key", "query-SECRET-3")]
    )

    assert b"SECRET" not in written
    said = json.loads(written)
    assert said["error"].startswith("refused: [redacted] [redacted] https://[redacted]@mcp.test/")
    assert said["request"]["messages"][0]["url"].startswith("https://files.test/a.pdf?[redacted-")
    assert said["request"]["tools"] == request["tools"]


def test_a_link_that_is_signed_afresh_still_differs():
    first, again, other = (line(message({"url": f"https://a.test/b?sig={n}"})) for n in (1, 1, 2))
    assert first == again != other


def test_a_key_that_is_an_ordinary_word_stays_in_the_prompt():
    assert b'"role": "user"' in line(message({"role": "user"}, {"x-api-key": "user"}))


@pytest.mark.parametrize(
    ("response", "status", "error"),
    [
        (
            stream([EVENTS[0], {"type": "error", "error": {"type": "a", "message": "b"}}]),
            200,
            "a: b",
        ),
        (stream(EVENTS[:2]), 200, "could not be read as a whole message"),
        (message(b"\xff\x00", {"content-encoding": "gzip"}), 200, "compressed with gzip"),
        (message(b"<html>"), 503, "status 503"),
    ],
)
def test_a_call_that_went_wrong_says_how(response, status, error):
    assert error in json.loads(line(response=response, status=status))["error"]


@pytest.mark.parametrize("body", [b"", b'{"a": "', b'"\xff"', b'"\\ud800"', b"[" * 9999])
def test_a_request_that_is_not_json_gives_no_line(body):
    with pytest.raises(MalformedError):
        line(message(body))
