"""The one place where an imported file's bytes become text."""

from pathlib import Path

from service_kit.errors import StartupError


def read(path: Path, encoding: str) -> str:
    """The file's text, with every line ending as a newline."""
    try:
        return path.read_text(encoding).removeprefix("\ufeff")
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    except LookupError:
        raise StartupError(f"--encoding is {encoding!r}, which is not a text encoding.") from None
    except UnicodeError:
        raise StartupError(
            f"{path} is not {encoding.removesuffix('-sig')} text. Save it as UTF-8 (in a "
            "spreadsheet, as CSV UTF-8), or run `stillcart import` with its encoding, such as "
            "--encoding cp1252 or --encoding utf-16."
        ) from None
