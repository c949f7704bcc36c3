"""`stillcart verify`: proves that a running deployment answers, and reads its cache."""

import asyncio
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options.common import (
    AGENT_ADDRESSES,
    ASSEMBLY_ADDRESS,
    parse_principal,
    speaker_option,
    utf8,
)
from workbench.cli.options.groups import with_option_groups
from workbench.cli.options.security import ClientSecurity

if TYPE_CHECKING:
    from workbench.cli.talking.probe import Turns

_PRINCIPALS = {"shopping": "guest:stillcart-verify", "merchant": "operator:stillcart-verify"}


@with_option_groups
def verify(
    address: Annotated[
        str | None,
        typer.Option(
            metavar="HOST:PORT",
            callback=utf8,
            help="The agent or, for a declared role, the assembly service.",
            show_default="its port in `up`",
        ),
    ] = None,
    role: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            callback=utf8,
            help="shopping, merchant, or a declared role, which needs ANTHROPIC_API_KEY here.",
        ),
    ] = "shopping",
    principal: Annotated[str | None, speaker_option(_PRINCIPALS.values())] = None,
    *,
    security: ClientSecurity,
) -> None:
    """Hold a three-turn conversation at your cost, and fail on no text or a cache miss."""
    if role in AGENT_ADDRESSES:
        speaker = _PRINCIPALS[role] if principal is None else principal
        passed = _judge(_with_agent(address or AGENT_ADDRESSES[role], speaker, security))
    elif principal is None:
        passed = asyncio.run(_with_declared_role(address or ASSEMBLY_ADDRESS, role, security))
    else:
        raise typer.BadParameter("only shopping and merchant take one.", param_hint="--principal")
    if not passed:
        raise typer.Exit(1)
    print("Verified: every turn showed an answer, and turns 2 and 3 read the cache as expected.")


def _judge(turns: "Turns", bundle: str = "") -> bool:
    from workbench.cli.rendering.terminal import complain, open_console
    from workbench.cli.talking import probe

    open_console().print(probe.draw(turns))
    if failure := probe.failure(turns):
        complain(f"{bundle}: {failure}" if bundle else failure)
    return not failure


def _with_agent(address: str, principal: str, security: ClientSecurity) -> "Turns":
    from stillcart import AgentClient
    from workbench.cli.talking import probe
    from workbench.cli.talking.absence import explaining_absence

    speaker = parse_principal(principal)
    options = security.client_options(address)
    with AgentClient(address, **options) as agent, explaining_absence("agent", address):
        turns = probe.converse(agent, speaker)
        if probe.context_moved(turns):  # The hour changed under a context block.
            turns = probe.converse(agent, speaker)
    return turns


async def _with_declared_role(address: str, role: str, security: ClientSecurity) -> bool:
    from role_services.model.endpoint import ModelEndpoint
    from stillcart import AsyncAssemblyClient
    from workbench.cli.rendering.terminal import say
    from workbench.cli.talking import role_probe
    from workbench.cli.talking.absence import explaining_absence

    async with AsyncAssemblyClient(address, **security.client_options(address)) as assembly:
        with explaining_absence("assembly service", address):
            bundles = await role_probe.bundles_in_use(assembly, role)
        endpoint = ModelEndpoint.from_environment()
        models = " and ".join(dict.fromkeys(each.model.name for each in bundles))
        say(
            f"This spends money: up to {role_probe.MOST_CALLS * len(bundles)} calls of {models}, "
            f"with {endpoint.credential_source}."
        )
        passed = True
        for bundle in bundles:
            name = ""
            if len(bundles) > 1:
                name = f"{role}/{bundle.variant}" if bundle.variant else role
                say(f"\n{name}")
            passed &= _judge(await role_probe.converse(assembly, bundle, endpoint), name)
        return passed
