"""`stillcart simulate`: the simulator as an endpoint, to rehearse `--live` and `serve` on."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Annotated

import typer

from workbench.cli.model import SIMULATED
from workbench.cli.options.common import SIMULATOR_PORT
from workbench.cli.process import Telemetry, serve_until_stopped


def simulate(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="On 127.0.0.1. 0 picks a free one.")
    ] = SIMULATOR_PORT,
) -> None:
    """Serve a simulated Messages API on loopback, to try --live or serve without a key."""
    serve_until_stopped(_simulator(port), Telemetry("simulate"), simulated=True)


@asynccontextmanager
async def _simulator(port: int) -> AsyncIterator[str]:
    from service_kit.errors import StartupError
    from workbench.simulator import Simulator

    async with AsyncExitStack() as stack:
        try:
            api = await stack.enter_async_context(Simulator(port=port, keep_calls=0))
        except OSError as error:
            raise StartupError(f"Cannot listen on 127.0.0.1:{port}: {error.strerror}.") from None
        yield (
            f"{SIMULATED}\n"
            f"It is ready. Set ANTHROPIC_BASE_URL={api.url} ANTHROPIC_API_KEY={api.api_key}"
        )
