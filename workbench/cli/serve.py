"""`stillcart serve`: one service to a process. It never simulates."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import (
    ASSEMBLY_ADDRESS,
    MERCHANT_ADDRESS,
    SHOPPING_ADDRESS,
    STORE_ADDRESS,
)
from workbench.cli.process import serve_until_stopped

app = typer.Typer(help="Run one service, for production.", no_args_is_help=True)

ConfigFile = Annotated[
    Path | None,
    typer.Option(envvar="STILLCART_CONFIG", metavar="FILE", help="A stillcart.toml."),
]
Listen = Annotated[
    str, typer.Option(envvar="STILLCART_LISTEN", metavar="HOST:PORT", help="Port 0 picks one.")
]
BehindMesh = Annotated[
    bool,
    typer.Option(
        "--behind-mesh",
        envvar="STILLCART_BEHIND_MESH",
        help="A mesh authenticates every caller, so listening beyond loopback is allowed.",
    ),
]
Assembly = Annotated[
    str,
    typer.Option(envvar="STILLCART_ASSEMBLY", metavar="HOST:PORT", help="The assembly service."),
]
Store = Annotated[
    str, typer.Option(envvar="STILLCART_STORE", metavar="HOST:PORT", help="The shop's store.")
]
DatabaseUrl = Annotated[
    str,
    typer.Option(envvar="STILLCART_DATABASE_URL", metavar="URL", help="Where sessions are kept."),
]
DrainSeconds = Annotated[
    float,
    typer.Option(
        envvar="STILLCART_DRAIN_SECONDS",
        metavar="N",
        min=0,
        help="How long running turns may take to finish after SIGTERM.",
    ),
]
_SESSIONS = "sqlite:///sessions.db"


@app.command()
def assembly(
    config: ConfigFile = None,
    listen: Listen = ASSEMBLY_ADDRESS,
    behind_mesh: BehindMesh = False,
    bundle_dir: Annotated[
        Path | None,
        typer.Option(
            envvar="STILLCART_BUNDLE_DIR",
            metavar="DIR",
            help="Older bundles, served beside the current one for the sessions pinned to them.",
        ),
    ] = None,
    keep_bundles: Annotated[
        bool,
        typer.Option(
            "--keep-bundles",
            envvar="STILLCART_KEEP_BUNDLES",
            help="Write the current bundles to the bundle folder too.",
        ),
    ] = False,
) -> None:
    """Turn conversations into cache-marked requests."""
    check_listen(listen, behind_mesh=behind_mesh)
    from assembly_service.server import running
    from service_kit.config import load_config
    from service_kit.errors import StartupError

    if keep_bundles and bundle_dir is None:
        raise StartupError("--keep-bundles needs a folder to keep them in: give --bundle-dir.")
    service = running(load_config(config), listen=listen, bundle_dir=bundle_dir, keep=keep_bundles)
    serve_until_stopped(_announced("assembly", service))


@app.command()
def shopping(
    config: ConfigFile = None,
    listen: Listen = SHOPPING_ADDRESS,
    behind_mesh: BehindMesh = False,
    assembly: Assembly = ASSEMBLY_ADDRESS,
    store: Store = STORE_ADDRESS,
    database_url: DatabaseUrl = _SESSIONS,
    drain_seconds: DrainSeconds = 25,
) -> None:
    """Run the shopping agent. It needs ANTHROPIC_API_KEY."""
    check_listen(listen, behind_mesh=behind_mesh)
    _serve_agent("shopping", config, listen, assembly, store, database_url, drain_seconds)


@app.command()
def merchant(
    config: ConfigFile = None,
    listen: Listen = MERCHANT_ADDRESS,
    behind_mesh: BehindMesh = False,
    assembly: Assembly = ASSEMBLY_ADDRESS,
    store: Store = STORE_ADDRESS,
    database_url: DatabaseUrl = _SESSIONS,
    drain_seconds: DrainSeconds = 25,
) -> None:
    """Run the merchant agent and its approvals. It needs ANTHROPIC_API_KEY."""
    check_listen(listen, behind_mesh=behind_mesh)
    _serve_agent("merchant", config, listen, assembly, store, database_url, drain_seconds)


@app.command()
def store(
    listen: Listen = STORE_ADDRESS,
    behind_mesh: BehindMesh = False,
    database: Annotated[
        Path,
        typer.Option(envvar="STILLCART_DATABASE", metavar="FILE", help="The shop's SQLite file."),
    ] = Path("store.db"),
) -> None:
    """Run the reference store, which starts with a sample shop."""
    check_listen(listen, behind_mesh=behind_mesh)
    from reference_store.server import running

    serve_until_stopped(_announced("store", running(listen=listen, database=database)))


def _serve_agent(
    role: str,
    config: Path | None,
    listen: str,
    assembly: str,
    store: str,
    database_url: str,
    drain_s: float,
) -> None:
    from role_services.model.endpoint import ModelEndpoint

    endpoint = ModelEndpoint.from_environment()
    from role_services.merchant import merchant_role
    from role_services.server import running
    from role_services.shopping import shopping_role
    from service_kit.config import load_config

    make_role = {"shopping": shopping_role, "merchant": merchant_role}[role]
    service = running(
        make_role(load_config(config)),
        listen=listen,
        assembly=assembly,
        store=store,
        database_url=database_url,
        endpoint=endpoint,
        drain_s=drain_s,
    )
    serve_until_stopped(_announced(role, service))


def check_listen(listen: str, *, behind_mesh: bool) -> None:
    """Refuses what is not HOST:PORT, and what would let strangers name any principal."""
    from service_kit.errors import StartupError

    host, _, port = listen.rpartition(":")
    if not (host and port.isascii() and port.isdigit() and int(port) <= 65535):
        raise StartupError(f"--listen takes HOST:PORT with a port up to 65535, not {listen!r}.")
    if not (behind_mesh or _is_loopback(host)):
        raise StartupError(
            f"{listen} is not a loopback address, and Stillcart does not authenticate its callers. "
            "Listen on 127.0.0.1, or give --behind-mesh if a mesh authenticates them."
        )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


@asynccontextmanager
async def _announced(name: str, service: AbstractAsyncContextManager[str]) -> AsyncIterator[str]:
    async with service as address:
        yield f"{name} is ready on {address}"
