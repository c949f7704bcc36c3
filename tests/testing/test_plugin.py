import os
import re
import sys
from pathlib import Path

from workbench.releases.starter import write_starter

pytest_plugins = ["pytester"]

MANUAL = Path(__file__).parents[2] / "docs" / "testing.md"
FAULTY_CONFIG = """
import pytest

@pytest.fixture
def stillcart_config():
    return "absent.toml"

def test_it_cannot_start(stillcart_deployment):
    raise AssertionError("It started")
"""


def test_the_manuals_example_passes_under_plain_pytest(pytester, monkeypatch):
    write_starter(pytester.path)
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", MANUAL.read_text(), re.DOTALL):
        (pytester.path / name).write_text(code)
    pytester.makepyfile(test_faulty=FAULTY_CONFIG)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=4, errors=1, warnings=0)
    result.stdout.fnmatch_lines(["*StartupError: Cannot read absent.toml*"])
