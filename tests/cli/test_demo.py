"""`stillcart demo`, whole. The simulator plays the live API too, on loopback."""

import re

from tests.cli.commands import run
from workbench.simulator import Simulator

CALL = re.compile(r"^ *\d+ +([\d,]+) +[\d,]+ +[\d,]+ +[\d,]+ +\$[\d.]+ *$", re.MULTILINE)


async def test_the_demo_reads_from_cache_and_pays_no_heed_to_anthropic_variables():
    async with Simulator() as bystander:
        outcome = await run(
            "demo",
            ANTHROPIC_API_KEY=bystander.api_key,
            ANTHROPIC_BASE_URL=bystander.url,
            ANTHROPIC_AUTH_TOKEN="dummy-token",
            ANTHROPIC_LOG="debug",
        )

    assert (outcome.status, outcome.err, bystander.calls) == (0, "", [])
    _, search, add, terms, sales, stage, apply, again = outcome.out.split("\n> ")
    assert "USD" in search and "not a model.) Here is what I found." in search
    assert "Cart" in add
    assert all("per call (simulated)" in turn for turn in (search, add, terms))
    for conversation in (search + add + terms + again, sales + stage + apply):
        reads = [int(read.replace(",", "")) for read in CALL.findall(conversation)]
        assert len(reads) >= 3
        assert reads[0] == 0
        assert reads == sorted(set(reads))
    assert "not a model.) Revenue: " in sales
    assert "held by the approval gate" in apply
    assert re.search(r"\+ price: (\S+ USD)", stage)[1] in again.partition("Tokens")[0]
    assert re.search(r"Cost \(simulated\): .* with no cache \(-\d+%\)", again)


async def test_the_demo_fails_if_a_step_does_not_happen(tmp_path):
    config = tmp_path / "stillcart.toml"
    config.write_text("[merchant]\nmax_price_delta_pct = 1\n")

    assert "no price change was staged" in (await run("demo", "--config", config)).complaint()


async def test_live_without_a_key_says_what_to_set():
    async with Simulator() as api:
        outcome = await run("demo", "--live", ANTHROPIC_BASE_URL=api.url)

    assert "ANTHROPIC_API_KEY" in outcome.complaint()
    assert outcome.out == ""


async def test_live_with_a_rejected_key_says_what_to_set():
    async with Simulator() as api:
        outcome = await run(
            "demo", "--live", ANTHROPIC_BASE_URL=api.url, ANTHROPIC_API_KEY="wrong-dummy-key"
        )

    assert "ANTHROPIC_API_KEY" in outcome.complaint()
    assert "wrong-dummy-key" not in outcome.out + outcome.err


async def test_a_bad_config_in_the_folder_is_one_line_that_names_the_key(tmp_path, monkeypatch):
    (tmp_path / "stillcart.toml").write_text('[shopping]\nbrand_nmae = "Shop"\n')
    monkeypatch.chdir(tmp_path)

    assert "brand_nmae" in (await run("demo")).complaint()
