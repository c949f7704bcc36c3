"""`stillcart control`, and the client's calls on a person, against the real services."""

import asyncio

import pytest
from typer.testing import CliRunner

from role_services.model.endpoint import ModelEndpoint
from stillcart import AgentClient, AsyncAgentClient, ErrorReason, StillcartError, customer, guest
from tests.harness.shop import configured
from workbench.cli import app
from workbench.stack import running_stack


@pytest.fixture
async def address(simulator, tmp_path):
    endpoint = ModelEndpoint(simulator.api_key, simulator.url)
    async with running_stack(configured({}), state=tmp_path, endpoint=endpoint) as stack:
        yield stack.shopping


async def test_an_operator_disables_a_tool_pauses_and_undoes_both(address):
    async def control(*words):
        arguments = ["control", *words, "--address", address, "--principal", "operator:on-call"]
        return await asyncio.to_thread(CliRunner().invoke, app, arguments)

    async with AsyncAgentClient(address) as agent:
        session = await agent.start_session(guest("g"))
        assert (await control("disable-tool", "get_cart")).exit_code == 2
        disabled = await control("disable-tool", "get_cart", "--reason", "Wrong totals")
        await control("pause-sessions", "--reason", "Bots")
        assert disabled.output.startswith("In force: disable-tool get_cart\n")
        assert (await session.call_tool("get_cart")).result.gate == "disabled"
        with pytest.raises(StillcartError) as paused:
            await agent.start_session(guest("h"))
        assert paused.value.reason == ErrorReason.ERROR_REASON_PAUSED

        await control("enable-tool", "get_cart", "--reason", "Mended")
        await control("resume-sessions", "--reason", "Gone")
        assert (await session.call_tool("get_cart")).result.gate == ""
        assert (await agent.start_session(guest("h"))).id
    listed = (await control("list")).output
    assert (listed.count("Lifted: "), "by on-call: Wrong totals" in listed) == (2, True)


async def test_both_clients_claim_list_and_erase(address):
    person = customer("c")

    def blocking():
        with AgentClient(address) as agent:
            claimed = agent.start_session(guest("a"), quota_key="k").claim(person)
            assert list(claimed.run_turn("Hello", quota_key="k"))[-1].HasField("turn_complete")
            assert [session.id for session in agent.list_sessions(person)] == [claimed.id]
            assert agent.erase_principal(guest("nobody")).sessions_erased == 0

    await asyncio.to_thread(blocking)
    async with AsyncAgentClient(address) as agent:
        await (await agent.start_session(guest("b"))).claim(person)
        assert len([session async for session in agent.list_sessions(person, page_size=1)]) == 2
        assert (await agent.erase_principal(person)).sessions_erased == 2
