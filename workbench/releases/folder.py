"""What a release does to the bundle folder: lock, check and retire. No bundle is ever removed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from assembly_service.bundles.folder import (
    bundle_files,
    bundle_path,
    load_bundle,
    load_bundles,
    retirement_mark,
    save_bundle,
)
from assembly_service.bundles.format import Bundle, fingerprint_of, role_of
from assembly_service.compiling.compiler import compile_roles
from assembly_service.compiling.source_files import read_roles
from service_kit.config import Config
from service_kit.errors import StartupError
from workbench.releases.lockfile import load_lock, locked_bundle, write_lock

State = Literal["new", "kept", "repaired", "no longer retired"]


@dataclass(frozen=True)
class Locked:
    bundle: Bundle
    fingerprint: str
    state: State
    """What became of its file."""
    is_fallback: bool = False


def lock(config: Config, folder: Path) -> list[Locked]:
    """Saves every role's bundle and its sibling, and only then records them as the current ones."""
    current, fallbacks = compile_roles(read_roles(config), config.models)
    locked = [_put(folder, bundle, is_fallback=False) for bundle in current]
    locked += [_put(folder, bundle, is_fallback=True) for bundle in fallbacks]
    write_lock(folder, _fingerprints(current), _fingerprints(fallbacks))
    return locked


def _put(folder: Path, bundle: Bundle, *, is_fallback: bool) -> Locked:
    fingerprint = fingerprint_of(bundle)
    path = bundle_path(folder, bundle.role, fingerprint)
    state: State = "kept"
    try:
        locked_bundle(folder, bundle.role, fingerprint)
    except StartupError:
        state = "repaired" if path.exists() else "new"
        save_bundle(folder, bundle)
    # After a rollback, a mark left in place would move this bundle's sessions at the next release.
    if (mark := retirement_mark(path)).exists():
        state = "no longer retired"
        try:
            mark.unlink()
        except OSError as error:
            raise StartupError(f"Cannot remove {mark}: {error.strerror}.") from None
    return Locked(bundle, fingerprint, state, is_fallback)


def faults(config: Config, folder: Path) -> Iterator[str]:
    """Each reason why the folder is not fit to go out with this configuration."""
    wanted, fallbacks = map(_fingerprints, compile_roles(read_roles(config), config.models))
    locked = load_lock(folder)
    yield from _stale(wanted, locked.current, "{}")
    yield from _stale(fallbacks, locked.fallback, "The fallback of {}")
    current = {bundle_path(folder, *each): each for each in locked.bundles()}
    # Older files count too: a damaged one would stop every replica's start.
    for path in sorted({*current, *bundle_files(folder)}):
        try:
            if path in current:
                locked_bundle(folder, *current[path])
            else:
                load_bundle(path)
        except StartupError as error:
            yield str(error)
        if path in current and retirement_mark(path).exists():
            yield f"{path} is locked as current, but marked as retired. Run `stillcart lock`."


def _stale(wanted: Mapping[str, str], locked: Mapping[str, str], label: str) -> Iterator[str]:
    for role in sorted(wanted.keys() | locked.keys()):
        name = label.format(role)
        if role not in locked:
            yield f"{name} is configured but not locked. Run `stillcart lock`."
        elif role not in wanted:
            yield f"{name} is locked but no longer configured. Run `stillcart lock`."
        elif wanted[role] != locked[role]:
            yield (
                f"{name} is out of date: {locked[role][:12]} is locked, and the configuration "
                f"gives {wanted[role][:12]}. See `stillcart diff`, then run `stillcart lock`."
            )


def retire(folder: Path, prefix: str) -> tuple[str, str, list[str]]:
    """Marks the one bundle whose fingerprint starts so, and those of its siblings that are older.

    Returns its label, its fingerprint and theirs.
    """
    if not prefix:
        raise StartupError("The fingerprint is empty. Give one, or its first few characters.")
    locked = load_lock(folder)
    saved = {(bundle.label, fingerprint_of(bundle)) for bundle in load_bundles(folder)}
    found = sorted(each for each in saved if each[1].startswith(prefix.lower()))
    if not found:
        raise StartupError(
            f"No bundle in {folder} has a fingerprint that starts with {prefix!r}. "
            "Each file there is named ROLE-FINGERPRINT.json."
        )
    if len(found) > 1:
        listed = ", ".join(f"{label} {fingerprint[:12]}" for label, fingerprint in found)
        raise StartupError(f"{prefix!r} fits several bundles: {listed}. Give more characters.")
    [(label, fingerprint)] = found
    if locked.current.get(label) == fingerprint:
        raise StartupError(
            f"{fingerprint[:12]} is the locked current bundle of {label}, so its sessions have "
            "nowhere to move. Lock and release another first."
        )
    if locked.fallback.get(label) == fingerprint:
        raise StartupError(
            f"{fingerprint[:12]} is the locked fallback bundle of {label}, so sessions still move "
            "to it. Change or remove fallback_model, then lock and release."
        )
    older = saved.difference(locked.current.items(), locked.fallback.items())
    siblings = [each for each in locked.siblings.get(fingerprint, ()) if (label, each) in older]
    for each in (fingerprint, *siblings):
        mark = retirement_mark(bundle_path(folder, role_of(label), each))
        try:
            mark.touch()
        except OSError as error:
            raise StartupError(f"Cannot write {mark}: {error.strerror}.") from None
    return label, fingerprint, siblings


def _fingerprints(bundles: Iterable[Bundle]) -> dict[str, str]:
    return {bundle.label: fingerprint_of(bundle) for bundle in bundles}
