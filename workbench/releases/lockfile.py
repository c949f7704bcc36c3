"""The file in a bundle folder that says which of its bundles are the current ones.

Servers never read it: a replica's current bundles are those of its own configuration. That is what
lets the folder go out one step ahead of the configuration.
"""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from assembly_service.bundle import Bundle, fingerprint_of
from assembly_service.bundle_folder import bundle_path, load_bundle, write_json
from service_kit.errors import StartupError
from service_kit.files import read_text

NAME = "stillcart.lock"


class _Lock(msgspec.Struct):
    current: dict[str, str]


def read_lock(folder: Path) -> dict[str, str]:
    """Each role's locked fingerprint."""
    path = folder / NAME
    if not path.exists():
        raise StartupError(f"{path} is missing. Run `stillcart lock`, or check --bundle-dir.")
    try:
        return msgspec.json.decode(read_text(path), type=_Lock).current
    except msgspec.DecodeError as error:
        raise StartupError(f"{path} is damaged: {error}. Run `stillcart lock`.") from None


def write_lock(folder: Path, fingerprints: Mapping[str, str]) -> None:
    write_json(folder / NAME, _Lock(dict(sorted(fingerprints.items()))))


def locked_bundle(folder: Path, role: str, fingerprint: str) -> Bundle:
    """Raises `StartupError` if its file is missing, damaged or holds another bundle."""
    path = bundle_path(folder, role, fingerprint)
    if not path.exists():
        raise StartupError(f"{path} is locked but missing. Restore it, or run `stillcart lock`.")
    bundle = load_bundle(path)
    if fingerprint_of(bundle) != fingerprint:
        raise StartupError(f"{path} holds another bundle than its name says. Restore it.")
    return bundle
