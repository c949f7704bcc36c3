"""`stillcart changes`: the merchant's staged changes, outside a conversation."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import security
from workbench.cli.options import MERCHANT_ADDRESS, SAMPLE_OPERATOR, parse_principal, utf8
from workbench.cli.terminal import complain, json_line, open_console

if TYPE_CHECKING:
    from stillcart import ApprovalClient, StagedChange

app = typer.Typer(help="List, approve, discard or resolve staged changes.", no_args_is_help=True)

_OPERATOR = f"operator:{SAMPLE_OPERATOR}"

ChangeId = Annotated[str, typer.Argument(metavar="ID", callback=utf8, help="The change.")]
Address = Annotated[
    str, typer.Option(metavar="HOST:PORT", callback=utf8, help="The merchant service.")
]
Operator = Annotated[
    str, typer.Option(metavar="operator:ID", callback=utf8, help="Who is deciding.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print each change as a line of proto JSON.")]


class Found(StrEnum):
    APPLIED = "applied"
    NOT_APPLIED = "not-applied"


@app.command("list")
def list_changes(
    decided: Annotated[bool, typer.Option("--all", help="Include those that are decided.")] = False,
    address: Address = MERCHANT_ADDRESS,
    principal: Operator = _OPERATOR,
    as_json: AsJson = False,
    token_file: security.TokenFile = None,
    ca: security.Ca = None,
    cert: security.Cert = None,
    key: security.Key = None,
) -> None:
    """Show the changes that wait for a decision, newest first."""
    from workbench.cli.review import WAITING

    operator, found = parse_principal(principal), False
    with _connected(address, token_file, ca, cert, key) as approvals:
        for staged in approvals.list_changes(operator, statuses=() if decided else WAITING):
            _show(staged, as_json)
            found = True
    if not (found or as_json):
        print("There are no changes." if decided else "No change is waiting.")


@app.command()
def approve(
    change_id: ChangeId,
    address: Address = MERCHANT_ADDRESS,
    principal: Operator = _OPERATOR,
    as_json: AsJson = False,
    token_file: security.TokenFile = None,
    ca: security.Ca = None,
    cert: security.Cert = None,
    key: security.Key = None,
) -> None:
    """Apply a change to the shop. Exits with 1 if it is refused."""
    from stillcart import ChangeStatus
    from workbench.cli.diff import describe_status

    with _connected(address, token_file, ca, cert, key) as approvals:
        staged = approvals.approve(parse_principal(principal), change_id)
    _show(staged, as_json)
    if staged.status != ChangeStatus.CHANGE_STATUS_APPLIED:
        complain(describe_status(staged))
        raise typer.Exit(1)


@app.command()
def discard(
    change_id: ChangeId,
    address: Address = MERCHANT_ADDRESS,
    principal: Operator = _OPERATOR,
    as_json: AsJson = False,
    token_file: security.TokenFile = None,
    ca: security.Ca = None,
    cert: security.Cert = None,
    key: security.Key = None,
) -> None:
    """Drop a change. Nothing in the shop changes."""
    with _connected(address, token_file, ca, cert, key) as approvals:
        _show(approvals.discard(parse_principal(principal), change_id), as_json)


@app.command()
def resolve(
    change_id: ChangeId,
    found: Annotated[Found, typer.Option("--as", help="What you found in the shop.")],
    reason: Annotated[
        str, typer.Option(metavar="TEXT", callback=utf8, help="How you know. It is kept.")
    ],
    address: Address = MERCHANT_ADDRESS,
    principal: Operator = _OPERATOR,
    as_json: AsJson = False,
    token_file: security.TokenFile = None,
    ca: security.Ca = None,
    cert: security.Cert = None,
    key: security.Key = None,
) -> None:
    """End a change that the store never answered. Look at the shop first: nothing is sent to it."""
    operator, applied = parse_principal(principal), found is Found.APPLIED
    with _connected(address, token_file, ca, cert, key) as approvals:
        _show(approvals.resolve(operator, change_id, applied=applied, reason=reason), as_json)


@contextmanager
def _connected(address: str, *files: Path | None) -> Iterator["ApprovalClient"]:
    from stillcart import ApprovalClient
    from workbench.cli.reaching import reaching

    options = security.client_options(address, *files)
    with ApprovalClient(address, **options) as approvals, reaching("merchant agent", address):
        yield approvals


def _show(staged: "StagedChange", as_json: bool) -> None:
    from workbench.cli.diff import draw_change

    if as_json:
        json_line(staged)
    else:
        open_console().print(draw_change(staged))
