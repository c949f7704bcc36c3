"""Every scenario, through every client."""

import pytest
import pytest_asyncio

from stillcart import ErrorReason
from tests.contract.drivers import LANGUAGES, running_driver
from tests.contract.runner import play
from tests.contract.scenario import load_scenarios
from tests.contract.stage import running_stage

SCENARIOS = load_scenarios()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def stage(tmp_path_factory):
    async with running_stage(tmp_path_factory.mktemp("stage")) as running:
        yield running


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=LANGUAGES)
async def driver(request):
    async with running_driver(request.param) as running:
        yield running


@pytest.mark.asyncio(loop_scope="module")
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.name)
async def test_the_client_keeps_the_contract(stage, driver, scenario):
    await play(scenario, stage, driver)


def test_every_error_reason_has_a_scenario():
    expected = [step.expect for scenario in SCENARIOS for step in scenario.steps]
    statuses = {f"ERROR_REASON_{each.error.reason}" for each in expected if each.error}
    events = [response for each in expected for response in each.responses]
    endings = {event["error"]["reason"] for event in events if "error" in event}

    assert set(ErrorReason.keys()) - statuses - endings == set()
