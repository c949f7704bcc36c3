"""`stillcart report`: the ledger as one HTML page."""

import time
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options.common import utf8
from workbench.state import is_simulated


def report(
    state: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder of `up` or `demo`. By default .stillcart."),
    ] = None,
    database_url: Annotated[
        str | None,
        typer.Option(metavar="URL", callback=utf8, help="The agents' database, in its place."),
    ] = None,
    days: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=36_500, help="Only the last N days.")
    ] = None,
    session: Annotated[
        str | None,
        typer.Option(metavar="ID", callback=utf8, help="The one to draw. By default the longest."),
    ] = None,
    config: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A stillcart.toml that gives a model's prices."),
    ] = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write the page.")
    ] = Path("report.html"),
) -> None:
    """Write one HTML page: what the cache saved, why it missed, and which lifetimes would pay."""
    if state is not None and database_url is not None:
        raise typer.BadParameter("give it or --database-url, not both.", param_hint="--state")
    from sqlalchemy import URL

    from role_services.storage.engines import parse_url
    from service_kit.config import load_config
    from service_kit.errors import StartupError
    from workbench.report.database import reading, sqlite_file
    from workbench.report.page import gather, render

    if database_url is None:
        url = URL.create("sqlite", database=str((state or Path(".stillcart")) / "sessions.db"))
    else:
        url = parse_url(database_url)
    file = sqlite_file(url)
    described = load_config(config).models
    with reading(url) as db:
        since = time.time() - days * 86_400 if days else 0
        found = gather(db, since=since, session_id=session, described=described)
    simulated = file is not None and is_simulated(file.parent)
    try:
        if file is not None and output.exists() and output.samefile(file):
            raise StartupError(f"{output} is the database. Choose another --output.")
        output.write_text(render(found, simulated=simulated), encoding="utf-8")
    except OSError as error:
        raise StartupError(
            f"Cannot write {output}: {error.strerror}. Choose another --output."
        ) from None
    label = " (simulated)" if simulated else ""
    print(f"Wrote {typer.format_filename(output)}. Model calls{label}: {found.total.calls:,}.")
