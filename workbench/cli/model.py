"""The Messages API that `demo` and `up` talk to: the real one only when asked for."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from role_services.model.endpoint import ModelEndpoint

SIMULATED = "A simulator stands in for Claude: replies follow rules, and all figures are simulated."


@asynccontextmanager
async def model_endpoint(*, live: bool) -> AsyncIterator["ModelEndpoint"]:
    """Enter this before importing the services: the SDK reads some variables as it loads."""
    if not live:
        for name in [name for name in os.environ if name.startswith("ANTHROPIC_")]:
            del os.environ[name]

    from role_services.model.endpoint import ModelEndpoint

    if live:
        yield ModelEndpoint.from_environment()
        return

    from workbench.simulator import Simulator

    async with Simulator(keep_calls=0) as simulator:
        yield ModelEndpoint(simulator.api_key, simulator.url)
