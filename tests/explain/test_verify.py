"""`stillcart verify`, against the real services."""

import asyncio
import os
import sqlite3
from contextlib import closing
from types import SimpleNamespace
from unittest import mock

import pytest
from typer.testing import CliRunner

from assembly_service.server import running
from role_services import server
from role_services.model.endpoint import ModelEndpoint
from service_kit.config import load_config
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


@pytest.fixture
def verify_declared(sim, tmp_path):
    async def run(*more, role="desk", settings="", words=2000, rewrite=None, key=sim.api_key):
        (tmp_path / "desk.md").write_text("You answer tickets. " * (words // 3))
        (tmp_path / "tools.yaml").write_text(
            "- {name: close_ticket, description: Close it., input_schema: {type: object}}"
        )
        config = tmp_path / "stillcart.toml"
        config.write_text(f'[roles.desk]\ntext = "desk.md"\ntools = "tools.yaml"\n{settings}')
        async with (
            gateway(sim.url, rewrite) as url,
            running(load_config(config), listen=ANY_PORT) as address,
        ):
            variables = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": key}
            arguments = ["verify", "--address", address, "--role", role, *more]
            with mock.patch.dict(os.environ, variables, clear=True):
                return await asyncio.to_thread(CliRunner().invoke, app, arguments)

    return run


@pytest.mark.parametrize("layout", ["append_only", "context_block"])
async def test_a_declared_role_passes_and_its_tools_are_not_run(verify_declared, sim, layout):
    sim.script(DONE, calls("close_ticket"), DONE, DONE)
    result = await verify_declared(settings=f'layout = "{layout}"')

    assert (result.exit_code, len(sim.calls)) == (0, 4), (result.output, result.exception)
    assert result.stdout.startswith("This spends money: up to 9 calls of claude-")
    assert "the tool was not run" in sim.calls[2].request["messages"][-1]["content"][0]["content"]


@pytest.mark.parametrize(
    ("planted", "cause"),
    [
        ({"rewrite": without_markers}, "changed on the way. Markers were sent and nothing was"),
        ({"words": 3, "settings": 'model = "claude-haiku-4-5"'}, "below minimum."),
        ({"settings": "rolling_conversation_cache = false"}, "The conversation is never cached"),
    ],
)
async def test_a_declared_role_that_misses_fails_with_the_cause(
    verify_declared, sim, planted, cause
):
    sim.script(*[DONE] * 3)
    result = await verify_declared(**planted)

    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize(("weight", "exit_code"), [(20, 1), (0, 0)])
async def test_each_variant_that_gets_conversations_is_checked(
    verify_declared, sim, tmp_path, weight, exit_code
):
    (tmp_path / "brief.md").write_text("Be brief.")
    sim.script(*[DONE] * 9)
    result = await verify_declared(
        settings=f"""
        variants.brief = {{ weight = {weight}, text = "brief.md", model = "claude-haiku-4-5" }}
        variants.long = {{ weight = {100 - weight} }}
        """
    )

    bundles = 3 if weight else 2
    assert (result.exit_code, len(sim.calls)) == (exit_code, 3 * bundles), result.output
    assert f"up to {9 * bundles} calls" in result.stdout and "desk/long" in result.stdout
    assert ("desk/brief: Turn 2 read 0" in result.stderr) == bool(weight)
    assert ("Verified" in result.stdout) != bool(weight)


async def test_a_declared_role_that_only_calls_tools_is_stopped_and_fails(verify_declared, sim):
    sim.script(*[lambda request: calls("close_ticket")] * 20)
    result = await verify_declared()

    assert (result.exit_code, len(sim.calls)) == (1, 9)
    assert "Turn 1 showed no text" in result.stderr


async def test_a_declared_roles_failed_call_verifies_nothing(verify_declared, sim):
    result = await verify_declared(key="another-key")

    assert "Turn 1 failed, so nothing was verified" in str(result.exception)
    assert "ANTHROPIC_API_KEY" in str(result.exception)


async def test_nothing_is_spent_on_an_unknown_role_without_a_key_or_with_a_principal(
    verify_declared, sim
):
    assert "dsek" in str((await verify_declared(role="dsek")).exception)
    assert "set ANTHROPIC_API_KEY" in str((await verify_declared(key="")).exception)
    assert (await verify_declared("--principal", "guest:a")).exit_code == 2
    assert not sim.calls
