"""An export's folder. It lists the files that were written to it, and no other is ever touched."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from service_kit.errors import StartupError
from service_kit.files import read_text

RECORD = Path("stillcart-export.txt")

_HEADING = "# `stillcart export` wrote these files, and replaces or removes them at its next run."
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def is_export(folder: Path) -> bool:
    return (folder / RECORD).is_file()


def is_occupied(folder: Path) -> bool:
    return folder.is_dir() and (is_export(folder) or bool(files_in(folder)))


def files_in(folder: Path) -> set[Path]:
    """All but the record, relative to the folder. A link is one file, wherever it leads."""
    try:
        return {path.relative_to(folder) for path in _walk(folder)} - {RECORD}
    except FileNotFoundError:
        return set()
    except OSError as error:
        raise StartupError(f"Cannot read {error.filename}: {error.strerror}.") from None


def _walk(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            yield from _walk(path)
        elif path.name not in _LITTER:
            yield path


def foreign_files(folder: Path) -> list[Path]:
    """Those that no export wrote."""
    lines = read_text(folder / RECORD).split("\n") if is_export(folder) else []
    return sorted(files_in(folder) - {Path(line.strip()) for line in lines})


def check_writable(folder: Path, files: Collection[Path]) -> None:
    """Raises `StartupError` if writing these would mix them with, or replace, someone's own."""
    foreign = foreign_files(folder)
    if foreign and not is_export(folder):
        raise StartupError(
            f"{folder} is not an export: it holds {foreign[0]}, and no {RECORD}. "
            "Move it away, or give another --export-dir."
        )
    for path in foreign:
        if any(file.is_relative_to(path) or path.is_relative_to(file) for file in files):
            raise StartupError(
                f"{folder / path} is in the way, and no export wrote it. Move it away."
            )


def write(folder: Path, files: Mapping[Path, str]) -> None:
    """Call `check_writable` first. After an interruption, the next write completes the folder."""
    earlier = files_in(folder).difference(foreign_files(folder))
    try:
        _put(folder / RECORD, _record(earlier.union(files)))
        for path in earlier.difference(files):
            _remove(folder, path)
        for path, text in files.items():
            _put(folder / path, text)
        _put(folder / RECORD, _record(files))
    except OSError as error:
        raise StartupError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None


def _record(paths: Collection[Path]) -> str:
    return "\n".join([_HEADING, *sorted(path.as_posix() for path in paths), ""])


def _put(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_symlink():  # writing through it would change a file elsewhere
        path.unlink()
    path.write_bytes(text.encode())


def _remove(folder: Path, path: Path) -> None:
    (folder / path).unlink()
    with suppress(OSError):  # a folder that still holds something stays
        for parent in path.parents[:-1]:
            (folder / parent).rmdir()
