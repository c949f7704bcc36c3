"""Turns a product's HTML into text, and its text into a summary."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from html.parser import HTMLParser

from reference_store.model import Product

MAX_SUMMARY_CHARS = 200

_UNSEEN = frozenset({"script", "style", "template", "title", "noscript", "iframe", "svg"})
_BLOCK = re.compile("p|div|br|hr|h[1-6]|[uod]l|li|d[td]|table|tr|blockquote|pre|section|article")
_BULLET = "- "
_BOILERPLATE_FROM = 10


class _Lines(HTMLParser):
    def __init__(self, *, keep_breaks: bool) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._keep_breaks = keep_breaks
        self._unseen: str | None = None
        self._lead = ""  # What goes before the next text, if any comes.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._unseen:
            return
        if tag in _UNSEEN:
            self._unseen = tag
        elif tag == "li":
            self._lead = f"\n{_BULLET}"
        elif tag in ("td", "th"):
            self._lead = self._lead or " | "
        elif _BLOCK.fullmatch(tag) and not self._lead.startswith("\n"):
            self._lead = "\n"

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = None
        elif not self._unseen and _BLOCK.fullmatch(tag):
            self._lead = "\n"

    def handle_data(self, data: str) -> None:
        if self._unseen or (self._lead and data.isspace()):
            return
        if self._lead:
            data = self._lead + data.lstrip()
        start, self._lead = len(self._lead), ""
        self.parts += data[:start], data[start:] if self._keep_breaks else _unbroken(data[start:])

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        # Word leaves `<![...]>` behind. Browsers take it for a comment; the base class may raise.
        return self.parse_bogus_comment(i)


def _unbroken(data: str) -> str:
    return data.replace("\n", " ")


def from_html(markup: str, *, keep_breaks: bool = False) -> str:
    """One line for each paragraph, list item and table row, without scripts and styles.

    Args:
        keep_breaks: Whether a newline in the markup is a line break, as it is in WordPress.
    """
    parser = _Lines(keep_breaks=keep_breaks)
    parser.feed(markup)
    parser.close()
    lines = (" ".join(line.split()) for line in "".join(parser.parts).split("\n"))
    return "\n".join(filter(None, lines))


def label(text: str) -> str:
    """A name on one line. Only whole entities are decoded, so "Cut&copy" stays as it is."""
    return " ".join(re.sub(r"&#?\w{1,32};", lambda found: html.unescape(found[0]), text).split())


def link(text: str) -> str:
    """The text if it is a web address. A host puts these in its pages."""
    return text if text.lower().startswith(("https://", "http://")) else ""


def summarized(products: Sequence[Product]) -> list[Product]:
    """Gives each product a short summary: its own, or else the start of its description.

    A line that most descriptions share, such as a note on shipping, tells no product from another
    and is left out.
    """
    uses = Counter(line for p in products for line in set(p.description.split("\n")))
    often = max(_BOILERPLATE_FROM, len(products) // 2 + 1)

    def summary(product: Product) -> str:
        own = [line for line in product.description.split("\n") if uses[line] < often]
        return _shortened(product.summary.split("\n") if product.summary else own)

    return [replace(product, summary=summary(product)) for product in products]


def _shortened(lines: Sequence[str]) -> str:
    *earlier, last = [line.removeprefix(_BULLET) for line in lines if line] or [""]
    text = " ".join([*(line if line[-1] in ".!?:;," else f"{line};" for line in earlier), last])
    if len(text) <= MAX_SUMMARY_CHARS:
        return text
    cut = text[: MAX_SUMMARY_CHARS - 1]
    return (cut.rpartition(" ")[0] or cut).rstrip(".:;,") + "\u2026"
