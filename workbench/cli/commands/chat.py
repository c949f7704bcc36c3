"""`stillcart chat`: a conversation with a running agent."""

from typing import Annotated

import typer

from workbench.cli.options.common import (
    AGENT_ADDRESSES,
    SAMPLE_CUSTOMER,
    SAMPLE_OPERATOR,
    AgentAddress,
    Role,
    parse_principal,
    speaker_option,
    utf8,
)
from workbench.cli.options.groups import with_option_groups
from workbench.cli.options.security import ClientSecurity

_PRINCIPALS = {
    Role.SHOPPING: f"customer:{SAMPLE_CUSTOMER}",
    Role.MERCHANT: f"operator:{SAMPLE_OPERATOR}",
}


@with_option_groups
def chat(
    role: Annotated[Role, typer.Argument(help="The agent to talk to.")],
    address: AgentAddress = None,
    session: Annotated[
        str | None, typer.Option(metavar="ID", callback=utf8, help="Carry on an earlier session.")
    ] = None,
    principal: Annotated[str | None, speaker_option(_PRINCIPALS.values())] = None,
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
    *,
    security: ClientSecurity,
) -> None:
    """Talk to a running agent. Ctrl-C cancels a turn, and Ctrl-D leaves."""
    from stillcart import AgentClient, ApprovalClient, Page, Surroundings
    from workbench.cli.talking.conversation import Conversation, open_session
    from workbench.cli.talking.review import Review

    speaker = parse_principal(_PRINCIPALS[role] if principal is None else principal)
    page_type, _, page_id = (page or "").partition(":")
    surroundings = Surroundings(page=Page(type=page_type, id=page_id) if page else None)
    address = address or AGENT_ADDRESSES[role]
    options = security.client_options(address)

    with AgentClient(address, **options) as agent, ApprovalClient(address, **options) as approvals:
        opened = open_session(agent, address, speaker, session)
        conversation = Conversation(
            opened, surroundings, Review(approvals, speaker, address), as_json=as_json
        )
        conversation.introduce()
        succeeded = conversation.interact() if message is None else conversation.say(message)
    raise typer.Exit(0 if succeeded else 1)
