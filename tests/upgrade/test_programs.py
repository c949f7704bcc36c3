"""Programs written against the release, run against today's servers and today's code."""

import re

import pytest

from tests.upgrade.deployment import ROLES, SERVICES
from tests.upgrade.release import NEW, NEW_PYTHON, OLD, OLD_PYTHON, PROGRAMS, SOURCE, run

pytestmark = pytest.mark.timeout(600)


async def test_the_released_client_and_commands_work_with_todays_servers(site):
    await site.run(NEW, "lock")
    await site.start(NEW, *SERVICES)
    assembly, shopping, merchant = map(site.address, ("assembly", *ROLES))

    site.model.planned = "present_answer", {"answer": "Welcome back.", "suggestions": ["Tents"]}
    said = await site.run(OLD_PYTHON, PROGRAMS / "host.py", assembly, shopping, merchant)
    assert said.splitlines()[-3:] == [
        "Welcome back.",
        "ERROR_REASON_NOT_FOUND",
        "CHANGE_STATUS_APPLIED",
    ]
    for python in (OLD_PYTHON, NEW_PYTHON):
        said = await site.run(python, SOURCE / "clients/python/examples/turn.py", shopping)
        assert said.endswith("Done.\nstop_reason: end_turn\n")

    assert "Done." in await site.run(OLD, "chat", "shopping", "-m", "Hi", "--address", shopping)
    assert "17.50" in await site.run(OLD, "changes", "list", "--all", "--address", merchant)
    await site.run(OLD, "verify", "--address", shopping)
    disable = ["disable-tool", "add_to_cart", "--reason", "Wrong totals"]
    await site.run(OLD, "control", *disable, "--address", shopping)
    assert "Wrong totals" in await site.run(NEW, "control", "list", "--address", shopping)


async def test_a_suite_written_for_the_released_test_kit_passes(tmp_path):
    page = (SOURCE / "docs" / "testing.md").read_text()
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(code)
    await run(OLD, "init", folder=tmp_path)

    assert "4 passed" in await run(NEW_PYTHON, "-m", "pytest", "-q", folder=tmp_path)
