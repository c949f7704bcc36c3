"""`stillcart explain`: why a request missed the cache. It needs no running service."""

import io
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options.common import ConfigFile

_STDIN = Path("-")


def explain(
    first: Annotated[
        Path | None,
        typer.Argument(
            metavar="[A.json|LOG.jsonl]",
            help="The earlier call, or a whole log. With - or a pipe, standard input.",
            show_default=False,
        ),
    ] = None,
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
    fail_on_miss: Annotated[
        bool, typer.Option("--fail-on-miss", help="Exit with 1 if a miss could have been avoided.")
    ] = False,
    config: ConfigFile = None,
) -> None:
    """Say why a Messages request missed the cache and what it cost, for two calls or a log."""
    from assembly_service import explain as core
    from service_kit.config import load_config
    from workbench.cli.rendering import explanations
    from workbench.cli.rendering.terminal import json_line

    if first is None and sys.stdin.isatty():
        raise typer.BadParameter("give a log or two calls, or pipe a log in.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # An excerpt may be in any script.
    first = first or _STDIN
    explainer = core.Explainer(load_config(config).models if config else None, minimum)

    if second is None:
        show = explanations.print_result_json if as_json else explanations.print_result
        for call in core.stream_log(_lines(first), _name(first)):
            show(explainer.add(call))
        summary = explainer.summary()
        (explanations.print_summary_json if as_json else explanations.print_summary)(summary)
        avoidable = summary.avoidable_misses > 0
    else:
        earlier, later = (core.read_call(b"".join(_lines(p)), _name(p)) for p in (first, second))
        explanation, loss = explainer.pair(earlier, later)
        if as_json:
            json_line(explanation)
        else:
            explanations.print_pair(explanation, loss)
        avoidable = bool(explanation.missed and loss and loss.avoidable)
    if fail_on_miss and avoidable:
        raise typer.Exit(1)


def _name(path: Path) -> str:
    return "standard input" if path == _STDIN else str(path)


def _lines(path: Path) -> Iterator[bytes]:
    from service_kit.errors import StartupError

    try:
        with nullcontext(sys.stdin.buffer) if path == _STDIN else path.open("rb") as file:
            yield from file
    except OSError as error:
        raise StartupError(f"Cannot read {_name(path)}: {error.strerror}.") from None
