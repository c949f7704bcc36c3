"""`stillcart token`: a bearer token for one caller."""

from pathlib import Path
from typing import Annotated

import typer

from service_kit.scopes import TokenScope
from workbench.cli.options.common import utf8
from workbench.cli.options.security import file_option


def token(
    name: Annotated[str, typer.Argument(callback=utf8, help="The caller, as logs will name it.")],
    scope: Annotated[
        list[TokenScope], typer.Option(help="What it may call. Repeat it for several.")
    ],
    tokens_file: Annotated[
        Path, file_option("TOKENS_FILE", "The servers' tokens file, made if it is missing.")
    ] = Path("tokens.toml"),
) -> None:
    """Make a bearer token. It is printed once; the tokens file gets only its digest."""
    from service_kit.tokens import add_token

    print(add_token(tokens_file, name, scope))
    typer.echo(f"Added {name} to {tokens_file}. Servers read it when they start.", err=True)
