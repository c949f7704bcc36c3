"""`stillcart token`, and the options for tokens and TLS of the commands that serve or call."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypedDict

import typer

from service_kit.scopes import TokenScope
from workbench.cli.options import utf8

if TYPE_CHECKING:
    from stillcart import Tls


def _file(name: str, text: str) -> object:
    return typer.Option(
        envvar=f"STILLCART_{name}", metavar="FILE", help=text, rich_help_panel="Security"
    )


TlsCert = Annotated[Path | None, _file("TLS_CERT", "This server's PEM certificate chain.")]
TlsKey = Annotated[Path | None, _file("TLS_KEY", "Its private key.")]
TlsClientCa = Annotated[
    Path | None, _file("TLS_CLIENT_CA", "Callers need a certificate that this CA has signed.")
]
TokensFile = Annotated[
    Path | None, _file("TOKENS_FILE", "Callers need one of these tokens: see `stillcart token`.")
]

AssemblyTokenFile = Annotated[
    Path | None, _file("ASSEMBLY_TOKEN_FILE", "The token to present to the assembly service.")
]
AgentTokenFile = Annotated[
    Path | None, _file("AGENT_TOKEN_FILE", "The token to present to the role's service.")
]
StoreTokenFile = Annotated[
    Path | None, _file("STORE_TOKEN_FILE", "The token to present to the store.")
]
PeerCa = Annotated[Path | None, _file("PEER_CA", "Call the other services over TLS, with this CA.")]
PeerCert = Annotated[Path | None, _file("PEER_CERT", "The certificate to present to them.")]
PeerKey = Annotated[Path | None, _file("PEER_KEY", "Its private key.")]

TokenFile = Annotated[Path | None, _file("TOKEN_FILE", "The token to present to the server.")]
Ca = Annotated[Path | None, _file("CA", "Call over TLS, trusting this CA.")]
Cert = Annotated[Path | None, _file("CERT", "The certificate to present, for mutual TLS.")]
Key = Annotated[Path | None, _file("KEY", "Its private key.")]


class ClientOptions(TypedDict):
    token: str | None
    tls: "Tls | None"


def client_options(
    address: str, token_file: Path | None, ca: Path | None, cert: Path | None, key: Path | None
) -> ClientOptions:
    """The keywords for a client of `address`."""
    if not (token_file or ca or cert or key):  # Spares a plain `chat` the import below.
        return {"token": None, "tls": None}
    from service_kit.credentials import load_credentials

    credentials = load_credentials(token_file, ca, cert, key)
    credentials.warn_if_exposed(address)
    return {"token": credentials.token, "tls": credentials.tls}


def token(
    name: Annotated[str, typer.Argument(callback=utf8, help="The caller, as logs will name it.")],
    scope: Annotated[
        list[TokenScope], typer.Option(help="What it may call. Repeat it for several.")
    ],
    tokens_file: Annotated[
        Path, _file("TOKENS_FILE", "The servers' tokens file, made if it is missing.")
    ] = Path("tokens.toml"),
) -> None:
    """Make a bearer token. It is printed once; the tokens file gets only its digest."""
    from service_kit.tokens import add_token

    print(add_token(tokens_file, name, scope))
    typer.echo(f"Added {name} to {tokens_file}. Servers read it when they start.", err=True)
