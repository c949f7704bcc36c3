import copy

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from role_services.model.reply import TextPiece, ToolUse
from role_services.model.stream import BrokenStream, StreamReader
from role_services.rounds.history import reply_message

OPENING = {
    "input_tokens": 3,
    "cache_read_input_tokens": 900,
    "cache_creation_input_tokens": 70,
    "cache_creation": {"ephemeral_1h_input_tokens": 50},
    "output_tokens": 1,
}


def block(index, start, *deltas):
    return [
        {"type": "content_block_start", "index": index, "content_block": start},
        *({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": index},
    ]


EVENTS = [
    {"type": "message_start", "message": {"id": "msg_1", "usage": OPENING}},
    *block(0, {"type": "text", "text": ""}, {"type": "text_delta", "text": "Hi"}, {"type": "new"}),
    {"type": "an_event_from_the_future"},
    *block(
        1,
        {"type": "tool_use", "id": "t1", "name": "f", "input": {}},
        {"type": "input_json_delta", "partial_json": '{"z": 1.10, '},
        {"type": "input_json_delta", "partial_json": '"a": 123456789012345678901234567890}'},
    ),
    {
        "type": "message_delta",
        "delta": {"stop_reason": "tool_use"},
        "usage": {"input_tokens": 500, "output_tokens": 40, "cache_read_input_tokens": None},
    },
    {"type": "message_stop"},
]


def test_a_reply_is_rebuilt_with_its_input_as_streamed():
    reader = StreamReader()
    pieces = [p for p in map(reader.feed, EVENTS) if isinstance(p, TextPiece | ToolUse)]

    spelled = b'{"z": 1.10, "a": 123456789012345678901234567890}'
    assert pieces == [TextPiece("Hi"), ToolUse("t1", "f", spelled)]
    assert spelled in reply_message(reader.reply())


def test_closing_usage_replaces_the_opening_and_keeps_what_it_lacks():
    reader = StreamReader()
    for event in EVENTS:
        reader.feed(event)

    usage = reader.usage
    assert (usage.input_tokens, usage.output_tokens) == (500, 40)
    assert (usage.cache_read_input_tokens, usage.cache_creation_one_hour_input_tokens) == (900, 50)
    assert reader.reply().prompt_tokens == 973


@pytest.mark.parametrize("length", range(len(EVENTS)))
def test_a_stream_that_ends_anywhere_before_its_end_is_broken(length):
    reader = StreamReader()
    for event in EVENTS[:length]:
        reader.feed(event)
    with pytest.raises(BrokenStream):
        reader.reply()


@st.composite
def damaged_streams(draw):
    events = copy.deepcopy(EVENTS)
    junk = st.sampled_from([None, -1, 2**70, 1.5, "", "text", "\ud83d", [], {}, True])
    for _ in range(draw(st.integers(1, 3))):
        holder, key = events, draw(st.integers(0, len(events) - 1))
        while isinstance(holder[key], dict) and holder[key] and draw(st.integers(0, 4)):
            holder, key = holder[key], draw(st.sampled_from(sorted(holder[key])))
        if draw(st.booleans()):
            del holder[key]
        else:
            holder[key] = draw(junk)
    return events


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(damaged_streams())
def test_a_damaged_stream_is_broken_or_gives_a_message_that_can_be_stored(events):
    reader = StreamReader()
    try:
        for event in events:
            reader.feed(event)
        reply = reader.reply()
    except BrokenStream:
        return
    message = reply_message(reply)
    assert message is None or msgspec.json.decode(message)["content"]
