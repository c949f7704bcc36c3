import anthropic
import pytest

from workbench.simulator import ManualClock, Simulator


@pytest.fixture
async def sim():
    async with Simulator(clock=ManualClock()) as sim:
        yield sim


@pytest.fixture
async def api(sim):
    async with anthropic.AsyncAnthropic(
        base_url=sim.url, api_key=sim.api_key, max_retries=0
    ) as sdk:
        yield sdk.messages


@pytest.fixture(params=["plain", "streamed"])
def ask(request, api):
    """Sends a request in each of the two ways, and gives the SDK's message."""

    async def streamed(**fields):
        async with api.stream(**fields) as stream:
            return await stream.get_final_message()

    return api.create if request.param == "plain" else streamed
