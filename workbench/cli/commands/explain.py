"""`stillcart explain`: why a request missed the cache. It needs no running service."""

from pathlib import Path
from typing import Annotated

import typer


def explain(
    first: Annotated[
        Path, typer.Argument(metavar="A.json|LOG.jsonl", help="The earlier call, or a whole log.")
    ],
    second: Annotated[
        Path | None, typer.Argument(metavar="[B.json]", help="The later call.", show_default=False)
    ] = None,
    minimum: Annotated[
        int,
        typer.Option(
            metavar="TOKENS",
            min=0,
            help="The shortest prefix that the model caches.",
            show_default="from the model table",
        ),
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print lines of JSON.")] = False,
) -> None:
    """Say why a Messages request missed the cache, for two calls or a whole log."""
    from assembly_service import explain as core
    from service_kit.errors import StartupError
    from workbench.cli.rendering import explanations
    from workbench.cli.rendering.terminal import json_line

    try:
        if second is None:
            with first.open("rb") as lines:
                calls = core.read_log(lines, str(first))
        else:
            calls = [core.read_call(path.read_bytes(), str(path)) for path in (first, second)]
    except OSError as error:
        raise StartupError(f"Cannot read {error.filename}: {error.strerror}.") from None

    if second is None:
        entries = [
            explanations.Entry(
                call.line, before.line if before else None, core.explain(before, call, minimum)
            )
            for before, call in core.with_predecessors(calls)
        ]
        (explanations.print_log_json if as_json else explanations.print_log)(entries)
    else:
        explanation = core.explain(calls[0], calls[1], minimum)
        (json_line if as_json else explanations.print_pair)(explanation)
