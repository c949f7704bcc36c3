import socket
from contextlib import AsyncExitStack

import pytest
from claude_agent_sdk import ClaudeAgentOptions

from runtimes.agent_sdk import sdk_agent
from runtimes.toolbox import Toolboxes
from stillcart import AsyncAgentClient, AsyncAssemblyClient
from tests.harness.shop import ROLES


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The SDK's program inherits this process's network and environment."""
    if [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))]:
        pytest.fail("Run these with `make test-agent-sdk`, which cuts off the network.")
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
async def start_agent(simulator):
    """Returns the agent and its bundle."""
    env = {
        "ANTHROPIC_BASE_URL": simulator.url,
        "ANTHROPIC_API_KEY": simulator.api_key,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }
    async with AsyncExitStack() as stack:

        async def start(shop, role="shopping", **options):
            assembly = await stack.enter_async_context(AsyncAssemblyClient(shop.assembly))
            toolboxes = Toolboxes(role, AsyncAgentClient(await shop.channel(role)), assembly)
            toolbox = await toolboxes.open(ROLES[role])
            return sdk_agent(toolbox, ClaudeAgentOptions(env=env, **options)), toolbox.deployment

        yield start
