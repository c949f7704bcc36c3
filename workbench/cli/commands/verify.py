"""`stillcart verify`: proves that a running deployment answers, and reads its cache."""

from typing import Annotated

import typer

from workbench.cli.options.common import (
    AGENT_ADDRESSES,
    AgentAddress,
    Role,
    parse_principal,
    speaker_option,
)
from workbench.cli.options.groups import with_option_groups
from workbench.cli.options.security import ClientSecurity

_PRINCIPALS = {Role.SHOPPING: "guest:stillcart-verify", Role.MERCHANT: "operator:stillcart-verify"}


@with_option_groups
def verify(
    address: AgentAddress = None,
    role: Annotated[Role, typer.Option(help="The agent at that address.")] = Role.SHOPPING,
    principal: Annotated[str | None, speaker_option(_PRINCIPALS.values())] = None,
    *,
    security: ClientSecurity,
) -> None:
    """Hold a three-turn conversation, and fail if a turn shows no text or misses the cache."""
    from stillcart import AgentClient
    from workbench.cli.rendering.terminal import complain, open_console
    from workbench.cli.talking import probe
    from workbench.cli.talking.absence import explaining_absence

    speaker = parse_principal(_PRINCIPALS[role] if principal is None else principal)
    address = address or AGENT_ADDRESSES[role]
    options = security.client_options(address)
    with AgentClient(address, **options) as agent, explaining_absence("agent", address):
        turns = probe.converse(agent, speaker)
        if probe.context_moved(turns):  # The hour changed under a context block.
            turns = probe.converse(agent, speaker)
    open_console().print(probe.draw(turns))
    if failure := probe.failure(turns):
        complain(failure)
        raise typer.Exit(1)
    print("Verified: every turn showed an answer, and turns 2 and 3 read the cache as expected.")
