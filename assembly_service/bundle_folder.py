"""The folder of bundles that running conversations may still be pinned to: one JSON file each.

An empty file of the same name, ending in ".retired", marks a bundle as retired.
"""

import uuid
from collections.abc import Iterable
from pathlib import Path

import msgspec

from assembly_service.bundle import Bundle, fingerprint_of
from service_kit.config import read_text
from service_kit.errors import StartupError

FORMAT = 1


class _File(msgspec.Struct):
    format: int
    fingerprint: str
    bundle: msgspec.Raw


def load_bundles(folder: Path) -> list[Bundle]:
    """Every bundle in the folder. A damaged one stops the start: its sessions would be stranded."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix == ".json")
    except OSError as error:
        raise StartupError(f"Cannot read the bundle folder {folder}: {error.strerror}.") from None
    return [_load(path) for path in paths if not path.name.startswith(".")]


def retired_fingerprints(folder: Path) -> set[str]:
    return {path.stem.rpartition("-")[2] for path in folder.glob("*.retired")}


def _load(path: Path) -> Bundle:
    try:
        file = msgspec.json.decode(read_text(path), type=_File)
        if file.format > FORMAT:
            raise StartupError(
                f"{path} has format {file.format}, and this release reads up to {FORMAT}. "
                "Upgrade Stillcart."
            )
        bundle = msgspec.json.decode(file.bundle, type=Bundle)
    except msgspec.DecodeError as error:
        raise StartupError(
            f"{path} is not a bundle that this release can read: {error}. Restore or remove it."
        ) from None
    if fingerprint_of(bundle) != file.fingerprint:
        raise StartupError(
            f"{path} does not match its fingerprint, so it was changed. Restore or remove it."
        )
    return bundle


def save_bundles(folder: Path, bundles: Iterable[Bundle]) -> None:
    """Adds those that the folder lacks. A reader never sees half of a file."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for bundle in bundles:
            fingerprint = fingerprint_of(bundle)
            path = folder / f"{bundle.role}-{fingerprint}.json"
            if not path.exists():
                file = _File(FORMAT, fingerprint, msgspec.Raw(msgspec.json.encode(bundle)))
                draft = folder / f".{uuid.uuid4().hex}.tmp"
                draft.write_bytes(msgspec.json.format(msgspec.json.encode(file)) + b"\n")
                draft.replace(path)
    except OSError as error:
        raise StartupError(f"Cannot save bundles in {folder}: {error.strerror}.") from None
