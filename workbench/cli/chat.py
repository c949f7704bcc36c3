"""`stillcart chat`: a conversation with a running agent."""

from enum import StrEnum
from typing import Annotated

import typer

from workbench.cli import security
from workbench.cli.options import (
    AGENT_ADDRESSES,
    SAMPLE_CUSTOMER,
    SAMPLE_OPERATOR,
    parse_principal,
    utf8,
)


class Role(StrEnum):
    SHOPPING = "shopping"
    MERCHANT = "merchant"


_PRINCIPALS = {
    Role.SHOPPING: f"customer:{SAMPLE_CUSTOMER}",
    Role.MERCHANT: f"operator:{SAMPLE_OPERATOR}",
}


def chat(
    role: Annotated[Role, typer.Argument(help="The agent to talk to.")],
    address: Annotated[
        str | None,
        typer.Option(metavar="HOST:PORT", callback=utf8, show_default="the role's port in `up`"),
    ] = None,
    session: Annotated[
        str | None, typer.Option(metavar="ID", callback=utf8, help="Carry on an earlier session.")
    ] = None,
    principal: Annotated[
        str | None,
        typer.Option(
            metavar="KIND:ID",
            callback=utf8,
            help="Who is speaking: a guest, a customer or an operator.",
            show_default=" or ".join(_PRINCIPALS.values()),
        ),
    ] = None,
    page: Annotated[
        str | None,
        typer.Option(metavar="TYPE[:ID]", callback=utf8, help="The page that they are on."),
    ] = None,
    message: Annotated[
        str | None,
        typer.Option(
            "--message", "-m", metavar="TEXT", callback=utf8, help="Run one turn, and leave."
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each event as a line of proto JSON.")
    ] = False,
    token_file: security.TokenFile = None,
    ca: security.Ca = None,
    cert: security.Cert = None,
    key: security.Key = None,
) -> None:
    """Talk to a running agent. Ctrl-C cancels a turn, and Ctrl-D leaves."""
    from stillcart import AgentClient, ApprovalClient, Page, Surroundings
    from workbench.cli.conversation import Conversation, open_session
    from workbench.cli.review import Review

    speaker = parse_principal(_PRINCIPALS[role] if principal is None else principal)
    page_type, _, page_id = (page or "").partition(":")
    surroundings = Surroundings(page=Page(type=page_type, id=page_id) if page else None)
    address = address or AGENT_ADDRESSES[role]
    options = security.client_options(address, token_file, ca, cert, key)

    with AgentClient(address, **options) as agent, ApprovalClient(address, **options) as approvals:
        opened = open_session(agent, address, speaker, session)
        conversation = Conversation(
            opened, surroundings, Review(approvals, speaker, address), as_json=as_json
        )
        conversation.introduce()
        succeeded = conversation.interact() if message is None else conversation.say(message)
    raise typer.Exit(0 if succeeded else 1)
