"""`stillcart bench`: measurements that anyone can repeat."""

from functools import partial
from typing import Annotated

import typer

app = typer.Typer(help="Measure Stillcart on this machine.", no_args_is_help=True)

_GROWTH = 10
_MAX_IMPORT_RATIO = 12


@app.command("import")
def import_(
    variants: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, max=100_000, help="In the small file. The large has ten times that."
        ),
    ] = 10_000,
    runs: Annotated[int, typer.Option(metavar="N", min=1, help="Imports of each file.")] = 3,
) -> None:
    """Time the import of a small catalogue and of one ten times its size."""
    from workbench.bench.imports import measure

    small, large = measure([variants, variants * _GROWTH], runs, partial(typer.echo, err=True))
    typer.echo(f"{'Variants':>9} {'Wall':>9} {'CPU':>9}   (medians of {runs})")
    for timing in (small, large):
        typer.echo(f"{timing.variants:>9,} {timing.wall:>7.2f} s {timing.cpu:>7.2f} s")
    wall, cpu = large.wall / small.wall, large.cpu / small.cpu
    typer.echo(f"{'Ratio':>9} {wall:>9.1f} {cpu:>9.1f}   (target: at most {_MAX_IMPORT_RATIO})")


@app.command()
def cost(
    sessions: Annotated[
        int, typer.Option(metavar="N", min=1, max=10_000, help="Sessions of each profile.")
    ] = 60,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides the traffic.")] = 7,
    model: Annotated[
        str, typer.Option(metavar="ID", help="The model whose prices and rules apply.")
    ] = "claude-sonnet-5",
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=32, help="Processes.")] = 2,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Compare the simulated input cost of caching policies. Fails if any request gets a 400."""
    import msgspec

    from workbench.bench.cost.measurement import measure
    from workbench.bench.cost.summary import summary
    from workbench.bench.cost.traffic import PROFILES

    progress = partial(typer.echo, err=True)
    measured = measure(
        PROFILES, sessions=sessions, seed=seed, model=model, workers=workers, progress=progress
    )
    typer.echo(msgspec.json.encode(measured) if json else "\n".join(summary(measured)))
    if any(run.refused for run in measured.thinking):
        raise typer.Exit(1)
