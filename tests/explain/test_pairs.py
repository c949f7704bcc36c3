"""ExplainMiss, through a real server, on faults that are planted in another program's requests."""

import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assembly_service.server import running
from service_kit.config import Config
from service_kit.enums import word
from stillcart import AssemblyClient, AsyncAssemblyClient, ErrorReason, StillcartError
from stillcart.assembly.v1.explain_pb2 import Cause, RecordedCall
from tests.explain.requests import MARK, RULES, encoded, recorded, request, said, tool
from tests.harness.gateway import without_markers

TWO, THREE = said(2), said(3)
SYSTEM, TEXT = "system[0].text", "messages[1].content[0].text"
THOUGHT = [{"type": "thinking", "thinking": "", "signature": "s"}, {"type": "text", "text": "Ok"}]


def before_and_after(**later):
    return request(TWO), request(THREE, **later)


def systems(earlier, later):
    return request(TWO, earlier + RULES), request(THREE, later + RULES)


def both(**fields):
    return request(TWO, **fields), request(THREE, **fields)


def replies(earlier, later):
    return request(["Hi", earlier, "Go on"]), request(["Hi", later, "Go on", "Yes", "More"])


def schema(**changed):
    return before_and_after(tools=[tool("find"), tool("lend", **changed)])


PLANTED = [
    ("clock", SYSTEM, systems("It is 2026-03-14T10:58:10Z. ", "It is 2026-03-14T10:58:40Z. ")),
    ("clock", SYSTEM, systems("Today is Monday, March 9. ", "Today is Tuesday, March 10. ")),
    ("clock", SYSTEM, systems("now=1773482290 ", "now=1773482320 ")),
    ("id", SYSTEM, systems("Trace 9f8a7b6c5d4e. ", "Trace 1a2b3c4d5e6f. ")),
    ("id", SYSTEM, systems("request_id: 41 ", "request_id: 42 ")),
    ("prompt_variant", SYSTEM, systems("Be warm. ", "Be curt. ")),
    ("prompt_variant", SYSTEM, systems("At 10:30 lend 5. ", "At 10:30 lend 6. ")),
    ("key_order", "tools[1].input_schema.required", schema(required=["shelf", "author"])),
    (
        "key_order",
        "tools[1].input_schema.properties",
        schema(properties={"shelf": {"enum": ["b", "a"]}, "author": {"type": "string"}}),
    ),
    ("key_order", TEXT, replies('{"a":1,"b":2}', '{"b":2,"a":1}')),
    ("tools_vary", "tools[1].input_schema.required", schema(required=["shelf"])),
    ("tools_vary", "tools[1]", before_and_after(tools=[tool("find")])),
    ("tools_vary", "tools[2]", before_and_after(tools=[*map(tool, ["find", "lend", "fine"])])),
    ("tool_order", "tools[0]", before_and_after(tools=[tool("lend"), tool("find")])),
    ("model", "model", before_and_after(model="claude-opus-5")),
    ("tool_choice", "tool_choice", before_and_after(tool_choice={"type": "tool", "name": "find"})),
    ("thinking", "thinking", before_and_after(thinking={"type": "adaptive"})),
    ("thinking", "messages[1].content[0]", replies(THOUGHT, "Ok")),
    ("edited_history", TEXT, replies("A long answer", "[cleared]")),
    ("edited_history", "messages[0].content[0].text", (request(TWO), request(THREE[2:]))),
    ("lookback", "", (request(TWO), request(said(12)))),
    ("no_difference", "", (request(TWO), request(said(11)))),
    ("no_difference", "", (request(TWO), request(said(12), marked=(2, -1)))),
    ("missing_marker", "", before_and_after(marked=())),
    ("missing_marker", "", both(marked=())),
    ("missing_marker", "", tuple(map(without_markers, both()))),
    ("stored_marker", "", (request(TWO, marked=(0, 2)), request(THREE, marked=(0, 2, 4)))),
    ("no_difference", "", both(marked=(-3, -1))),
    ("below_minimum", "", both(model="claude-haiku-4-5")),
    ("new_conversation", "messages[0].content[0].text", (request(TWO), request(said(1, "Bo")))),
]


@pytest.fixture
async def address():
    async with running(Config(), listen="127.0.0.1:0") as bound:
        yield bound


@pytest.fixture
async def client(address):
    async with AsyncAssemblyClient(address) as opened:
        yield opened


def bare(*requests):
    return [RecordedCall(request=encoded(sent)) for sent in requests]


def measured(records, timed=True):
    counters = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    return [
        RecordedCall(
            request=encoded(record["request"]),
            time={"seconds": record["time"]} if timed else None,
            usage={name: record["usage"][name] for name in counters},
        )
        for record in records
    ]


def cause(explanation):
    return word(Cause, explanation.finding.cause)


async def test_each_planted_fault_is_named_with_and_without_usage(client):
    for row, (named, path, requests) in enumerate(PLANTED):
        for calls in (bare(*requests), measured(recorded(requests))):
            found = await client.explain_miss(*calls)
            assert (cause(found), found.difference.path) == (named, path), (row, found)
            assert found.missed == bool(found.finding.advice)
            assert found.missed == (named not in ("no_difference", "new_conversation"))


