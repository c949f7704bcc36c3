"""`stillcart import`: a shop's own catalogue and policies, into the reference store."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from reference_store.importer.options import DateOrder, DecimalMark, Options
from reference_store.importer.report import Progress
from workbench.cli.terminal import open_console, plain

if TYPE_CHECKING:
    from reference_store.importer.job import Outcome

_STATE = Path(".stillcart")


def import_(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A Shopify or WooCommerce product CSV, or a folder of policies."
        ),
    ],
    state: Annotated[
        Path | None,
        typer.Option(metavar="DIR", show_default=str(_STATE), help="The state folder of `up`."),
    ] = None,
    database: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The store's file, instead of --state.")
    ] = None,
    policies: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of Markdown files.")
    ] = None,
    currency: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Of the prices. Otherwise as last imported, or USD."),
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="The shop's name.")] = None,
    checkout_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where a shopper is sent to pay.")
    ] = None,
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help="Of the files, such as cp1252.")
    ] = Options.encoding,
    decimal: Annotated[
        DecimalMark | None, typer.Option(help="The decimal mark, for numbers such as 1.234.")
    ] = None,
    dates: Annotated[
        DateOrder | None, typer.Option(help="The order in dates such as 01/02/2026.")
    ] = None,
    timezone: Annotated[
        str, typer.Option(metavar="ZONE", help="Of sale dates, such as Europe/Berlin.")
    ] = Options.timezone,
) -> None:
    """Load a product export or a folder of policies into the reference store."""
    if state and database:
        raise typer.BadParameter("Give --state or --database, not both.")
    options = Options(
        name=name,
        currency=currency,
        checkout_url=checkout_url,
        encoding=encoding,
        decimal=decimal,
        dates=dates,
        timezone=timezone,
    )
    _load(file, database or (state or _STATE) / "store.db", policies, options)


def load_catalog(
    file: Path, database: Path, *, policies: Path | None = None, currency: str | None = None
) -> None:
    """Imports `file`, with progress on stderr and the closing report on stdout. It blocks.

    What the store last imported is not imported again, which would undo approved changes.

    Raises:
        StartupError: A file or the database cannot be used. Nothing was changed.
    """
    from reference_store.importer import job

    options = Options(currency=currency)
    catalog, terms = job.outstanding(database, catalog=file, policies=policies, options=options)
    if catalog:
        _load(catalog, database, policies, options)
        return
    say(
        f"Skipped {file}: the store last imported this same file, and keeps the changes approved "
        "since. `stillcart import` loads it afresh."
    )
    if terms:
        _load(terms, database, None, options)


def _load(file: Path, database: Path, policies: Path | None, options: Options) -> None:
    from reference_store.importer import job
    from service_kit.errors import StartupError

    if file.is_dir() and policies:
        raise StartupError(f"{file} is a folder, and so is --policies. Give policies only once.")
    catalog, policies = (None, file) if file.is_dir() else (file, policies)
    with _progress() as progress:
        report = job.run(
            database, catalog=catalog, policies=policies, options=options, progress=progress
        )
    say(*_lines(report, database))


def say(*lines: str) -> None:
    """Writes unwrapped lines. A character that the terminal cannot show is escaped, not fatal."""
    console = open_console()
    for line in lines:
        shown = line.encode(console.encoding, "backslashreplace").decode(console.encoding)
        console.print(plain(shown), soft_wrap=True)


@contextmanager
def _progress() -> Iterator[Progress]:
    """A bar on a terminal, and elsewhere one line for each stage."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    bar = progress.Progress(console=console, transient=True, disable=not console.is_terminal)
    tasks: dict[str, progress.TaskID] = {}

    def show(stage: str, done: int, size: int | None) -> None:
        if stage not in tasks:
            for task in tasks.values():
                bar.update(task, visible=False)
            tasks[stage] = bar.add_task(stage, total=size)
            if bar.disable:
                console.print(f"{stage}...")
        bar.update(tasks[stage], completed=done)

    with bar:
        yield show


def _lines(report: "Outcome", database: Path) -> Iterator[str]:
    if catalog := report.catalog:
        yield (
            f"Imported {_some(len(catalog.products), 'product')} with "
            f"{_some(catalog.variants, 'variant')} from "
            f"{_some(catalog.rows, f'{catalog.format} row')}, priced in {report.currency}."
        )
        yield f"  Unpublished, kept as drafts: {catalog.drafts:,}"
        yield f"  Rows with only an image: {catalog.image_rows:,}"
        yield f"  Rows skipped: {len(catalog.skipped):,}"
        yield from (f"    line {each.line}: {each.text}" for each in catalog.skipped)
        if catalog.notes:
            yield f"  Rows imported with a change: {len(catalog.notes):,}"
            yield from (f"    line {each.line}: {each.text}" for each in catalog.notes)
    if report.documents:
        yield f"Imported {_some(report.documents, 'policy file')}."
        yield from (f"  Skipped {name}: It has no text." for name in report.empty_documents)
    if report.replaced_sample:
        yield "The sample shop was removed."
    if report.replaced_changes:
        yield (
            f"This import replaced {_some(report.replaced_changes, 'approved change')}. "
            "Stage and approve again whatever should still hold."
        )
    yield (
        f"{database} now holds {_some(report.products, 'product')} and "
        f"{_some(report.passages, 'policy passage')}."
    )


def _some(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
