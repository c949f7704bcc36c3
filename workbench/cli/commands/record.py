"""`stillcart record`: logs any program's Messages calls, and names each miss as it happens."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options.common import PORT, ConfigFile
from workbench.cli.process import Telemetry, serve_until_stopped


def record(
    upstream: Annotated[
        str, typer.Option(metavar="URL", help="Where calls go, such as https://api.anthropic.com.")
    ],
    to: Annotated[Path, typer.Option(metavar="FILE", help="The log, which is appended to.")],
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="On 127.0.0.1. 0 picks a free one.")
    ] = PORT + 20,
    config: ConfigFile = None,
) -> None:
    """Pass an agent's calls on to the Messages API unchanged, log them, and name each miss."""
    serve_until_stopped(_recorder(upstream, to, port, config), Telemetry("record"))


@asynccontextmanager
async def _recorder(address: str, to: Path, port: int, config: Path | None) -> AsyncIterator[str]:
    from assembly_service.explain import Call, Explainer
    from service_kit.config import load_config
    from workbench.cli.rendering import explanations
    from workbench.cli.rendering.terminal import complain
    from workbench.recorder.log_file import open_log
    from workbench.recorder.proxy import passing_through
    from workbench.recorder.recording import Recording
    from workbench.recorder.upstream import Upstream

    upstream, explainer = Upstream(address), Explainer(load_config(config).models)

    def explain(call: Call) -> None:
        explanations.print_result(explainer.add(call))
        sys.stdout.flush()

    with open_log(to) as log, Recording(log, explain, complain) as recording:
        async with passing_through(upstream, port, recording.take) as url:
            yield (
                f"Calls go on to {upstream.origin}, and are logged with their prompts.\n"
                f"It is ready, until Ctrl-C. Set ANTHROPIC_BASE_URL={url}"
            )
    explanations.print_summary(explainer.summary())
    if lost := recording.seen - recording.written:
        complain(f"{lost:,} of {recording.seen:,} calls are not in {to}.")
