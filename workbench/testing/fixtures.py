"""Servers for plain, blocking tests. Each runs on an event loop in a thread of its own.

The servers are imported by the fixtures that start them, so other tests do not wait for that.
"""

import os
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import pytest
from anyio.from_thread import start_blocking_portal

from service_kit.config import Config
from workbench.testing.checks import as_config

if TYPE_CHECKING:
    from workbench.simulator import Simulator
    from workbench.stack import Stack

_T = TypeVar("_T")


@pytest.fixture
def stillcart_config(pytestconfig: pytest.Config) -> Config | Path:
    """stillcart.toml in pytest's root folder. Override it to give another path, or a Config."""
    return pytestconfig.rootpath / "stillcart.toml"


@pytest.fixture
def stillcart_simulator(monkeypatch: pytest.MonkeyPatch) -> Iterator["Simulator"]:
    """A Messages API on loopback, with an empty cache and a clock that moves when told to.

    For the length of the test, no ANTHROPIC_* variable is set and no proxy applies to loopback.
    """
    from workbench.simulator import ManualClock, Simulator

    for name in [name for name in os.environ if name.startswith("ANTHROPIC_")]:
        monkeypatch.delenv(name)
    listed = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    monkeypatch.setenv("no_proxy", ",".join(filter(None, [listed, "127.0.0.1"])))
    with _in_background(Simulator(clock=ManualClock())) as simulator:
        yield simulator


@pytest.fixture
def stillcart_deployment(
    stillcart_config: Config | Path,
    stillcart_simulator: "Simulator",
    tmp_path_factory: pytest.TempPathFactory,
) -> Iterator["Stack"]:
    """The address of every service, running your configuration on a fresh sample shop."""
    from role_services.model.endpoint import ModelEndpoint
    from workbench.stack import running_stack

    services = running_stack(
        as_config(stillcart_config),
        state=tmp_path_factory.mktemp("stillcart"),
        endpoint=ModelEndpoint(stillcart_simulator.api_key, stillcart_simulator.url),
        clock=stillcart_simulator.clock,
    )
    with _in_background(services) as stack:
        yield stack


@contextmanager
def _in_background(server: AbstractAsyncContextManager[_T]) -> Iterator[_T]:
    """What the server raises as it starts or stops is raised in the caller's thread."""
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(server) as running:
        yield running
