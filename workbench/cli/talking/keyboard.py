"""Lines of input, from a person or a pipe."""

import sys
from contextlib import suppress

from stillcart import ErrorReason, StillcartError


def read_line(prompt: str) -> str | None:
    """The next line, or None at the end. Only a terminal is prompted, and there Ctrl-C is blank."""
    prompt = prompt if sys.stdin.isatty() else ""
    if prompt:
        with suppress(ImportError):
            import readline  # noqa: F401  Loading it gives input() editing and history.
    try:
        line = input(prompt)
        line.encode()
    except UnicodeError:
        raise StillcartError(
            ErrorReason.ERROR_REASON_INVALID_REQUEST, "The input is not valid UTF-8."
        ) from None
    except EOFError:
        if prompt:
            print()
        return None
    except KeyboardInterrupt:
        if not prompt:
            raise
        print()
        return ""
    return line
