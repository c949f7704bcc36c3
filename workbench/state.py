"""The folder in which `up` and `demo` keep bundles, sessions and the shop."""

from pathlib import Path

_SIMULATED = "simulated"


def store_file(state: Path) -> Path:
    """The shop's database. The folder is made if it is missing."""
    from service_kit.errors import StartupError

    try:
        state.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StartupError(_unusable(state, error)) from None
    return state / "store.db"


def mark_simulated(state: Path) -> None:
    """Notes that the folder's ledger holds simulated calls, which the services cannot know.

    The mark stays through a later live run, as those calls do.
    """
    from service_kit.errors import StartupError

    try:
        store_file(state).with_name(_SIMULATED).touch()
    except OSError as error:
        raise StartupError(_unusable(state, error)) from None


def is_simulated(state: Path) -> bool:
    return (state / _SIMULATED).exists()


def _unusable(state: Path, error: OSError) -> str:
    return f"Cannot keep state in {state}: {error.strerror}. Choose another folder."
