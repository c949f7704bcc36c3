"""`stillcart explain`, on two files and on a log."""

import json

import pytest
from typer.testing import CliRunner

from stillcart import StillcartError
from tests.explain.requests import RULES, recorded, request, said, tool
from tests.harness.gateway import without_markers
from workbench.cli import app


@pytest.fixture
def explain(tmp_path):
    def run(*texts, options=()):
        paths = [tmp_path / f"{index}.json" for index in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return CliRunner().invoke(app, ["explain", *map(str, paths), *options])

    return run


@pytest.fixture
def explained(explain):
    """For each call of a log, the line that it was compared with and the cause."""

    def run(records):
        *calls, _ = map(json.loads, explain(log(records), options=["--json"]).stdout.splitlines())
        return [(c["against"], c["finding"]["cause"].removeprefix("CAUSE_").lower()) for c in calls]

    return run


def log(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_two_files_are_compared_however_they_were_saved(explain):
    earlier, later = (request(said(2), f"It is 10:5{n}. {RULES}") for n in (8, 9))
    files = "\ufeff" + json.dumps(earlier, indent=2), json.dumps({"request": later})
    printed = explain(*files).stdout

    assert printed.startswith("Clock. A date or time changed at system[0].text.")
    assert "Earlier: It is 10:58." in printed and "To do:   Append the time" in printed
    assert json.loads(explain(*files, options=["--json"]).stdout)["difference"]["span"] == "system"


def test_interleaved_conversations_are_kept_apart_though_they_open_alike(explained):
    ann, bo = (["Hello", "Hi", *said(3, who)] for who in ("Ann", "Bo"))
    sent = [ann[:1], bo[:1], ann[:3], bo[:3], ann[:5], bo[:5], ["Hello", "[cleared]", *ann[2:]]]
    other_agent = request(["Sales?"], "Report on sales. " * 400, tools=[tool("sales")])

    assert explained(recorded([*map(request, sent), other_agent])) == [
        (None, "first_use"),
        (1, "no_difference"),
        (2, "no_difference"),
        (1, "no_difference"),
        (3, "no_difference"),
        (4, "no_difference"),
        (5, "edited_history"),
        (None, "first_use"),
    ]


def test_a_clock_does_not_hide_which_call_came_before(explained):
    turns = [said(n, who) for n in (1, 2) for who in ("Ann", "Bo")]
    sent = [request(texts, f"It is 10:0{n}. {RULES}") for n, texts in enumerate(turns)]

    assert explained(recorded(sent))[1:] == [(1, "clock"), (1, "clock"), (2, "clock")]


def test_a_conversation_key_and_the_times_outrank_the_order_of_lines(explained):
    sent = [request([text]) for text in ("Ann's notes", "Bo's notes", "A summary")]
    records = [r | {"conversation": key} for r, key in zip(recorded(sent), "aba", strict=True)]

    assert explained(records[::-1])[1:] == [(3, "new_conversation"), (3, "edited_history")]


def test_the_summary_counts_by_cause(explain):
    sent = [request(said(n)) for n in (1, 2, 3)]
    slow = explain(log(recorded(sent, pause=400))).stdout
    stripped = explain(log(recorded(sent, on_the_way=without_markers))).stdout

    assert "Line 3 against line 2: Expired." in slow and "Calls: 3. Misses: 2." in slow
    assert "2  expired (" in slow and "1  first use" in slow
    assert "3  changed on the way (" in stripped and "). Leave the prompt alone." in stripped


def test_a_bad_line_is_named_by_its_number(explain):
    good = {"time": "2026-03-14T10:58:10+01:00", "request": request(said(1))}
    bad = {
        "{": "not valid JSON",
        json.dumps(good | {"time": 1773482290000}): "not in seconds",
        json.dumps(good | {"usage": {"prompt_tokens": 3}}): "input_tokens",
        json.dumps({"body": {}}): "messages",
    }
    for line, reason in bad.items():
        with pytest.raises(StillcartError, match=f"line 3: .*{reason}"):
            raise explain(f"{log([good])}\n{line}").exception
    assert "has no calls" in str(explain("\n").exception)


async def test_a_log_of_stillcarts_own_healthy_traffic_has_no_miss(shop, simulator, explained):
    sessions = [await shop.session() for _ in range(2)]
    for message in ("Hello", "I need a jacket", "What is your return policy?"):
        for session, page in zip(sessions, ("home", "cart"), strict=True):
            await session.say(message, page={"type": page})
    records = [
        {"time": c.at, "request": c.request, "usage": vars(c.usage)} for c in simulator.calls
    ]

    causes = [cause for _, cause in explained(records)]
    assert causes == ["first_use", "new_conversation", *["no_difference"] * (len(records) - 2)]


@pytest.mark.parametrize("arguments", [[], ["-"]])
def test_a_log_is_read_from_standard_input_and_priced(arguments):
    records = recorded([request(said(n), f"It is 10:0{n}. {RULES}") for n in (1, 2)])
    tokens = records[0]["usage"]["cache_creation_input_tokens"]
    result = CliRunner().invoke(app, ["explain", *arguments], input=log(records))

    assert result.exit_code == 0
    assert f"1  clock ({tokens:,} tokens, ${tokens * 2.3e-6:.4f}). Append" in result.stdout


def test_a_price_is_unknown_until_the_config_gives_it(explain, tmp_path):
    sent = [request(said(n), f"It is 10:0{n}. {RULES * 4}", model="ours") for n in (1, 2)]
    config = tmp_path / "prices.toml"
    config.write_text("[models.ours]\ninput_price = 1\noutput_price = 5\ncache_read_price = 0.1\n")

    assert "tokens, price unknown" in explain(log(recorded(sent))).stdout
    assert "tokens, $0.0" in explain(log(recorded(sent)), options=["--config", str(config)]).stdout


def test_only_a_miss_that_could_have_been_avoided_fails_a_build(explain):
    def exit_code(*texts):
        return explain(*texts, options=["--fail-on-miss"]).exit_code

    healthy = [request(said(n)) for n in (1, 2)]
    clock = recorded([request(said(n), f"It is 10:0{n}. {RULES}") for n in (1, 2)])
    short = recorded([request(said(n), "Be brief.") for n in (1, 2)])
    passing = [recorded(healthy), recorded(healthy, pause=7200), short, clock[:1]]

    assert [exit_code(log(records)) for records in passing] == [0] * len(passing)
    assert exit_code(log(clock)) == exit_code(log(recorded(healthy, pause=400))) == 1
    assert exit_code(*map(json.dumps, clock)) == 1
    assert exit_code(*map(json.dumps, recorded(healthy))) == 0


def test_an_excerpt_is_escaped_for_a_terminal_that_cannot_show_it():
    sent = [request(said(n), f"Café, 10:0{n}. {RULES}") for n in (1, 2)]
    result = CliRunner(charset="ascii").invoke(app, ["explain"], input=log(recorded(sent)))

    assert r"Earlier: Caf\xe9, 10:01." in result.stdout
