"""`stillcart verify`, against the real services."""

import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from role_services import server
from role_services.model.endpoint import ModelEndpoint
from tests.harness.gateway import gateway, without_markers
from tests.harness.replies import DONE, calls
from tests.harness.shop import ANY_PORT, role_factory, running_shop
from workbench.cli import app
from workbench.simulator import Gateway, HttpError, ManualClock, Reply, Simulator, text, tool_use

READS_ONLY = Gateway(late_usage=True, no_cache_writes=True)


@pytest.fixture
async def sim():
    async with Simulator(clock=ManualClock(3500)) as simulator:
        yield simulator


@pytest.fixture
def verify(sim, tmp_path):
    async def run(role="shopping", rewrite=lambda sent: sent, **settings):
        async with (
            gateway(sim.url, rewrite) as url,
            running_shop({role: settings}, SimpleNamespace(clock=sim.clock), tmp_path) as shop,
            server.running(
                role_factory(role, shop.config),
                listen=ANY_PORT,
                assembly=shop.assembly,
                store=shop.store.address,
                database_url=f"sqlite:///{tmp_path}/sessions.db",
                endpoint=ModelEndpoint(sim.api_key, url),
                clock=sim.clock,
            ) as address,
        ):
            arguments = ["verify", "--address", address, "--role", role]
            result = await asyncio.to_thread(CliRunner().invoke, app, arguments)
        with closing(sqlite3.connect(tmp_path / "sessions.db")) as db:
            assert db.execute("SELECT count(*) FROM sessions").fetchone() == (0,)
        return result

    return run


async def test_a_healthy_deployment_passes_while_the_page_moves(verify, sim):
    sim.script(*[DONE] * 3)
    result = await verify(memory_extraction=True)

    assert (result.exit_code, len(sim.calls)) == (0, 3), result.output
    assert result.stdout.count(f"{sim.calls[-1].usage.cache_read_input_tokens:,}") == 2
    assert rb"\"category\"" in sim.calls[-1].body


async def test_the_merchant_passes(verify):
    assert "Verified" in (await verify("merchant")).stdout


async def test_a_context_block_passes_even_if_the_hour_changes(verify, sim):
    def slowly(request):
        sim.clock.advance(120)
        return DONE

    sim.script(DONE, slowly, *[DONE] * 4)
    result = await verify(layout="context_block")

    assert (result.exit_code, len(sim.calls)) == (0, 6), result.output


async def test_a_proxy_that_deletes_markers_is_blamed_and_the_prefix_is_not(verify, sim):
    sim.script(*[DONE] * 3)
    result = await verify(rewrite=without_markers)

    assert (result.exit_code, len(sim.calls)) == (1, 3)
    assert "changed on the way. Markers were sent and nothing was cached" in result.stderr
    assert "prefix" not in result.output and "Verified" not in result.output


@pytest.mark.parametrize("server", [Gateway(), READS_ONLY], ids=["the API", "reads only"])
async def test_a_conversation_that_is_never_cached_fails(verify, sim, server):
    sim.gateway = server
    result = await verify(rolling_conversation_cache=False)

    assert result.exit_code == 1
    assert "The conversation is never cached" in result.stderr


async def test_a_server_that_reports_only_reads_and_only_at_the_end_passes(verify, sim):
    sim.gateway = READS_ONLY
    sim.script(DONE, calls("present_answer", answer="A helper.", suggestions=["Hi"]), DONE)
    result = await verify()

    assert (result.exit_code, len(sim.calls)) == (0, 3), result.output


async def test_a_turn_whose_words_are_all_hidden_fails(verify, sim):
    def hidden(request):
        if "suggestions as buttons" not in str(request["messages"]) or "Goodbye" in str(request):
            return DONE
        return Reply(
            text("One. Two. Three."), tool_use("present_suggestions", {"suggestions": ["A"]})
        )

    sim.script(*[hidden] * 20)
    result = await verify()

    assert result.exit_code == 1
    assert "showed no text" in result.stderr + str(result.exception)


async def test_a_refusal_is_no_answer(verify, sim):
    sim.script(DONE, DONE, Reply(text("No."), stop_reason="refusal"))
    result = await verify()

    assert result.exit_code == 1
    assert "Turn 3 showed no answer: the model refused it" in result.stderr


async def test_a_failed_turn_verifies_nothing(verify, sim):
    sim.script(HttpError(400, "No."))

    assert "A turn failed, so nothing was verified" in str((await verify()).exception)
