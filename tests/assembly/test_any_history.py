"""What the API accepts goes through untouched."""

import json

import pytest

from assembly_service.assembling.request import assemble
from stillcart.errors import StillcartError
from tests.assembly.histories import (
    FOUND,
    SEARCH,
    assistant,
    call,
    context,
    edited,
    message,
    request,
    result,
    served,
    told,
    user,
)
from workbench.simulator import check_request

HI, RULE = user("Hi"), message("system", "Be brief.")
FLEETING = b'{"role":"system","clear_at":"next_user_message","content":"Hurry."}'
SUMMARY = {"type": "compaction", "content": "They want boots.", "encrypted_content": "e30="}
PASSAGE = [{"type": "text", "text": "Clause 1"}]
SOURCES = [
    {"type": "text", "media_type": "text/plain", "data": "Clause 1"},
    {"type": "url", "url": "https://shop.example/terms.pdf"},
    {"type": "file", "file_id": "file_1"},
    {"type": "content", "content": PASSAGE},
    {"type": "content", "content": "Clause 1"},
]
DOCUMENTS = [{"type": "document", "source": each, "citations": None} for each in SOURCES]
FINDINGS = [
    *DOCUMENTS,
    {"type": "search_result", "source": "terms", "title": "Terms", "content": PASSAGE},
    {"type": "tool_reference", "tool_name": "get_cart"},
]
RUNNING = {**result("t1"), "status": "running"}
HISTORIES = {
    "documents": [user(*DOCUMENTS, {"type": "container_upload", "file_id": "file_1"})],
    "results": [HI, assistant(call("t1")), user({**result("t1"), "content": FINDINGS})],
    "a late server result": [
        *(HI, assistant(SEARCH, call("t1")), user(result("t1")), RULE, assistant(FOUND), HI)
    ],
    "a running call": [
        HI,
        assistant(call("t1")),
        user(RUNNING),
        assistant("…"),
        user(result("t1")),
    ],
    "unknown calls": [
        HI,
        assistant({"type": "new_tool_use", "id": "n"}, {"type": "new_tool_result"}),
        user({"type": "new_tool_result", "tool_use_id": "n"}),
    ],
    "a summary first": [assistant(SUMMARY), HI],
    "a pause after a summary": [HI, assistant(SUMMARY)],
    "system messages": [HI, RULE, message("system", {"type": "tool_addition", "tool": {}})],
    "options alone": [
        b'{"role":"system","output_config":{"effort":"low"}}',
        HI,
        b'{"role":"system","content":[],"output_config":{"effort":"max"}}',
        HI,
        b'{"role":"system","new_field":1,"content":[{"type":"text","text":"Go."}]}',
    ],
}


def sent(response):
    def unmarked(fields):
        return {key: value for key, value in fields.items() if key != "cache_control"}

    return json.loads(response.body, object_hook=unmarked)["messages"]


@pytest.mark.parametrize("name", HISTORIES)
def test_a_history_is_sent_as_it_was_stored(name):
    response = assemble(served(), request(*HISTORIES[name]))
    assert sent(response) == [json.loads(each) for each in HISTORIES[name]]


def test_a_whole_reply_may_be_stored_with_fields_that_the_api_would_not_take_back():
    reply = json.dumps({"id": "msg_1", "role": "assistant", "content": PASSAGE}).encode()
    assert list(sent(assemble(served(), request(HI, reply, HI)))[1]) == ["role", "content"]


@pytest.mark.parametrize(
    ("last", "taker", "refuser"),
    [
        (RULE, "claude-opus-4-8", "claude-opus-4-7"),
        (RULE, "another-model", "us.anthropic.claude-haiku-4-5-20251001-v1:0"),
        (assistant("{"), "claude-haiku-4-5", "claude-sonnet-4-6"),
        (assistant("{"), "another-model", "claude-opus-5"),
    ],
)
def test_a_system_message_or_a_prefill_is_refused_only_where_the_model_would(last, taker, refuser):
    assert sent(assemble(served(model=taker), request(HI, last)))[-1] == json.loads(last)
    with pytest.raises(StillcartError, match=r"messages\[1\]: .*this model"):
        assemble(served(model=refuser), request(HI, last))


@pytest.mark.parametrize(("closing", "last_role"), [(RULE, "user"), (FLEETING, "system")])
def test_the_services_own_calls_leave_a_system_message_valid_and_in_force(closing, last_role):
    read = {"tool": "get_cart", "input_json": b"{}", "result": "empty"}
    fields = {"context": context(cart={}), "grounding": read}
    first = assemble(served(), request(HI, closing, **fields))
    messages = sent(first)

    assert [each["role"] for each in messages[:3]] == ["user", "system", "assistant"]
    assert messages[-1]["role"] == last_role
    assert first.body.count(b'"tool_use_id":"srvc_') == 2
    marked = int(first.markers[-1].path.split("[")[1].split("]")[0])
    assert messages[marked]["role"] == "user"
    check_request(first.body)
    again = assemble(served(), request(*edited([HI, closing], first.edit), **fields))
    assert (again.body, again.edit.append) == (first.body, [])


def test_the_rolling_marker_goes_ahead_of_a_prefill():
    history = (HI, assistant("{}"), HI, assistant("{"))
    response = assemble(served(model="claude-haiku-4-5"), request(*history))
    assert response.markers[-1].path == "messages[2].content[0]"


def test_the_context_is_told_again_after_the_api_has_summarised_it_away():
    cart = context(cart={})
    history = edited([HI], assemble(served(), request(HI, context=cart)).edit)
    for reply, expected in ((assistant("So."), {}), (assistant(SUMMARY, "So."), {"cart": {}})):
        assert told(assemble(served(), request(*history, reply, HI, context=cart))) == expected
