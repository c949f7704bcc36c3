"""The explainer, on logs whose usage comes from the simulator's cache."""

import gc
import weakref

import pytest

from assembly_service.explain import Explainer, read_call, stream_log
from service_kit.config import ModelDescription
from service_kit.enums import word
from stillcart.assembly.v1.explain_pb2 import Cause
from tests.explain.requests import MARK, RULES, encoded, recorded, request, said, tool
from tests.harness.gateway import without_markers
from workbench.bench import explaining

DOCUMENT = "The tenant shall keep the premises in good repair. " * 200
QUESTIONS = ["Who pays?", "When does it end?", "May I sublet?", "Are pets allowed?"]


def explained(records, **options):
    """Takes the records as they come, as a recorder does."""
    explainer = Explainer(**options)
    calls = (read_call(encoded(record), "a call", n) for n, record in enumerate(records, 1))
    return [explainer.add(call) for call in calls], explainer.summary()


def misses(records):
    return [word(Cause, result.miss.cause) for result in explained(records)[0] if result.miss]


def text(words):
    return {"type": "text", "text": words}


def talk(turns=3, **fields):
    return [request(said(n), **fields) for n in range(1, turns + 1)]


def clocked(**fields):
    return [request(said(n), f"It is 10:0{n}. {RULES}", **fields) for n in (1, 2, 3)]


def cached(record):
    return sum(record["usage"][f"cache_{kind}_input_tokens"] for kind in ("read", "creation"))


def test_a_miss_costs_what_was_paid_beyond_reading_its_tokens():
    records = recorded(clocked())
    (first, second, third), summary = explained(records)

    assert (first.miss, {first.conversation, third.conversation}) == (None, {"#1"})
    assert second.miss.tokens == cached(records[0]) and second.prefix != third.prefix
    assert second.miss.micro_usd == round(second.miss.tokens * (2.50 - 0.20))
    assert summary.causes[0].micro_usd == second.miss.micro_usd + third.miss.micro_usd


def test_an_hours_write_costs_more_and_a_price_comes_from_the_config_or_is_unknown():
    records = recorded(clocked(model="ours"))
    for record in records:
        written = record["usage"]["cache_creation_input_tokens"] = 5000
        record["usage"]["cache_creation"] = {"ephemeral_1h_input_tokens": written}
    ours = ModelDescription(input_price=10, output_price=50, cache_read_price=1)

    assert explained(records)[0][1].miss.micro_usd is None
    assert explained(records, models={"ours": ours})[0][1].miss.micro_usd == 5000 * (20 - 1)


def test_the_dearest_cause_comes_first_though_another_is_commoner():
    large = [request(said(n, "Bo"), f"Run 1a2b{n}. {DOCUMENT * 3}", tools=[]) for n in (1, 2)]
    causes = explained(recorded([*clocked(), *large]))[1].causes

    assert [(word(Cause, c.cause), c.calls) for c in causes[:2]] == [("id", 1), ("clock", 2)]


@pytest.mark.parametrize(
    ("blocks", "advice"),
    [
        (lambda asked: [text(DOCUMENT), text(asked)], "Put a marker on messages[0].content[0],"),
        (lambda asked: [text(DOCUMENT + asked)], "Split messages[0].content[0] where"),
    ],
)
def test_a_document_that_is_written_again_with_each_question_is_named(blocks, advice):
    results, summary = explained(recorded([request([blocks(asked)]) for asked in QUESTIONS]))

    assert (summary.causes[0].cause, summary.avoidable_misses) == (Cause.CAUSE_UNREAD_WRITE, 3)
    assert results[1].miss.advice.startswith(advice)
    assert results[1].miss.tokens == pytest.approx(len(DOCUMENT) / 4, rel=0.2)


def test_two_ways_of_wasting_a_write_each_get_their_advice_once():
    apart = [request([[text(DOCUMENT), text(asked)]]) for asked in QUESTIONS]
    joined = [request([DOCUMENT.upper() + asked]) for asked in QUESTIONS]
    advice = explained(recorded([*apart, *joined]))[1].causes[0].advice

    assert (advice.count("Put a marker on"), advice.count("Split messages[0]")) == (1, 1)


def test_no_more_is_said_to_be_written_again_than_was_written():
    records = recorded([request([[text(DOCUMENT), text(asked)]]) for asked in QUESTIONS[:2]])
    records[1]["usage"]["input_tokens"] += 300
    miss = explained(records)[0][1].miss

    assert miss.tokens == records[1]["usage"]["cache_creation_input_tokens"]


def test_writes_that_no_call_could_read_are_a_finding_unless_conversations_go_on():
    lone = [request([f"{asked} {DOCUMENT}"]) for asked in QUESTIONS]
    sequel = request([f"{QUESTIONS[0]} {DOCUMENT}", "You do.", "Why?"])
    summary = explained(recorded(lone))[1]

    assert (summary.causes[0].cause, summary.misses) == (Cause.CAUSE_UNREAD_WRITE, 0)
    assert summary.causes[0].advice.endswith("the last one on system[0].")
    assert summary.causes[0].micro_usd == pytest.approx(summary.causes[0].tokens * 0.5, abs=4)
    assert not any(total.advice for total in explained(recorded([*lone, sequel]))[1].causes)


def interleaved(*agents):
    return recorded([sent for turn in zip(*agents, strict=True) for sent in turn], pause=5)


