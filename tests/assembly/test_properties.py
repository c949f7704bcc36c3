from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from assembly_service.assembling.compaction import compact
from assembly_service.assembling.fencing import fence_content
from assembly_service.assembling.recent import RecentHistories
from assembly_service.assembling.request import assemble
from assembly_service.server import load_served_bundles
from service_kit.config import Config
from service_kit.history.messages import read_history
from stillcart.assembly.v1 import assembly_pb2 as pb
from stillcart.errors import StillcartError
from tests.assembly import histories as h
from workbench.simulator import check_request

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
layouts = st.sampled_from(["append_only", "context_block"])
words = st.text(max_size=8)
values = st.recursive(
    st.none() | st.integers() | words,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)


@cache
def deployment(layout):
    config = Config.model_validate({"shopping": {"layout": layout}})
    return load_served_bundles(config).find("shopping", "")


@st.composite
def histories(draw):
    def said():
        marked = {"type": "text", "text": "a", **h.MARKER}
        return draw(st.lists(words | st.just(marked), max_size=2))

    messages = [h.user("Hi", *said())]
    for round in range(draw(st.integers(0, 4))):
        ids = [f"t{round}_{n}" for n in range(draw(st.sampled_from([0, 1, 2, 12])))]
        thought = [h.THINKING] * draw(st.integers(0, 1))
        if draw(st.booleans()):
            messages.append(h.assistant({**h.SEARCH, "id": f"s{round}"}))
            thought.insert(0, {**h.FOUND, "tool_use_id": f"s{round}"})
        arguments, outcome = draw(values), draw(words) * 99
        calls = [h.call(id, "add_to_cart", cache_control=arguments) for id in ids]
        messages.append(h.assistant(*thought, *said(), *calls))
        messages += [h.user(h.result(id, outcome)) for id in ids]
        if not ids or draw(st.booleans()):
            messages.append(h.user("And?", *said()))
    return messages + [h.assistant(h.SEARCH)] * draw(st.integers(0, 1))


@seeded
@given(layouts, histories(), values, st.booleans(), st.sampled_from([1, 2]), st.booleans())
def test_any_valid_history_becomes_a_request_that_the_simulator_accepts(
    layout, messages, cart, grounded, tool_choice, compacted
):
    served = deployment(layout)
    if compacted:
        messages = h.edited(messages, compact(served, pb.CompactRequest(messages=messages)).edit)
    read = {"tool": "get_cart", "input_json": b"{}", "result": "empty"}
    fields = {
        "context": h.context("10:00:00", events=[cart], cart=cart),
        "grounding": read if grounded else None,
        "round": {"tool_choice": tool_choice},
    }
    first = assemble(served, h.request(*messages, **fields))
    check_request(first.body)
    again = assemble(served, h.request(*h.edited(messages, first.edit), **fields))
    assert (again.body, again.edit) == (first.body, pb.HistoryEdit())


@seeded
@given(layouts, histories(), st.data())
def test_damaged_input_is_refused_in_words_or_else_is_fit_to_send(layout, messages, data):
    served, index = deployment(layout), data.draw(st.integers(0, len(messages) - 1))
    target = messages[index]
    at = data.draw(st.integers(0, len(target)))
    patch = data.draw(st.binary(max_size=2) | st.sampled_from([b"x", b"\\ud800", b'","type":"']))
    damaged = target[:at] + patch + target[at + data.draw(st.integers(0, 3)) :]
    messages[index : index + 1] = data.draw(st.sampled_from([[damaged], [], [target, target]]))
    for attempt in (
        lambda: check_request(assemble(served, h.request(*messages)).body),
        lambda: compact(served, pb.CompactRequest(messages=messages)),
        lambda: assemble(served, h.request(h.user("Hi"), context={"events": [damaged]})),
        lambda: fence_content(served, pb.FenceRequest(json=damaged)),
    ):
        try:
            attempt()
        except StillcartError as error:
            assert error.code.name == "INVALID_ARGUMENT"


@seeded
@given(layouts, histories(), histories(), st.data())
def test_what_a_replica_has_read_before_changes_no_answer(layout, messages, other, data):
    def answer(history, *read):
        try:
            return assemble(deployment(layout), h.request(*history), *read)
        except StillcartError as error:
            return error.message

    start = [h.user("Hi"), h.assistant("Hello")] * 4
    messages, recent = start + messages, RecentHistories()
    cleaned = [message.json for message in read_history(messages)]
    cut = data.draw(st.integers(0, len(messages)))
    for history in (messages[:cut], messages, cleaned, messages, messages[:cut] + other):
        assert answer(history, recent.read) == answer(history)
