"""`stillcart serve`: one service to a process. It never simulates."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import security
from workbench.cli.chat import Role
from workbench.cli.options import (
    AGENT_ADDRESSES,
    ASSEMBLY_ADDRESS,
    MCP_ADDRESSES,
    STORE_ADDRESS,
    needing_extra,
)
from workbench.cli.process import LogFormat, Logs, MetricsListen, Telemetry, serve_until_stopped

if TYPE_CHECKING:
    from service_kit.access import Access
    from service_kit.credentials import Credentials

app = typer.Typer(help="Run one service, for production.", no_args_is_help=True)

ConfigFile = Annotated[
    Path | None,
    typer.Option(envvar="STILLCART_CONFIG", metavar="FILE", help="A stillcart.toml."),
]
Listen = Annotated[
    str, typer.Option(envvar="STILLCART_LISTEN", metavar="HOST:PORT", help="Port 0 picks one.")
]
RoleListen = Annotated[
    str | None,
    typer.Option(
        envvar="STILLCART_LISTEN",
        metavar="HOST:PORT",
        help="Port 0 picks one.",
        show_default="the role's own port, on loopback",
    ),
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
Platform = Annotated[
    str,
    typer.Option(
        envvar="STILLCART_PLATFORM",
        metavar="NAME",
        help="Who serves the model: claude, bedrock, bedrock-mantle, vertex or foundry.",
    ),
]
_NEEDS_A_MODEL = "It needs ANTHROPIC_API_KEY or a --platform."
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
    tls_cert: security.TlsCert = None,
    tls_key: security.TlsKey = None,
    tls_client_ca: security.TlsClientCa = None,
    tokens_file: security.TokensFile = None,
    log_format: Logs = LogFormat.JSON,
    metrics_listen: MetricsListen = None,
) -> None:
    """Turn conversations into cache-marked requests."""
    access = _access(listen, behind_mesh, tls_cert, tls_key, tls_client_ca, tokens_file)
    from assembly_service.server import running
    from service_kit.config import load_config
    from service_kit.errors import StartupError

    if keep_bundles and bundle_dir is None:
        raise StartupError("--keep-bundles needs a folder to keep them in: give --bundle-dir.")
    service = running(
        load_config(config), listen=listen, bundle_dir=bundle_dir, keep=keep_bundles, access=access
    )
    serve_until_stopped(
        _announced("assembly", service), Telemetry("assembly", log_format, metrics_listen)
    )


@app.command("merchant", help=f"Run the merchant agent and its approvals. {_NEEDS_A_MODEL}")
@app.command("shopping", help=f"Run the shopping agent. {_NEEDS_A_MODEL}")
def agent(
    context: typer.Context,
    config: ConfigFile = None,
    listen: RoleListen = None,
    behind_mesh: BehindMesh = False,
    assembly: Assembly = ASSEMBLY_ADDRESS,
    store: Store = STORE_ADDRESS,
    database_url: DatabaseUrl = _SESSIONS,
    drain_seconds: DrainSeconds = 25,
    platform: Platform = "claude",
    tls_cert: security.TlsCert = None,
    tls_key: security.TlsKey = None,
    tls_client_ca: security.TlsClientCa = None,
    tokens_file: security.TokensFile = None,
    assembly_token_file: security.AssemblyTokenFile = None,
    store_token_file: security.StoreTokenFile = None,
    peer_ca: security.PeerCa = None,
    peer_cert: security.PeerCert = None,
    peer_key: security.PeerKey = None,
    log_format: Logs = LogFormat.JSON,
    metrics_listen: MetricsListen = None,
) -> None:
    role = str(context.info_name)
    listen = listen or AGENT_ADDRESSES[role]
    access = _access(listen, behind_mesh, tls_cert, tls_key, tls_client_ca, tokens_file)
    peer_tls = (peer_ca, peer_cert, peer_key)
    assembly_credentials = _credentials(assembly, behind_mesh, assembly_token_file, *peer_tls)
    store_credentials = _credentials(store, behind_mesh, store_token_file, *peer_tls)
    from role_services.model.endpoint import ModelEndpoint

    endpoint = ModelEndpoint.from_environment(platform)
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
        drain_s=drain_seconds,
        access=access,
        assembly_credentials=assembly_credentials,
        store_credentials=store_credentials,
    )
    serve_until_stopped(
        _announced(role, service),
        Telemetry(role, log_format, metrics_listen),
        drain_s=drain_seconds,
    )


@app.command()
def store(
    listen: Listen = STORE_ADDRESS,
    behind_mesh: BehindMesh = False,
    database: Annotated[
        Path,
        typer.Option(envvar="STILLCART_DATABASE", metavar="FILE", help="The shop's SQLite file."),
    ] = Path("store.db"),
    tls_cert: security.TlsCert = None,
    tls_key: security.TlsKey = None,
    tls_client_ca: security.TlsClientCa = None,
    tokens_file: security.TokensFile = None,
    log_format: Logs = LogFormat.JSON,
    metrics_listen: MetricsListen = None,
) -> None:
    """Run the reference store, which starts with a sample shop."""
    access = _access(listen, behind_mesh, tls_cert, tls_key, tls_client_ca, tokens_file)
    from reference_store.server import running

    serve_until_stopped(
        _announced("store", running(listen=listen, database=database, access=access)),
        Telemetry("store", log_format, metrics_listen),
    )


@app.command()
def mcp(
    role: Annotated[Role, typer.Argument(help="Whose tools.")],
    listen: RoleListen = None,
    behind_mesh: BehindMesh = False,
    agent: Annotated[
        str | None,
        typer.Option(envvar="STILLCART_AGENT", metavar="HOST:PORT", help="The role's service."),
    ] = None,
    assembly: Assembly = ASSEMBLY_ADDRESS,
    tls_cert: security.TlsCert = None,
    tls_key: security.TlsKey = None,
    tls_client_ca: security.TlsClientCa = None,
    tokens_file: security.TokensFile = None,
    agent_token_file: security.AgentTokenFile = None,
    assembly_token_file: security.AssemblyTokenFile = None,
    peer_ca: security.PeerCa = None,
    peer_cert: security.PeerCert = None,
    peer_key: security.PeerKey = None,
    log_format: Logs = LogFormat.JSON,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(
            envvar="STILLCART_ALLOW_ORIGIN",
            metavar="ORIGIN",
            help="Serve requests from this origin's web pages. May be repeated.",
        ),
    ] = None,
) -> None:
    """Offer a role's tools to MCP clients, over HTTP. It needs the mcp extra."""
    listen, agent = listen or MCP_ADDRESSES[role], agent or AGENT_ADDRESSES[role]
    access = _access(listen, behind_mesh, tls_cert, tls_key, tls_client_ca, tokens_file)
    with needing_extra("mcp"):
        from runtimes.mcp.server import running

    peer_tls = (peer_ca, peer_cert, peer_key)
    service = running(
        role,
        listen=listen,
        agent=agent,
        assembly=assembly,
        access=access,
        agent_credentials=_credentials(agent, behind_mesh, agent_token_file, *peer_tls),
        assembly_credentials=_credentials(assembly, behind_mesh, assembly_token_file, *peer_tls),
        allowed_origins=allow_origin or (),
    )
    serve_until_stopped(_announced("mcp", service), Telemetry("mcp", log_format))


def _access(
    listen: str,
    behind_mesh: bool,
    cert: Path | None,
    key: Path | None,
    client_ca: Path | None,
    tokens_file: Path | None,
) -> "Access":
    from service_kit.access import check_listen, load_access

    access = load_access(cert=cert, key=key, client_ca=client_ca, tokens_file=tokens_file)
    check_listen(listen, access, behind_mesh=behind_mesh)
    return access


def _credentials(
    peer: str, behind_mesh: bool, token_file: Path | None, *tls: Path | None
) -> "Credentials":
    from service_kit.credentials import load_credentials

    credentials = load_credentials(token_file, *tls)
    if not behind_mesh:
        credentials.warn_if_exposed(peer)
    return credentials


@asynccontextmanager
async def _announced(name: str, service: AbstractAsyncContextManager[str]) -> AsyncIterator[str]:
    async with service as address:
        yield f"{name} is ready on {address}"
