"""Writes exports as ROOT/TARGET/ROLE, and compares those that are there with a configuration."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from service_kit.config import BUILT_IN_ROLES, Config
from service_kit.errors import StartupError
from service_kit.files import read_text
from workbench.exports import folder
from workbench.exports.drift import json_drift, text_drift
from workbench.exports.targets import TARGETS, export_files, exportable_bundles

_MOST_FAULTS_OF_A_FILE = 10


@dataclass(frozen=True)
class Export:
    root: Path
    target: str
    role: str

    @property
    def path(self) -> Path:
        return self.root / self.target / self.role


def write_exports(config: Config, root: Path, target: str, roles: Collection[str]) -> list[Export]:
    """If one role is refused, none is written."""
    config.require_agents(*roles)
    bundles = exportable_bundles(config)
    planned = {Export(root, target, role): export_files(target, bundles[role]) for role in roles}
    for export, files in planned.items():
        folder.check_writable(export.path, files)
    for export, files in planned.items():
        folder.write(export.path, files)
    return list(planned)


def find_exports(root: Path) -> list[Export]:
    """By place alone, so that one which has lost its record is a fault and not passed over."""
    places = (Export(root, target, role) for target in TARGETS for role in BUILT_IN_ROLES)
    return [export for export in places if folder.is_occupied(export.path)]


def faults(config: Config, exports: Collection[Export]) -> Iterator[str]:
    """Each way in which an export is not what the configuration gives, and then the remedy."""
    bundles = exportable_bundles(config) if exports else {}
    for export in exports:
        try:
            config.require_agents(export.role)
            wanted = export_files(export.target, bundles[export.role])
            found = list(_drift(export.path, wanted))
        except StartupError as error:
            yield f"{export.path}: {error}"
            continue
        yield from found
        if not folder.is_export(export.path):
            yield f"{export.path / folder.RECORD} is missing. Restore it, or move the folder away."
        elif found:
            yield (
                f"{export.path} has drifted. Make your edits in the configuration, then run "
                f"`stillcart export {export.target}`."
            )


def _drift(home: Path, wanted: Mapping[Path, str]) -> Iterator[str]:
    present, foreign = folder.files_in(home), folder.foreign_files(home)
    for path in sorted(present.union(wanted)):
        if path not in present:
            yield f"{home / path} is missing."
        elif path not in wanted:
            advice = " No export wrote it, so move it away." if path in foreign else ""
            yield f"{home / path} is extra.{advice}"
        else:
            yield from _file_drift(home / path, wanted[path])


def _file_drift(path: Path, wanted: str) -> Iterator[str]:
    compare = json_drift if path.suffix == ".json" else text_drift
    try:
        found = list(compare(read_text(path), wanted))
    except StartupError as error:
        yield str(error)
        return
    yield from (f"{path}: {each}." for each in found[:_MOST_FAULTS_OF_A_FILE])
    if rest := found[_MOST_FAULTS_OF_A_FILE:]:
        yield f"{path}: and {len(rest)} more."