def retried(**failure):
    first, second, third = recorded(talk())
    return [
        {"time": 0, "request": first["request"]} | failure,
        first,
        {"time": 20, "request": second["request"]} | failure,
        second,
        third,
    ]


def summed(**fields):
    records = recorded(talk(tools=[{"type": "code_execution_20260120", "name": "code_execution"}]))
    opening = records[1]["usage"]
    records[1] |= {"usage": {name: 3 * n for name, n in opening.items()}}
    return [records[0], records[1] | dict.fromkeys(fields, opening), records[2]]


def parallel():
    cold = [recorded([request(said(1, who))])[0] for who in ("Ann", "Bo", "Cy")]
    return [r | {"time": at, "elapsed_ms": 9000} for r, at in zip(cold, (4, 0, 8), strict=True)]


def warmed():
    turns = [request(said(n, who)) for n in (1, 2, 3, 4) for who in ("Annabel Lee", "Bo")]
    return recorded(turns)[5:]


HEALTHY = {
    "agents with much the same text": lambda: interleaved(
        *(talk(system=f"You are {name}. {RULES}") for name in ("Ann", "Bo", "Cy"))
    ),
    "agents with other tools or models": lambda: interleaved(
        talk(), talk(tools=[tool("fine")]), talk(model="claude-opus-5")
    ),
    "many agents with the same tools": lambda: interleaved(
        *(talk(system=f"{name} " * 2000) for name in ("ab", "cd", "ef", "gh", "ij", "kl"))
    ),
    "many agents with one preamble and tools of their own": lambda: interleaved(
        *(
            talk(system=f"{RULES} You are {name}.", tools=[tool(name)])
            for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
        )
    ),
    "agents in one named conversation": lambda: [
        record | {"conversation": "c"} for record in interleaved(talk(), talk(system=DOCUMENT))
    ],
    "a failed call and its retry": lambda: retried(status=529, error={"type": "overloaded_error"}),
    "a retry in a log without statuses": retried,
    "a refused request that cannot be read": lambda: [{"request": "{", "status": 400}],
    "code execution": summed,
    "code execution with its opening usage": lambda: summed(opening_usage=True),
    "short unmarked calls": lambda: recorded(map(without_markers, talk(system="Be brief."))),
    "questions about other orders": lambda: recorded(
        [request([f"Where is order {order}?"]) for order in ("9f8a7b6c5d4e", "1a2b3c4d5e6f")]
    ),
    "parallel cold calls": parallel,
    "a cache warmed before the log": warmed,
    "a marked document": lambda: recorded(
        [request([[text(DOCUMENT) | MARK, text(asked)]]) for asked in QUESTIONS]
    ),
}


@pytest.mark.parametrize("log", HEALTHY)
def test_healthy_traffic_raises_no_alarm(log):
    assert misses(HEALTHY[log]()) == []


def test_a_system_text_for_each_person_is_not_taken_for_many_agents():
    names = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
    sent = [request(said(1, name), f"You serve {name}. {RULES}") for name in names]

    assert misses(recorded(sent)) == ["prompt_variant"] * 2


@pytest.mark.parametrize("joined", [False, True])
def test_context_that_is_dropped_from_the_newest_message_is_a_miss(joined):
    def with_context(texts):
        last = [text(texts[-1]), text("The page is the cart, with a tent in it.")]
        return request([*texts[:-1], " ".join(b["text"] for b in last) if joined else last])

    assert misses(recorded([with_context(said(n)) for n in (1, 2, 3)])) == ["edited_history"] * 2


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ("[3fa9c]", "[b07e1]", "id"),
        ("[3fa9c]", "[31207]", "id"),
        ("tag 48213", "tag 90377", "id"),
        ("Lend 12000", "Lend 15000", "prompt_variant"),
        ("It is faded", "It is added", "prompt_variant"),
    ],
)
def test_a_short_hex_tag_is_an_id_and_a_number_or_a_word_is_not(before, after, cause):
    sent = [request(said(n), f"{tag} {RULES}") for n, tag in ((1, before), (2, after))]

    assert misses(recorded(sent)) == [cause]


def test_an_id_ahead_of_a_shared_document_is_a_miss():
    sent = [request([[text(f"Trace {tag}"), text(DOCUMENT)]]) for tag in ("3fa9c", "b07e1")]
    miss = explained(recorded(sent))[0][1].miss

    assert miss.cause == Cause.CAUSE_ID
    assert miss.tokens == pytest.approx(len(DOCUMENT) / 4, rel=0.2)


def test_a_changed_beta_header_is_named():
    first, second = recorded(talk(2))
    second |= {"betas": ["new-2026"], "usage": first["usage"]}

    assert misses([first, second]) == ["setting"]


def test_calls_that_were_logged_as_they_ended_are_put_in_order_of_their_start():
    lines = [encoded({"at": at, "request": request(said(1))}) for at in (5, 3, 9)]

    assert [call.line for call in stream_log(lines, "a log")] == [2, 1, 3]


def test_old_calls_are_let_go_when_there_is_no_more_room():
    explainer, held = Explainer(memory=100_000), []
    for number in range(100):
        call = read_call(encoded(request([f"Question {number}"])), "a call")
        explainer.add(call)
        held.append(weakref.ref(call))
    gc.collect()

    assert 1 < sum(call() is not None for call in held) < 10


def test_the_benchmark_finds_the_misses_that_it_plants():
    assert explaining.run(calls=600, seed=7).misses > 0
