"""`stillcart report LOG`, on logs of calls that the simulator's cache answered."""

import json
import re
from pathlib import Path

import pytest

from assembly_service.assembling.request import assemble
from assembly_service.explain import Explainer, read_log
from assembly_service.server import load_served_bundles
from service_kit.config import load_config
from stillcart import StillcartError
from stillcart.assembly.v1 import assembly_pb2 as pb
from tests.explain.requests import RULES, recorded, request, said, tool
from tests.report.test_page import words
from workbench.report.log import MOST_AGENTS

LOG, CONFIG = Path("calls.jsonl"), Path("stillcart.toml")
NOON = 1_790_000_000


@pytest.fixture
def page_of(stillcart):
    def report(records, *arguments):
        LOG.write_text("".join(json.dumps(record) + "\n" for record in records))
        stillcart("report", LOG, *arguments)
        return Path("report.html").read_text(encoding="utf-8")

    return report


def timed(requests, **options):
    records = recorded(requests, **options)
    return [each | {"time": NOON + each["time"], "elapsed_ms": 900} for each in records]


def own_loop(short, role=""):
    """Three conversations of two turns on `control`, and one of three on `short`."""
    Path("long.md").write_text(RULES * 2)
    Path("short.md").write_text(RULES)
    CONFIG.write_text(
        f'agents = []\n[roles.support]\ntext = "long.md"\n{role}\n'
        f"[roles.support.variants.short]\nweight = 20\n{short}"
    )
    served = {each.bundle.variant: each for each in load_served_bundles(load_config(CONFIG)).all()}
    requests = []
    for who, variant, turns in [*((who, "control", 2) for who in "ABC"), ("D", "short", 3)]:
        for turn in range(1, turns + 1):
            messages = request(said(turn, who), marked=())["messages"]
            asked = pb.AssembleRequest(messages=[json.dumps(each).encode() for each in messages])
            if role:
                asked.context.sections.add(name="plan", json=b'"gold"')
            requests.append(json.loads(assemble(served[variant], asked).body))
    return timed(requests)


def test_causes_are_priced_as_explain_prices_them_and_nobodys_words_are_shown(page_of):
    clocked = [request(said(n), f"It is 10:0{n}:00. {RULES}") for n in range(1, 5)]
    once = [
        request([f"{n} {RULES}"], "Sum it up.", tools=[], model="claude-sonnet-5-5")
        for n in range(5)
    ]
    page = words(page_of(timed([*clocked, *once])))

    explainer = Explainer()
    for call in read_log(LOG.read_bytes().splitlines(), "log"):
        explainer.add(call)
    clock, unread = (each for each in explainer.summary().causes if each.advice)
    rows = [
        f"{name} {each.advice} {each.calls} {each.tokens:,} ${each.micro_usd / 1e6:.4f}"
        for name, each in (("clock", clock), ("written and never read", unread))
    ]
    assert " ".join(rows) in page and clock.micro_usd > unread.micro_usd > 0
    assert page.count("▲ clock") == 3 and "Time per call 900 ms" in page
    assert "Agent 2" in page and "Agent 3" not in page and "Ann" not in page


@pytest.mark.parametrize(
    ("short", "role"),
    [
        ('text = "short.md"', ""),
        ('text = "short.md"', 'layout = "context_block"'),
        ('thinking_effort = "high"', ""),
        ('static_ttl = "1h"', ""),
    ],
)
def test_a_logs_requests_are_recognised_as_variants(page_of, stillcart, short, role):
    records = own_loop(short, role)
    stillcart("lock")
    for source in (("--config", CONFIG), ("--bundles", "bundles")):
        page = words(page_of(records, *source))
        assert "control short Conversations 3 1 Turns 6 3 Model calls 6 3" in page
        assert "Time per turn, median / p95 900 / 900 ms" in page and "Lifetimes" in page


def test_variants_that_cannot_be_told_apart_are_not_compared(page_of):
    page = words(page_of(own_loop(""), "--config", CONFIG))
    assert "Variants of" not in page and "Agent 1" in page


def test_what_a_log_lacks_is_left_off_the_page(page_of):
    requests = [request(said(n), f"It is 10:0{n}:00. {RULES}") for n in (1, 2)]
    bare = words(page_of(requests))
    assert "2 of the log's 2 calls failed or have no usage" in bare and "clock" in bare
    assert "Read from the cache" not in bare
    untimed = words(page_of([each | {"time": None} for each in recorded(requests)]))
    assert "Read from the cache" in untimed and not re.search("1970|Time per|Lifetimes", untimed)


def test_a_logs_text_stays_text_and_its_sections_are_bounded(page_of):
    text = '"><script src=x>'
    requests = [request(["Hi"], "Hi", tools=[tool(f"t{n}")]) for n in range(MOST_AGENTS + 2)]
    page = page_of(
        [each | {"request": each["request"] | {"model": text}} for each in timed(requests)]
    )
    assert text in words(page) and "<script" not in page
    assert len(re.findall("<h2>(Agent|Other agents)", page)) == MOST_AGENTS + 1


def test_a_log_that_cannot_be_reported_is_one_clear_message_and_is_left_whole(page_of, stillcart):
    page_of(recorded([request(said(1))]))
    before = LOG.read_bytes()
    assert "Cannot read missing" in stillcart("report", "missing", status=1)
    assert "is the log" in stillcart("report", LOG, "-o", LOG, status=1)
    assert "Raise --days" in stillcart("report", LOG, "--days", 1, status=1)
    stillcart("report", LOG, "--state", ".", status=2)
    stillcart("report", "--bundles", ".", status=2)
    assert LOG.read_bytes() == before
    with pytest.raises(StillcartError, match="line 1"):
        page_of([[]])
