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
