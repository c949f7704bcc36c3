"""The ways in which a check can end. One that returns has passed; any other raises its verdict."""

from google.protobuf import text_format
from google.protobuf.message import Message

_SHOWN_CHARS = 400


class Verdict(Exception):
    """Ends a check. Its text is one printable line, whatever the store sent."""

    def __init__(self, text: str) -> None:
        super().__init__(shown(text))


class NotOffered(Verdict):
    """The store answered UNIMPLEMENTED to a call that the check needs."""


class NotRun(Verdict):
    """The check lacks what it needs, such as a family in the catalogue."""


class Failed(Verdict):
    """The store broke the check's rule."""

    def __init__(self, expected: str, got: object) -> None:
        self.expected, self.got = shown(expected), shown(got)
        super().__init__(f"expected {self.expected}; got {self.got}")


def expect(holds: object, expected: str, got: object) -> None:
    if not holds:
        raise Failed(expected, got)


def expect_equal(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise Failed(f"{what} to be {shown(wanted)}", got)


def shown(value: object) -> str:
    """A bounded line in which whatever a terminal or XML could not hold is spelled as an escape."""
    if isinstance(value, Message):
        value = f"{{{text_format.MessageToString(value, as_one_line=True, as_utf8=True)}}}"
    text = str(value)
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[: _SHOWN_CHARS + 1])
    return line[:_SHOWN_CHARS] + "…" if len(line) > _SHOWN_CHARS else line or "nothing"
