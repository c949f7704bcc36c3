"""Text that the model wrote, made fit to show or to keep."""

from collections.abc import Iterable

from service_kit.fence import clean_text


def line(text: str | None) -> str:
    """The text as one line with nothing invisible in it."""
    return " ".join(clean_text(text or "").split())


def lines(texts: Iterable[str] | None) -> list[str]:
    """Each text as a `line`, without blanks and repeats."""
    return list(dict.fromkeys(filter(None, map(line, texts or ()))))
