"""`stillcart up`: every service in one process."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.model import SIMULATED, model_endpoint
from workbench.cli.options import PORT, SHOPPING_ADDRESS, ConfigFile, Live
from workbench.cli.process import serve_until_stopped


def up(
    config: ConfigFile = None,
    state: Annotated[
        Path, typer.Option(metavar="DIR", help="Where sessions, bundles and the shop are kept.")
    ] = Path(".stillcart"),
    port: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=0,
            max=65532,
            help="Assembly on N, shopping on N+1, the store on N+3. 0 picks free ports.",
        ),
    ] = PORT,
    live: Live = False,
) -> None:
    """Run every service on loopback, with a sample shop, until stopped."""
    serve_until_stopped(_services(config, state, port, live), simulated=not live)


@asynccontextmanager
async def _services(file: Path | None, state: Path, port: int, live: bool) -> AsyncIterator[str]:
    from service_kit.config import load_config

    config = load_config(file)
    async with model_endpoint(live=live) as endpoint:
        from workbench.stack import running_stack

        async with running_stack(config, state=state, endpoint=endpoint, port=port) as stack:
            address = "" if stack.shopping == SHOPPING_ADDRESS else f" --address {stack.shopping}"
            lines = [
                f"assembly  {stack.assembly}",
                f"shopping  {stack.shopping}",
                f"store     {stack.store}",
                "Turns go to the Messages API." if live else SIMULATED,
                f"Stillcart is ready. Try: stillcart chat shopping{address}",
            ]
            yield "\n".join(lines)
