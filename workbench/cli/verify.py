"""`stillcart verify`: proves that a running deployment answers, and reads its cache."""

from typing import Annotated

import typer

from workbench.cli import security
from workbench.cli.chat import Role
from workbench.cli.options import AGENT_ADDRESSES, parse_principal, utf8

_PRINCIPALS = {Role.SHOPPING: "guest:stillcart-verify", Role.MERCHANT: "operator:stillcart-verify"}


def verify(
    address: Annotated[
        str | None,
        typer.Option(metavar="HOST:PORT", callback=utf8, show_default="the role's port in `up`"),
    ] = None,
    role: Annotated[Role, typer.Option(help="The agent at that address.")] = Role.SHOPPING,
    principal: Annotated[
        str | None,
        typer.Option(
            metavar="KIND:ID",
            callback=utf8,
            help="Who is speaking: a guest, a customer or an operator.",
            show_default=" or ".join(_PRINCIPALS.values()),
        ),
    ] = None,
    token_file: security.TokenFile = None,
    ca: security.Ca = None,
    cert: security.Cert = None,
    key: security.Key = None,
) -> None:
    """Hold a three-turn conversation, and fail if a turn shows no text or misses the cache."""
    from stillcart import AgentClient
    from workbench.cli import probe
    from workbench.cli.reaching import reaching
    from workbench.cli.terminal import complain, open_console

    speaker = parse_principal(_PRINCIPALS[role] if principal is None else principal)
    address = address or AGENT_ADDRESSES[role]
    options = security.client_options(address, token_file, ca, cert, key)
    with AgentClient(address, **options) as agent, reaching("agent", address):
        turns = probe.converse(agent, speaker)
        if probe.context_moved(turns):  # The hour changed under a context block.
            turns = probe.converse(agent, speaker)
    open_console().print(probe.draw(turns))
    if failure := probe.failure(turns):
        complain(failure)
        raise typer.Exit(1)
    print("Verified: every turn showed an answer, and turns 2 and 3 read the cache as expected.")
