"""The file in a bundle folder that says which of its bundles are the current ones.

Servers never read it: a replica's current bundles are those of its own configuration. That is what
lets the folder go out one step ahead of the configuration.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import msgspec

from assembly_service.bundles.folder import bundle_path, load_bundle, write_json
from assembly_service.bundles.format import Bundle, fingerprint_of, role_of
from service_kit.errors import StartupError
from service_kit.files import read_text

NAME = "stillcart.lock"

T = TypeVar("T")


class Lock(msgspec.Struct, omit_defaults=True):
    current: dict[str, str]
    """Each role's fingerprint, and each variant's as ROLE/VARIANT."""
    fallback: dict[str, str] = {}
    """The fingerprint of its sibling, for each role that has a `fallback_model`."""
    siblings: dict[str, list[str]] = {}
    """The siblings that were ever locked with a bundle, by its fingerprint. They retire with it."""

    def bundles(self) -> list[tuple[str, str]]:
        """The role and fingerprint of each bundle that new sessions may begin on."""
        locked = (*self.current.items(), *self.fallback.items())
        return [(role_of(label), fingerprint) for label, fingerprint in locked]


def load_lock(folder: Path) -> Lock:
    path = folder / NAME
    if not path.exists():
        raise StartupError(f"{path} is missing. Run `stillcart lock`, or check --bundle-dir.")
    try:
        return msgspec.json.decode(read_text(path), type=Lock)
    except msgspec.DecodeError as error:
        raise StartupError(f"{path} is damaged: {error}. Run `stillcart lock`.") from None


def read_lock(folder: Path) -> dict[str, str]:
    """Each role's locked fingerprint."""
    return load_lock(folder).current


def write_lock(folder: Path, current: Mapping[str, str], fallback: Mapping[str, str]) -> None:
    try:
        siblings = load_lock(folder).siblings
    except StartupError:  # This is the first lock, or the one that mends the file.
        siblings = {}
    for role, sibling in fallback.items():
        siblings[current[role]] = sorted({sibling, *siblings.get(current[role], ())})
    write_json(folder / NAME, Lock(_sorted(current), _sorted(fallback), _sorted(siblings)))


def _sorted(mapping: Mapping[str, T]) -> dict[str, T]:
    return {key: mapping[key] for key in sorted(mapping)}


def locked_bundle(folder: Path, label: str, fingerprint: str) -> Bundle:
    """Raises `StartupError` if its file is missing, damaged or holds another bundle."""
    path = bundle_path(folder, role_of(label), fingerprint)
    if not path.exists():
        raise StartupError(f"{path} is locked but missing. Restore it, or run `stillcart lock`.")
    bundle = load_bundle(path)
    if fingerprint_of(bundle) != fingerprint:
        raise StartupError(f"{path} holds another bundle than its name says. Restore it.")
    return bundle
