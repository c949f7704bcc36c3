import json

import pytest

from tests.simulator.requests import ASK, SYSTEM, TOOL, assistant, body, call, marked, result, user
from workbench.simulator import Engine, Refusal, Reply, check_request, text, thinking

HI = user("Hi")
ASKED = (HI, assistant(call("a")))
NOTE = {"role": "system", "content": "Note"}
THOUGHT = {"type": "thinking", "thinking": "", "signature": "recorded"}
SEARCH = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}}
BUDGET = {"type": "enabled", "budget_tokens": 1024}
ANY = {"type": "any"}
OLD = "claude-sonnet-4-20250514"
RUNNING = (*ASKED, user(result("a") | {"status": "running"}), assistant("x"))
REFUSED = {
    "not valid": b"{",
    "maximum of 4": body(user(*[marked(text("x"))] * 4), cache_control={"type": "ephemeral"}),
    "must not come after": body(user(marked(text("x"), "1h")), system=[marked(SYSTEM)]),
    "for thinking": body(HI, assistant(marked(THOUGHT), "x"), HI),
    "inside a tool result": body(*ASKED, user(result("a", [marked(text("x"))]))),
    "must be non-empty": body(user("")),
    "non-empty content": body(user()),
    "immediately after": body(*ASKED, user("x", result("a"))),
    "unexpected `tool_use_id`": body(*ASKED, user(result("a"), result("a"))),
    "must be unique": body(*ASKED, user(result("a")), assistant(call("a")), user(result("a"))),
    "still unanswered": body(HI, assistant(SEARCH, call("a")), user(result("a"), "x")),
    "messages.0: a `system`": body(NOTE, assistant("x"), HI),
    "messages.1: a `system`": body(HI, NOTE, HI),
    "messages.2: a `system`": body(HI, assistant("x"), NOTE),
    "support role": body(HI, NOTE, model="claude-sonnet-4-6"),
    "end with a user": body(HI, assistant("x")),
    "too long": body(user("x" * 800_000), model="claude-haiku-4-5"),
    "temperature": body(HI, temperature=0),
    "forced tool use": body(HI, tool_choice={"type": "any"}),
    "`disabled`": body(HI, thinking={"type": "disabled"}),
    "`adaptive`": body(HI, thinking={"type": "adaptive"}, model="claude-haiku-4-5"),
    "max_tokens: 0": body(HI, max_tokens=0, stream=True),
    "defer_loading": body(HI, tools=[marked(TOOL | {"defer_loading": True})]),
    "`enabled` with a budget": body(HI, thinking=BUDGET),
    "3-opus-latest does not support": body(HI, thinking=BUDGET, model="claude-3-opus-latest"),
    "at least 1024": body(HI, thinking=BUDGET | {"budget_tokens": 1023}, model=OLD),
    "forces tool use": body(HI, thinking=BUDGET, tool_choice=ANY, model=OLD),
    "level 'xhigh'": body(HI, output_config={"effort": "xhigh"}, model="claude-opus-4-6"),
    "trailing whitespace": body(HI, assistant("x "), model=OLD),
    "name: Field required": body(HI, tools=[{"input_schema": {"type": "object"}}]),
    "must have content": body({"role": "system", "output_config": {"effort": "low"}}),
    "messages.6.content.0: unexpected": body(
        *RUNNING, user(result("a")), assistant("x"), user(result("a"))
    ),
}
TOOLSETS = [{"type": "mcp_toolset", "mcp_server_name": name} for name in "ab"]
ACCEPTED = {
    "a prefill on an older model": body(HI, assistant("x"), model=OLD),
    "a budget on an older model": body(HI, thinking=BUDGET, model="claude-sonnet-4-0"),
    "a gateway's name for a model": body(HI, tool_choice=ANY, model="anthropic/claude-haiku-4.5"),
    "toolsets, which have no names": body(HI, tools=TOOLSETS),
    "a forced tool of a toolset": body(
        HI, tools=TOOLSETS, tool_choice={"type": "tool", "name": "find"}, model=OLD
    ),
    "a forced tool that the API defines": body(
        HI, tools=[{"type": "bash_20250124", "name": "bash"}], tool_choice=ANY, model=OLD
    ),
    "a change of effort without words": body(
        HI, assistant("x"), {"role": "system", "output_config": {"effort": "low"}}, HI
    ),
    "a later result of a running call": body(*RUNNING, user(result("a"))),
    "a result for a call that a thread holds": body(
        user(result("a")), thread={"type": "continue", "previous_message_id": "msg_1"}
    ),
    "a pause after compaction": body(HI, assistant({"type": "compaction", "content": "x"})),
    "thinking that the API signed": body(HI, assistant(THOUGHT, "x"), HI),
    "a block of an unknown type": body(HI, assistant({"type": "novel"}), HI),
}


