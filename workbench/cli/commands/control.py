"""`stillcart control`: the emergency controls of one role."""

import getpass
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options.common import parse_principal, utf8
from workbench.cli.options.groups import with_option_groups
from workbench.cli.options.security import ClientSecurity

if TYPE_CHECKING:
    from stillcart.agent.v1.control_pb2 import Control, ControlAct


class Action(StrEnum):
    DISABLE_TOOL = "disable-tool"
    ENABLE_TOOL = "enable-tool"
    REVOKE_BUNDLE = "revoke-bundle"
    RESTORE_BUNDLE = "restore-bundle"
    PAUSE_SESSIONS = "pause-sessions"
    RESUME_SESSIONS = "resume-sessions"
    PAUSE_TURNS = "pause-turns"
    RESUME_TURNS = "resume-turns"
    LIST = "list"


# Each of these lifts the control that the other sets.
_LIFTS = {
    Action.ENABLE_TOOL: Action.DISABLE_TOOL,
    Action.RESTORE_BUNDLE: Action.REVOKE_BUNDLE,
    Action.RESUME_SESSIONS: Action.PAUSE_SESSIONS,
    Action.RESUME_TURNS: Action.PAUSE_TURNS,
}


@with_option_groups
def control(
    action: Annotated[Action, typer.Argument(metavar="ACTION", help=", ".join(Action))],
    address: Annotated[
        str, typer.Option(metavar="HOST:PORT", callback=utf8, help="Any replica of the role.")
    ],
    target: Annotated[
        str, typer.Argument(callback=utf8, help="A tool's name, or a bundle's whole fingerprint.")
    ] = "",
    reason: Annotated[
        str, typer.Option(metavar="TEXT", callback=utf8, help="Why. Required, except to list.")
    ] = "",
    principal: Annotated[
        str | None,
        typer.Option(metavar="operator:ID", callback=utf8, help="Who. Your login name by default."),
    ] = None,
    *,
    security: ClientSecurity,
) -> None:
    """Disable a tool, revoke a bundle, or pause sessions or turns; or undo that."""
    from stillcart import ControlClient, ControlKind
    from workbench.cli.talking.absence import explaining_absence

    if action is not Action.LIST and not reason.strip():
        raise typer.BadParameter("say why, for whoever comes after you.", param_hint="--reason")
    who = parse_principal(principal or f"operator:{getpass.getuser()}")
    options = security.client_options(address)
    with ControlClient(address, **options) as client, explaining_absence("agent", address):
        if action is Action.LIST:
            controls = client.list_controls(who)
        else:
            kind = ControlKind.Value(f"CONTROL_KIND_{_LIFTS.get(action, action).name}")
            change = client.lift_control if action in _LIFTS else client.set_control
            controls = [change(who, kind, target, reason=reason)]
    print("\n".join(map(_described, controls)) or "No control has been set.")


def _described(control: "Control") -> str:
    from service_kit.enums import word
    from stillcart import ControlKind

    name = f"{(word(ControlKind, control.kind) or 'unknown').replace('_', '-')} {control.target}"
    if control.HasField("lifted"):
        return (
            f"Lifted: {name.strip()}\n{_act('set', control.set)}\n{_act('lifted', control.lifted)}"
        )
    return f"In force: {name.strip()}\n{_act('set', control.set)}"


def _act(verb: str, act: "ControlAct") -> str:
    return f"  {verb} {act.at.ToDatetime():%Y-%m-%d %H:%M} UTC by {act.operator_id}: {act.reason}"
