"""`stillcart demo`: a conversation through every service, and what it cost."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from workbench.cli.model import model_endpoint
from workbench.cli.options import ConfigFile, Live


def demo(config: ConfigFile = None, live: Live = False) -> None:
    """Play a shopping conversation, and show each call's cache reads, writes and cost."""
    with TemporaryDirectory(prefix="stillcart-demo-") as state:
        asyncio.run(_run(config, Path(state), live))


async def _run(file: Path | None, state: Path, live: bool) -> None:
    from service_kit.config import load_config

    config = load_config(file)
    async with model_endpoint(live=live) as endpoint:
        from workbench.cli.tour import play_shopping
        from workbench.stack import running_stack

        async with running_stack(config, state=state, endpoint=endpoint) as stack:
            await play_shopping(stack.shopping, simulated=not live)
