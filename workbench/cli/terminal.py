"""Output that stays text: nothing that a shop or a model wrote becomes markup or an escape."""

import re
import sys

from rich.console import Console
from rich.text import Text

# Control characters but tab and newline, and the characters that reorder the rest of a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def open_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def plain(text: str, style: str = "") -> Text:
    """The one way in which text from outside reaches the screen."""
    return Text(_CONTROLS.sub("", text), style)


def complain(message: str) -> None:
    """Writes one line to stderr."""
    print("stillcart:", *plain(message).plain.split(), file=sys.stderr)
