"""`stillcart chat`: a conversation with a running agent."""

from enum import StrEnum
from typing import Annotated

import typer

from workbench.cli.options import SAMPLE_CUSTOMER, SHOPPING_ADDRESS


class Role(StrEnum):
    SHOPPING = "shopping"


_ADDRESSES = {Role.SHOPPING: SHOPPING_ADDRESS}
_PRINCIPALS = {Role.SHOPPING: f"customer:{SAMPLE_CUSTOMER}"}


def _utf8(value: str | None) -> str | None:
    try:
        (value or "").encode()
    except UnicodeEncodeError:
        raise typer.BadParameter("it is not valid UTF-8.") from None
    return value


def chat(
    role: Annotated[Role, typer.Argument(help="The agent to talk to.")],
    address: Annotated[
        str | None,
        typer.Option(metavar="HOST:PORT", callback=_utf8, show_default="the role's port in `up`"),
    ] = None,
    session: Annotated[
        str | None, typer.Option(metavar="ID", callback=_utf8, help="Carry on an earlier session.")
    ] = None,
    principal: Annotated[
        str | None,
        typer.Option(
            metavar="KIND:ID",
            callback=_utf8,
            help="Who is speaking: a guest, a customer or an operator.",
            show_default=_PRINCIPALS[Role.SHOPPING],
        ),
    ] = None,
    page: Annotated[
        str | None,
        typer.Option(metavar="TYPE[:ID]", callback=_utf8, help="The page that they are on."),
    ] = None,
    message: Annotated[
        str | None,
        typer.Option(
            "--message", "-m", metavar="TEXT", callback=_utf8, help="Run one turn, and leave."
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each event as a line of proto JSON.")
    ] = False,
) -> None:
    """Talk to a running agent. Ctrl-C cancels a turn, and Ctrl-D leaves."""
    from stillcart import AgentClient, Page, Surroundings, customer, guest, operator
    from workbench.cli.conversation import Conversation, open_session

    kinds = {"guest": guest, "customer": customer, "operator": operator}
    kind, _, name = (_PRINCIPALS[role] if principal is None else principal).partition(":")
    if kind not in kinds or not name:
        raise typer.BadParameter(
            "give guest:ID, customer:ID or operator:ID.", param_hint="--principal"
        )
    page_type, _, page_id = (page or "").partition(":")
    surroundings = Surroundings(page=Page(type=page_type, id=page_id) if page else None)
    address = address or _ADDRESSES[role]

    with AgentClient(address) as agent:
        opened = open_session(agent, address, kinds[kind](name), session)
        conversation = Conversation(opened, surroundings, as_json=as_json)
        conversation.introduce()
        succeeded = conversation.interact() if message is None else conversation.say(message)
    raise typer.Exit(0 if succeeded else 1)
