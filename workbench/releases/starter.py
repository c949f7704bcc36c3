"""The configuration that a new deployment starts from."""

from importlib.resources import files
from pathlib import Path

from service_kit.errors import StartupError


def write_starter(folder: Path) -> Path:
    """Writes stillcart.toml in the folder, which is made if need be. It never overwrites."""
    path = folder / "stillcart.toml"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StartupError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    try:
        with path.open("xb") as file:
            file.write(files(__package__).joinpath("starter.toml").read_bytes())
    except FileExistsError:
        raise StartupError(f"{path} already exists. Edit it, or name another folder.") from None
    except OSError as error:
        raise StartupError(f"Cannot write {path}: {error.strerror}.") from None
    return path
