"""A pytest plugin for a deployment's own suite: `pytest_plugins = ["workbench.testing"]`.

It needs no key and no asyncio plugin. The checks raise their own errors, and a conftest.py may
import them before it names the plugin, hence PYTEST_DONT_REWRITE.
"""

from workbench.testing.checks import (
    assert_builds_are_equal,
    assert_markers_are_in_place,
    assert_non_prompt_settings_change_nothing,
)
from workbench.testing.fixtures import (
    stillcart_config,
    stillcart_deployment,
    stillcart_simulator,
)

__all__ = [
    "assert_builds_are_equal",
    "assert_markers_are_in_place",
    "assert_non_prompt_settings_change_nothing",
    "stillcart_config",
    "stillcart_deployment",
    "stillcart_simulator",
]
