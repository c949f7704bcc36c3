"""The folder of bundles that running conversations may still be pinned to: one JSON file each.

An empty file of the same name, ending in ".retired", marks a bundle as retired.
"""

import uuid
from collections.abc import Iterable
from pathlib import Path

import msgspec

from assembly_service.bundles.format import Bundle, fingerprint_of
from service_kit.errors import StartupError
from service_kit.files import read_text

FORMAT = 1


class _File(msgspec.Struct):
    format: int
    fingerprint: str
    bundle: msgspec.Raw


def bundle_path(folder: Path, role: str, fingerprint: str) -> Path:
    return folder / f"{role}-{fingerprint}.json"


def retirement_mark(bundle_file: Path) -> Path:
    return bundle_file.with_suffix(".retired")


def bundle_files(folder: Path) -> list[Path]:
    """Hidden files, and those with another suffix, are not bundles."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix == ".json")
    except OSError as error:
        raise StartupError(f"Cannot read the bundle folder {folder}: {error.strerror}.") from None
    return [path for path in paths if not path.name.startswith(".")]


def load_bundles(folder: Path) -> list[Bundle]:
    """Every bundle in the folder. A damaged one stops the start: its sessions would be stranded."""
    return [load_bundle(path) for path in bundle_files(folder)]


def retired_fingerprints(folder: Path) -> set[str]:
    return {path.stem.rpartition("-")[2] for path in folder.glob("*.retired")}


def load_bundle(path: Path) -> Bundle:
    """Raises `StartupError` unless the file holds the very bundle that was saved in it."""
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
    """Adds those that the folder lacks."""
    for bundle in bundles:
        if not bundle_path(folder, bundle.role, fingerprint_of(bundle)).exists():
            save_bundle(folder, bundle)


def save_bundle(folder: Path, bundle: Bundle) -> None:
    fingerprint = fingerprint_of(bundle)
    file = _File(FORMAT, fingerprint, msgspec.Raw(msgspec.json.encode(bundle)))
    write_json(bundle_path(folder, bundle.role, fingerprint), file)


def write_json(path: Path, value: msgspec.Struct) -> None:
    """Makes the folder if need be. A reader never sees half of the file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(value)) + b"\n")
        draft.replace(path)
    except OSError as error:
        raise StartupError(f"Cannot save bundles in {path.parent}: {error.strerror}.") from None
