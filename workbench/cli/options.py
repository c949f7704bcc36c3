"""Options and defaults that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from stillcart import Principal

PORT = 7400
ASSEMBLY_ADDRESS = f"127.0.0.1:{PORT}"
SHOPPING_ADDRESS = f"127.0.0.1:{PORT + 1}"
MERCHANT_ADDRESS = f"127.0.0.1:{PORT + 2}"
STORE_ADDRESS = f"127.0.0.1:{PORT + 3}"

# The customer of the sample shop who has orders.
SAMPLE_CUSTOMER = "customer-1"
SAMPLE_OPERATOR = "operator-1"

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="A stillcart.toml. Without one, the defaults."),
]
Live = Annotated[
    bool,
    typer.Option("--live", help="Call the Messages API with ANTHROPIC_API_KEY, at your cost."),
]
Catalog = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A Shopify or WooCommerce product CSV to load as the shop."),
]


def utf8(value: str | None) -> str | None:
    """A callback for text that is sent to a service."""
    try:
        (value or "").encode()
    except UnicodeEncodeError:
        raise typer.BadParameter("it is not valid UTF-8.") from None
    return value


def parse_principal(value: str) -> "Principal":
    from stillcart import customer, guest, operator

    kinds = {"guest": guest, "customer": customer, "operator": operator}
    kind, _, name = value.partition(":")
    if kind not in kinds or not name:
        raise typer.BadParameter(
            "give guest:ID, customer:ID or operator:ID.", param_hint="--principal"
        )
    return kinds[kind](name)
