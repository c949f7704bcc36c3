"""Output that stays text: nothing that a shop or a model wrote becomes markup or an escape."""

import re
import sys
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

if TYPE_CHECKING:
    from google.protobuf.message import Message

# Control characters but tab and newline, and the characters that reorder the rest of a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def open_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def plain(text: str, style: str = "") -> Text:
    """The one way in which text from outside reaches the screen."""
    return Text(_CONTROLS.sub("", text), style)


def json_line(message: "Message") -> None:
    """Writes one line of proto JSON, in ASCII, with the proto's field names."""
    from google.protobuf.json_format import MessageToJson

    line = MessageToJson(
        message,
        preserving_proto_field_name=True,
        always_print_fields_with_no_presence=True,
        indent=None,
    )
    print(line, flush=True)


def complain(message: str) -> None:
    """Writes one line to stderr."""
    print("stillcart:", *plain(message).plain.split(), file=sys.stderr)


def say(*lines: str) -> None:
    """Writes unwrapped lines. A character that the terminal cannot show is escaped, not fatal."""
    console = open_console()
    for line in lines:
        shown = line.encode(console.encoding, "backslashreplace").decode(console.encoding)
        console.print(plain(shown), soft_wrap=True)
