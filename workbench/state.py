"""The folder in which `up` and `demo` keep bundles, sessions and the shop."""

from pathlib import Path


def store_file(state: Path) -> Path:
    """The shop's database. The folder is made if it is missing."""
    from service_kit.errors import StartupError

    try:
        state.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StartupError(
            f"Cannot keep state in {state}: {error.strerror}. Choose another folder."
        ) from None
    return state / "store.db"
