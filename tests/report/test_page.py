"""`stillcart report`, in process, on ledgers whose figures can be checked by hand."""

import html
import os
import re
import sqlite3
import time
from contextlib import closing

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from role_services.storage.ledger import Origin
from role_services.storage.tables import metadata, model_calls, turn_stats
from service_kit.errors import StartupError
from workbench.cli import app
from workbench.report.conversation import MAX_BARS

NOW = time.time()


def call(session="s1", **columns):
    """On claude-sonnet-5, it costs $0.0047 against $0.0222 with no cache."""
    return {
        "at": NOW,
        "ended_at": NOW,
        "role": "shopping",
        "fingerprint": "f1",
        "model": "claude-sonnet-5",
        "static_ttl_s": 300,
        "conversation_ttl_s": 300,
        **vars(Origin.of_turn(session, "r1")),
        "round": 1,
        "input_tokens": 100,
        "output_tokens": 0,
        "cache_read_input_tokens": 10_000,
        "cache_creation_input_tokens": 1000,
        "cache_creation_one_hour_input_tokens": 0,
        "expected_read_tokens": 10_000,
        "miss_cause": "",
        "stop_reason": "end_turn",
        "elapsed_ms": 10,
        "cost_micro_usd": 4700,
        "uncached_cost_micro_usd": 22_200,
    } | columns


def turn(number, **columns):
    row = {"turn": str(number), "at": NOW, "role": "shopping", "fingerprint": "f1", "held": {}}
    return row | {"outcome": "end_turn", "rounds": 1, "elapsed_ms": number} | columns


def ledger(state, calls=(), turns=()):
    state.mkdir(exist_ok=True)
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(state / "sessions.db")), poolclass=sa.NullPool
    )
    with engine.begin() as db:
        metadata.create_all(db, [model_calls, turn_stats])
        for table, rows in ((model_calls, calls), (turn_stats, turns)):
            if rows:
                db.execute(table.insert(), rows)
    return state


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def report(tmp_path):
    def write(*arguments):
        result = invoke("report", "-o", tmp_path / "report.html", *arguments)
        assert result.exit_code == 0, result.output
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    return write


def test_the_page_has_each_bundles_figures_and_leaves_the_database_as_it_was(tmp_path, report):
    missed = call(miss_cause="compacted", expected_read_tokens=12_500)
    turns = [turn(ms, rounds=1 + ms % 2, held={"options": 2}) for ms in range(1, 21)]
    failed = turn(0, rounds=None, elapsed_ms=None, held={"provenance": 1})
    calls = [call(), missed, call("s2", role="merchant", fingerprint="f2")]
    state = ledger(tmp_path / "odd ?#% name", calls, [*turns, failed])
    before = (state / "sessions.db").read_bytes()

    page = words(report("--state", state))

    overall, _, shopping = page.partition("shopping f1")
    assert "90.1% of 33,300 input tokens Cost $0.0141" in overall
    assert "merchant f2" in overall
    assert "Saving $0.0350 78.8% of $0.0444 with no cache" in shopping
    assert "Time per turn 10 ms median; p95 19 ms" in shopping
    assert "Rounds per turn 1.50 mean of 20; at most 2 Failed turns 1" in shopping
    assert re.search(r"compacted \D+ 1 2,500", shopping)
    assert "options 40 provenance 1" in shopping
    assert "simulated" not in page.lower()
    assert (state / "sessions.db").read_bytes() == before


def test_the_chart_draws_the_longest_or_the_chosen_conversation_in_the_period(tmp_path, report):
    old = [call("long", at=NOW - 3 * 86_400 + n) for n in range(MAX_BARS + 1)]
    state = ledger(tmp_path, [*old, call("short", miss_cause="context_moved")])

    longest = report("--state", state)
    assert longest.count('role="img"') == MAX_BARS
    assert f"first {MAX_BARS} of {MAX_BARS + 1} calls" in longest
    assert "▲ context moved" not in longest
    for option in (("--session", "short"), ("--days", 2)):
        page = report("--state", state, *option)
        assert re.findall(r'<rect class="(\w+)" x="(.+?)%" width="(.+?)%"', page) == [
            ("read", "0.0", "90.09"),
            ("written", "90.09", "9.01"),
            ("uncached", "99.1", "0.9"),
        ]
        assert "▲ context moved" in page


def test_unknown_prices_are_not_known_rather_than_zero(tmp_path, report):
    unpriced = call(model="other", cost_micro_usd=None, uncached_cost_micro_usd=None)
    state = ledger(tmp_path, [unpriced, call(role="merchant", fingerprint="f2")])

    overall, _, shopping = words(report("--state", state)).partition("shopping f1")

    assert "Cost not known" in overall.partition("merchant f2")[0]
    assert "Which is cheaper is not known" in shopping
    assert "$" not in shopping


def test_lifetimes_are_priced_only_at_the_prices_that_the_ledger_was_kept_at(tmp_path, report):
    state = ledger(tmp_path, [call(cost_micro_usd=2350)])
    config = tmp_path / "stillcart.toml"
    prices = "input_price = 1\noutput_price = 5\ncache_read_price = 0.1"
    config.write_text(f"[models.claude-sonnet-5]\n{prices}")

    assert "Which is cheaper is not known" in report("--state", state)
    assert "in use were the cheapest" in report("--state", state, "--config", config)


