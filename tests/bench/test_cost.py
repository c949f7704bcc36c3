import json
from dataclasses import replace
from itertools import pairwise

import pytest
from typer.testing import CliRunner

from service_kit.errors import StartupError
from workbench.bench.cost import playback, policies, traffic
from workbench.bench.cost.billing import replay
from workbench.bench.cost.playback import OffScriptError, Setup, running_player
from workbench.bench.cost.traffic import Exchange, Profile, draw_session
from workbench.cli import app
from workbench.simulator import Reply, prompt_blocks, text, tool_use
from workbench.simulator.signatures import sign

TINY = Profile("tiny", 4, 400)
SEED = 67  # A search, a grounded turn in the same context, a cart change, then an expiry.
SESSION = draw_session(TINY, 0, SEED)


async def play(setup, session=SESSION):
    async with running_player(setup, [session]) as player:
        return await player.play(session)


def test_a_tiny_run_orders_the_policies_as_the_cache_rules_demand(monkeypatch):
    monkeypatch.setattr(traffic, "PROFILES", [TINY])
    result = CliRunner().invoke(app, f"bench cost --sessions 1 --seed {SEED} --workers 1 --json")

    assert result.exit_code == 0, result.output
    measured = json.loads(result.stdout)
    cost = measured["usd_per_session"]["tiny"]
    assert 0 < cost["limit"] < cost["append_only_5m"] < cost["frameworks_5m"] < cost["no_caching"]
    assert cost["limit"] < cost["append_only_1h"] < cost["frameworks_1h"]
    assert cost["append_only_5m"] < cost["context_block"] < cost["automatic"]
    assert [run["refused"] for run in measured["thinking"]] == [0, 0]
    assert all(run["requests"] >= TINY.turns for run in measured["thinking"])


def test_a_400_from_which_the_service_recovers_is_counted_and_fails_the_command(monkeypatch):
    foreign = {"type": "thinking", "thinking": "Hm.", "signature": sign("Hm.", [])}
    monkeypatch.setattr(playback, "_THOUGHT", foreign)
    monkeypatch.setattr(traffic, "PROFILES", [replace(TINY, turns=1)])
    result = CliRunner().invoke(app, f"bench cost --sessions 1 --seed {SEED} --workers 1")

    assert result.exit_code == 1
    assert result.stdout.startswith("Simulated input cost")
    assert result.stdout.count("1 of 3 requests got a 400") == 2


async def test_a_replay_with_longer_markers_is_billed_as_a_real_one_hour_deployment():
    five_minutes = await play(Setup("claude-sonnet-5", "append_only"))
    one_hour = await play(Setup("claude-sonnet-5", "append_only", lifetime="1h"))

    replayed = replay(policies.for_an_hour(policies.as_sent(five_minutes)), warm=False)

    assert replayed == [replace(call.usage, output_tokens=0) for call in one_hour]


@pytest.mark.parametrize("model", ["claude-sonnet-5", "claude-sonnet-5-5"])
async def test_the_frameworks_baseline_only_appends_and_lets_the_model_ground(model):
    calls = await play(Setup(model, "context_block"))
    requests = policies.frameworks(policies.as_sent(calls))

    exchanges = [turn.exchange for turn in SESSION.turns]
    assert len(requests) == sum(len(e.replies) + bool(e.grounding) for e in exchanges)
    contexts = [call.request["system"][1]["text"] for call in calls]
    changes = [now for before, now in pairwise([None, *contexts]) if now != before]
    texts = [block.data.get("text") for block in prompt_blocks(requests[-1].body)]
    assert [said for said in texts if said in contexts] == changes
    assert 1 < len(changes) < TINY.turns
    usages = replay(policies.without_pauses(requests))
    cached = [usage.prompt_tokens - usage.input_tokens for usage in usages]
    assert [usage.cache_read_input_tokens for usage in usages[1:]] == cached[:-1]
    assert usages[0].cache_read_input_tokens > 0


async def test_a_turn_that_the_services_do_not_play_as_drawn_stops_the_run():
    unseen = Reply(tool_use("add_to_cart", {"product_id": "unseen"}))
    turn = replace(SESSION.turns[0], exchange=Exchange("Add it.", (unseen, Reply(text("No.")))))

    with pytest.raises(OffScriptError, match="add_to_cart failed"):
        await play(Setup("claude-sonnet-5", "append_only"), replace(SESSION, turns=(turn,)))


def test_a_model_without_prices_is_refused_before_anything_runs():
    error = CliRunner().invoke(app, "bench cost --model nameless").exception

    assert isinstance(error, StartupError)
    assert "no prices for the model 'nameless'" in str(error)