async def test_time_and_usage_tell_apart_what_the_requests_cannot(client):
    def stamped(sent):
        return sent | {"system": [{"type": "text", "text": RULES + str(sent["messages"])} | MARK]}

    hourly = both(system=RULES)
    for sent in hourly:
        for block in (sent["system"][0], sent["messages"][-1]["content"][0]):
            block["cache_control"] = {"type": "ephemeral", "ttl": "1h"}
    cases = [
        ("expired", measured(recorded(both(), pause=301))),
        ("no_difference", measured(recorded(both(), pause=299))),
        ("no_difference", measured(recorded(hourly, pause=301))),
        ("expired", measured(recorded([request(TWO), request(said(1, "Bo"))], pause=301))),
        ("undecided", measured(recorded(both(), pause=301), timed=False)),
        ("changed_on_the_way", measured(recorded(both(), on_the_way=stamped))),
        ("below_minimum", measured(recorded(both(model="claude-of-another-day")))),
        ("concurrent", measured(recorded([request(TWO)]) * 2)),
    ]
    assert [cause(await client.explain_miss(*calls)) for _, calls in cases] == [n for n, _ in cases]


async def test_deleted_markers_are_blamed_on_the_way_and_not_on_the_prefix(client):
    found = await client.explain_miss(*measured(recorded(both(), on_the_way=without_markers)))

    assert (cause(found), list(found.also)) == ("changed_on_the_way", [])
    assert "Markers were sent and nothing was cached" in found.finding.detail
    assert not found.HasField("difference")


async def test_a_fifth_marker_outranks_a_difference_and_a_minimum_can_be_given(client):
    piled = await client.explain_miss(*bare(request(TWO), request(THREE, "Hm", (0, 1, 2, 4))))
    short = await client.explain_miss(*bare(*both()), min_cacheable_tokens=9000)

    assert (cause(piled), piled.also[0].cause) == ("stored_marker", Cause.CAUSE_PROMPT_VARIANT)
    assert (cause(short), "9,000" in short.finding.detail) == ("below_minimum", True)


async def test_spellings_that_the_api_does_not_tell_apart_are_no_difference(client):
    listed = request([*TWO, "Mind the time"], tool_choice={"type": "auto"})
    listed["messages"][-1]["role"] = "system"
    strings = listed | MARK | {"system": RULES, "tool_choice": None, "max_tokens": 5}
    strings["messages"] = [
        {"content": message["content"][0]["text"], "role": message["role"]}
        for message in listed["messages"]
    ]
    found = await client.explain_miss(*bare(strings, listed))

    assert (cause(found), found.HasField("difference")) == ("no_difference", False)


async def test_an_excerpt_is_short_and_has_no_control_characters(client):
    found = await client.explain_miss(*bare(*systems("\x1b[2J\u202e" * 999, "\U000e0041" * 999)))

    for excerpt in (found.difference.earlier, found.difference.later):
        assert excerpt.isprintable() and len(excerpt) <= 200
    assert found.difference.earlier.startswith(r"\x1b[2J\u202e")


NAMES = st.sampled_from(
    ["type", "text", "content", "cache_control", "ttl", "name", "source", "required", "tool_result"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | NAMES | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=4,
)
BLOCKS = st.lists(st.dictionaries(NAMES, JSON, max_size=3), max_size=2)
BODIES = st.one_of(
    st.builds(lambda blocks: request(["Hi", blocks], marked=()), BLOCKS),
    st.builds(
        lambda key, value: request(TWO) | {key: value},
        st.sampled_from(["tools", "system", "messages", "tool_choice", "cache_control", "model"]),
        BLOCKS | JSON,
    ),
).map(encoded)
BROKEN = [b"", b"\xff", b"[" * 9999, b'{"messages":[],"tools":[{"a":1e999}]}', b'{"messages":[]}']
CALLS = st.builds(
    RecordedCall,
    request=st.one_of(BODIES, BODIES, BODIES, st.sampled_from(BROKEN)),
    time=st.sampled_from([None, {"seconds": 1}, {"seconds": -(2**63), "nanos": -1}]),
    usage=st.sampled_from([None, {}, {"cache_read_input_tokens": 2**32 - 1}, {"summed": True}]),
)


async def test_malformed_input_is_explained_or_refused_and_never_internal(address):
    outcomes = set()

    @settings(derandomize=True, database=None, deadline=None, max_examples=50)
    @given(CALLS, CALLS)
    def check(earlier, later):
        try:
            outcomes.add(bool(blocking.explain_miss(earlier, later).finding.detail))
        except StillcartError as error:
            assert error.reason == ErrorReason.ERROR_REASON_INVALID_REQUEST, error
            outcomes.add(error.message.partition(":")[0])

    with AssemblyClient(address) as blocking:
        await asyncio.to_thread(check)
    assert outcomes == {True, "earlier.request", "later.request"}
