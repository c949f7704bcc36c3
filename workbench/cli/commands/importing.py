"""`stillcart import`: a shop's own catalogue and policies, into the reference store."""

from pathlib import Path
from typing import Annotated

import typer

from reference_store.importer.options import DateOrder, DecimalMark, Options
from workbench.cli.catalog import load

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
    load(file, database or (state or _STATE) / "store.db", policies, options)
