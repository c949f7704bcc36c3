import pytest

from tests.simulator.requests import SYSTEM, TOOL, assistant, body, call, marked, result, user
from workbench.simulator import CacheRules, Engine, Reply, prompt_blocks, text, web_search

HELLO = user(marked(text("Hello")))
STATIC = {"tools": [marked(TOOL)], "system": [marked(SYSTEM)]}


def read(engine, request, **options):
    return engine.send(request, **options).usage.cache_read_input_tokens


def written(request):
    return Engine().send(request).usage.cache_creation_input_tokens


@pytest.mark.parametrize(("ttl", "life"), [("5m", 300), ("1h", 3600)])
def test_a_read_refreshes_an_entry_and_silence_expires_it(ttl, life):
    engine, request = Engine(), body(user(marked(text("Hello"), ttl)))
    times = [0, life - 1, 2 * life - 2, 3 * life - 2]
    assert [read(engine, request, at=at) > 0 for at in times] == [False, True, True, False]


def test_an_hour_marker_does_not_upgrade_a_five_minute_entry():
    engine, hour = Engine(), body(user(marked(text("Hello"), "1h")))
    engine.send(body(HELLO))
    assert [read(engine, hour, at=at) > 0 for at in (10, 400)] == [True, False]


def test_writes_are_split_at_the_last_hour_marker():
    usage = Engine().send(body(HELLO, system=[marked(SYSTEM, "1h")])).usage
    assert usage.ephemeral_1h_input_tokens == written(body(user("Hi"), **STATIC))
    assert usage.ephemeral_5m_input_tokens + usage.ephemeral_1h_input_tokens == written(body(HELLO))


@pytest.mark.parametrize("model", ["claude-haiku-4-5-20251001", "claude-unknown"])
def test_a_prefix_below_the_minimum_writes_nothing(model):
    assert written(body(HELLO, model=model)) == 0 < written(body(HELLO))


@pytest.mark.parametrize(("added", "hit"), [(19, True), (20, False)])
def test_a_read_looks_back_over_twenty_positions(added, hit):
    engine = Engine()
    engine.send(body(HELLO))
    longer = body(user("Hello", *["more"] * (added - 1), marked(text("last"))))
    assert (read(engine, longer) > 0) == hit


@pytest.mark.parametrize("bedrock", [False, True])
def test_runs_of_calls_and_results_are_one_position_except_on_bedrock(bedrock):
    engine, ids = Engine(CacheRules(lookback_counts_every_block=bedrock)), "abcdefghijkl"
    engine.send(body(HELLO))
    round = assistant(*map(call, ids)), user(*map(result, ids), marked(text("So?")))
    assert (read(engine, body(user("Hello"), *round)) == 0) == bedrock


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"max_tokens": 5, "tool_choice": {"type": "auto"}}, "messages"),
        ({"tool_choice": {"type": "none"}}, "system"),
        ({"thinking": {"type": "adaptive"}}, "system"),
        ({"output_config": {"effort": "low"}}, "system"),
        ({"speed": "fast"}, "tools"),
        ({"tools": [marked(TOOL), {"type": "web_search_20250305", "name": "web_search"}]}, "tools"),
        ({"system": [marked(text("Other"))]}, "tools"),
        ({"tools": [marked(TOOL | {"name": "see"})]}, "nothing"),
        ({"model": "claude-opus-5-5"}, "nothing"),
    ],
)
def test_a_change_loses_its_span_and_those_after_it(change, kept):
    sizes = {
        "nothing": 0,
        "tools": written(body(user("Hi"), tools=[marked(TOOL)])),
        "system": written(body(user("Hi"), **STATIC)),
        "messages": written(body(HELLO)),
    }
    engine = Engine()
    engine.send(body(HELLO, **STATIC))
    assert read(engine, body(HELLO, **STATIC | change)) == sizes[kept]


def test_betas_count_as_a_set():
    engine = Engine()
    sets = ["a,b", "b, a", "a"]
    reads = [read(engine, body(HELLO), headers={"anthropic-beta": betas}) > 0 for betas in sets]
    assert reads == [False, True, False]


def test_none_can_be_made_to_share_entries_with_auto():
    engine = Engine(CacheRules(none_shares_with_auto=True))
    engine.send(body(HELLO))
    assert read(engine, body(HELLO, tool_choice={"type": "none"})) == written(body(HELLO))


def test_spelling_is_not_part_of_the_prompt_but_key_order_in_arguments_is():
    plain = body({"role": "user", "content": "Hello"}, user("again"))
    assert prompt_blocks(plain) == prompt_blocks(body(user(marked(text("Hello")), "again")))
    ab, ba = (
        body(HELLO, assistant(call("c", **input)), user(result("c")))
        for input in ({"a": 1, "b": 2}, {"b": 2, "a": 1})
    )
    assert prompt_blocks(ab) != prompt_blocks(ba)


def test_a_warm_up_with_a_top_level_marker_fills_the_cache_and_says_nothing():
    engine = Engine()
    warm = body(user("Hello"), max_tokens=0, cache_control={"type": "ephemeral"})
    assert engine.send(warm, Reply(text("Hi"))).content == []
    assert read(engine, body(HELLO)) == written(body(HELLO))


def test_the_server_caches_its_own_tool_result():
    engine = Engine()
    first = engine.send(body(HELLO), Reply(web_search("tents", ["Tents"]), text("Found.")))
    after = body(user("Hello"), assistant(*first.content), user(marked(text("Thanks"))))
    assert read(engine, after) == first.usage.cache_creation_input_tokens > written(body(HELLO))


@pytest.mark.parametrize(
    ("messages", "change", "reason"),
    [
        ([HELLO, assistant("Hi"), user("More")], {}, None),
        ([user("Other")], {}, "messages_changed"),
        ([HELLO], {"system": "Other"}, "system_changed"),
        ([HELLO], {"tools": []}, "tools_changed"),
        ([HELLO], {"model": "claude-opus-5"}, "model_changed"),
        ([HELLO], {"tool_choice": {"type": "none"}}, "unavailable"),
        ([HELLO], {"diagnostics": {"previous_message_id": "x"}}, "previous_message_not_found"),
    ],
)
def test_diagnostics_name_what_changed(messages, change, reason):
    engine = Engine()
    first = engine.send(body(HELLO, diagnostics={"previous_message_id": None}))
    asked = {"diagnostics": {"previous_message_id": first.id}}
    found = engine.send(body(*messages, **asked | change)).diagnostics
    assert (found and found["cache_miss_reason"]["type"]) == reason
