"""Reads the files that configure a deployment."""

from pathlib import Path

from service_kit.errors import StartupError


def read_text(path: Path) -> str:
    """A file that a person wrote. A byte-order mark and CRLF make no difference to the result."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        raise StartupError(f"{path} is not UTF-8 (byte {error.start}). Save it as UTF-8.") from None
