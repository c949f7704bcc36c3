"""Options and defaults that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

PORT = 7400
ASSEMBLY_ADDRESS = f"127.0.0.1:{PORT}"
SHOPPING_ADDRESS = f"127.0.0.1:{PORT + 1}"
STORE_ADDRESS = f"127.0.0.1:{PORT + 3}"

# The customer of the sample shop who has orders.
SAMPLE_CUSTOMER = "customer-1"

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="A stillcart.toml. Without one, the defaults."),
]
Live = Annotated[
    bool,
    typer.Option("--live", help="Call the Messages API with ANTHROPIC_API_KEY, at your cost."),
]
