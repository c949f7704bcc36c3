"""`stillcart export`: the agents' text, skills and tools, as files for another runtime."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.commands.releases import EXPORTS, ConfigFile
from workbench.cli.options.common import CONFIG, Role
from workbench.cli.rendering.terminal import say


class Target(StrEnum):
    AGENT_SDK = "agent-sdk"
    MANAGED_AGENTS = "managed-agents"


def export(
    target: Annotated[Target, typer.Argument(help="The runtime to write for.")],
    role: Annotated[Role | None, typer.Option(help="Only this agent.")] = None,
    config: ConfigFile = CONFIG,
    export_dir: Annotated[
        Path, typer.Option(metavar="DIR", help="Each export goes in DIR/TARGET/ROLE.")
    ] = EXPORTS,
) -> None:
    """Write each agent's system.md, skills and manifest for the Agent SDK or for Managed Agents."""
    from service_kit.config import load_config
    from workbench.exports.commands import write_exports
    from workbench.exports.folder import foreign_files

    loaded = load_config(config)
    # A deployment with no agent is told that it lacks the first.
    roles = [role.value] if role else list(loaded.agent_settings() or map(str, Role))
    for written in write_exports(loaded, export_dir, target.value, roles):
        say(f"Wrote {written.path}.")
        for path in foreign_files(written.path):
            say(
                f"Left {written.path / path}, which no export wrote. `stillcart check` fails on it."
            )