def test_stored_text_stays_text_and_the_page_fetches_nothing(tmp_path, report):
    text = '"><script src=x>'
    row = call(role=text, model=text, fingerprint=text, miss_cause=text)
    page = report("--state", ledger(tmp_path, [row], [turn(1, fingerprint=text, held={text: 1})]))

    assert text in words(page)
    assert not re.search(r'<script|<link|<img|@import|url\([^#]|href="[^#]', page)


def test_what_cannot_be_reported_is_one_clear_message_and_no_file(tmp_path, report):
    old = ledger(tmp_path / "old", [call(at=1)])
    (tmp_path / "blank.db").touch()
    (tmp_path / "text.db").write_text("Not a database. " * 20)
    for arguments, message in [
        (("--state", tmp_path / "missing"), "There is no database at"),
        (("--state", ledger(tmp_path / "empty")), "no model calls yet"),
        (("--state", old, "--days", 1), "Raise --days"),
        (("--state", old, "--session", "other"), "no calls of session other"),
        (("--state", old, "-o", tmp_path / "missing" / "a.html"), "Cannot write"),
        (("--state", old, "-o", old / "sessions.db"), "is the database"),
        (("--database-url", f"sqlite:///{tmp_path}/blank.db"), "has no ledger"),
        (("--database-url", f"sqlite:///{tmp_path}/text.db"), "not a database"),
        (("--database-url", "sessions.db"), "must be sqlite:///FILE or"),
    ]:
        with pytest.raises(StartupError, match=message):
            report(*arguments)

    assert not (tmp_path / "missing").exists()
    assert not (tmp_path / "report.html").exists()
    assert invoke("report", "--state", old, "--database-url", "sqlite:///a").exit_code == 2


def test_the_demos_state_makes_a_report_that_says_it_is_simulated(tmp_path, report, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))  # The demo removes variables.
    state = tmp_path / "state"
    assert invoke("demo", "--state", state).exit_code == 0

    for source in (("--state", state), ("--database-url", f"sqlite:///{state}/sessions.db")):
        page = report(*source)
        headings = re.findall(r"<h[23]>(.+?)</h[23]>", page, re.DOTALL)
        assert [h for h in headings if "simulated" not in h] == ["How lifetimes are compared"]
        assert "approval 1" in words(page)


def test_calls_on_the_fallback_are_counted_priced_and_tagged(tmp_path, report):
    moved = call(at=NOW + 1, fingerprint="f2", on_fallback=True, cost_micro_usd=9400)
    page = report("--state", ledger(tmp_path, [call(on_fallback=False), moved]))

    overall, sibling, current = re.split(r"shopping f\d", words(page))
    assert "On the fallback model $0.0094 1 of 2 calls" in overall
    assert "On the fallback model $0.0094 1 of 1 calls" in sibling
    assert "fallback" not in current
    assert [">fallback<" in bar for bar in page.split('role="img"')[1:]] == [False, True]


def test_a_ledger_from_before_fallback_models_gives_the_same_page_unmigrated(tmp_path, report):
    file = ledger(tmp_path, [call()]) / "sessions.db"
    page = report("--state", tmp_path)
    with closing(sqlite3.connect(file)) as db:
        db.execute("ALTER TABLE model_calls DROP COLUMN on_fallback")
        db.execute("ALTER TABLE model_calls DROP COLUMN variant")
    before = file.read_bytes()

    assert report("--state", tmp_path) == page
    assert file.read_bytes() == before


def test_variants_are_compared_by_name_across_their_bundles_without_warming(tmp_path, report):
    def on(variant, fingerprint, session, **columns):
        return call(session, variant=variant, fingerprint=fingerprint, **columns)

    calls = [
        on("", "own", "before"),
        on("long", "f1", "a"),
        on("long", "f1", "a", **vars(Origin.of_turn("a", "r2"))),
        on("long", "f1", "", purpose="prewarm"),
        on("short", "f2", "b", cost_micro_usd=1000, cache_read_input_tokens=0),
        on("short", "f3", "c", cost_micro_usd=3000, elapsed_ms=30),
    ]
    turns = [turn(10), turn(20, rounds=2), turn(7, fingerprint="f3")]

    page = words(report("--state", ledger(tmp_path, calls, turns)))

    assert (
        "long short 2 bundles Conversations 1 2 Turns 2 2 Model calls 2 2 "
        "Cost per conversation $0.0094 $0.0020 Cost per turn $0.0047 $0.0020 "
        "Read from the cache 90.1% 82.0% Rounds per turn 1.50 1.00 "
        "Time per turn, median / p95 10 / 20 ms 7 / 7 ms"
    ) in page
    assert "shopping/short f2" in page and "shopping own" in page


@pytest.mark.parametrize(
    ("purpose", "said"),
    [("memory", "The static prefix has 649 tokens"), ("turn", "No call read the static prefix")],
)
def test_a_prefix_whose_estimate_is_under_the_minimum_is_not_called_too_short_once_read(
    tmp_path, report, purpose, said
):
    def cached(number, read, **columns):
        tokens = {"cache_read_input_tokens": read, "cache_creation_input_tokens": 649 - read}
        return call(purpose=purpose, turn=str(number), at=NOW + number, **tokens, **columns)

    calls = [cached(0, 0, expected_read_tokens=468, miss_cause="below_minimum"), cached(1, 649)]
    page = words(report("--state", ledger(tmp_path, calls)))

    assert said in page and "too short" not in page.lower()