@pytest.mark.parametrize("case", ACCEPTED)
async def test_what_the_api_accepts_is_answered(api, case):
    message = await api.create(**ASK, extra_body=json.loads(ACCEPTED[case]))
    assert message.content


@pytest.mark.parametrize("reason", REFUSED)
def test_what_the_api_refuses_gets_a_400_that_says_why(reason):
    with pytest.raises(Refusal, match=reason) as refused:
        check_request(REFUSED[reason])
    assert refused.value.status == 400


def with_schema(schema):
    return body(HI, tools=[TOOL | {"input_schema": {"type": "object"} | schema}])


@pytest.mark.parametrize(
    "schema",
    [{keyword: [{"required": ["a"]}]} for keyword in ("oneOf", "allOf", "anyOf")]
    + [{"properties": {name: {}}} for name in ("shoe size", "größe", "", "a\n", "a" * 65)],
)
def test_a_schema_is_refused_for_its_top_level_alone(schema):
    with pytest.raises(Refusal, match=r"tools\.0\.custom\.input_schema"):
        check_request(with_schema(schema))
    check_request(with_schema({"properties": {"Aa0_.-".ljust(64, "a"): schema}}))


def test_a_deferred_tool_without_a_marker_is_accepted():
    tools = [marked(TOOL), TOOL | {"name": "later", "defer_loading": True}]
    assert Engine().send(body(HI, tools=tools)).stop_reason == "end_turn"


def test_a_waiting_server_call_allows_a_continuation_or_results_alone():
    assert Engine().send(body(HI, assistant(SEARCH))).stop_reason == "end_turn"
    answered = body(HI, assistant(SEARCH, call("a")), user(result("a")))
    assert Engine().send(answered).stop_reason == "end_turn"


def thoughtful_history(kept="012"):
    messages = [HI]
    for _ in range(3):
        answer = Engine().send(body(*messages), Reply(thinking("Hm"), text("Yes")))
        messages += [assistant(*answer.content), HI]
    for turn in set("012") - set(kept):
        del messages[1 + 2 * int(turn)]["content"][0]
    return messages


@pytest.mark.parametrize("kept", ["012", "12", "01", "1", ""])
def test_thinking_may_be_left_out_from_either_end(kept):
    assert Engine().send(body(*thoughtful_history(kept))).stop_reason == "end_turn"


@pytest.mark.parametrize(("kept", "change"), [("02", {}), ("2", {"system": [SYSTEM, text("x")]})])
def test_a_gap_in_thinking_or_a_change_before_it_is_refused_where_it_is_bound(kept, change):
    with pytest.raises(Refusal, match="is bound to a different conversation"):
        check_request(body(*thoughtful_history(kept), **change))
    check_request(body(*thoughtful_history(kept), **change, model="claude-sonnet-5"))


def test_edited_thinking_is_refused():
    with pytest.raises(Refusal, match="exactly as it came"):
        check_request(body(*thoughtful_history()).replace(b'"Hm"', b'"Ah"'))
