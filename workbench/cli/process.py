"""The life of a process that serves: its log, its `ready` line and its signals."""

import asyncio
import logging
import signal
from contextlib import AbstractAsyncContextManager

_LOGGERS = ("assembly_service", "reference_store", "role_services", "service_kit", "stillcart")


def serve_until_stopped(
    services: AbstractAsyncContextManager[str], *, simulated: bool = False
) -> None:
    """Prints what `services` yields, and leaves it on SIGINT or SIGTERM, so that it drains."""
    label = " (simulated model)" if simulated else ""
    logging.basicConfig(format=f"%(asctime)s %(levelname)s %(name)s{label}: %(message)s")

    async def serve() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with services as announcement:
            # Only now, so that a failure to start is the one line on stderr.
            for name in _LOGGERS:
                logging.getLogger(name).setLevel(logging.INFO)
            print(announcement, flush=True)
            await stop.wait()

    asyncio.run(serve())
