"""The manual's pages, and the examples, inline code and links in them."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]
CLIENT_PAGES = sorted(str(page.relative_to(ROOT)) for page in ROOT.glob("clients/*/README.md"))

# With its here-document, or with its continuation lines.
_COMMAND = re.compile(r"^.*<<(\w+)\n(?s:.*?)\n\1$|^(?:.*\\\n)*.+$", re.MULTILINE)


@dataclass(frozen=True)
class Example:
    """One shell command, or one block of Python."""

    language: str
    text: str


@cache
def _tokens(page):
    return MarkdownIt().enable("table").parse((ROOT / page).read_text(encoding="utf-8"))


def _inline(page):
    return [child for token in _tokens(page) for child in token.children or ()]


def blocks(page):
    """Each code block's language and text."""
    code = [token for token in _tokens(page) if token.type in ("fence", "code_block")]
    return [(token.info.strip(), token.content) for token in code]


def examples(page):
    found = []
    for language, text in blocks(page):
        if language == "python":
            found.append(Example(language, text))
        elif language == "sh":
            lines = (re.sub(r"(^|\s+)# .*$", "", each[0]) for each in _COMMAND.finditer(text))
            found += [Example(language, line) for line in lines if line]
    return found


def inline_code(page):
    return [token.content for token in _inline(page) if token.type == "code_inline"]


def links(page):
    tokens = [token for token in _inline(page) if token.type in ("link_open", "image")]
    return [token.attrs.get("href") or token.attrs["src"] for token in tokens]


def anchors(page):
    """As GitHub names them."""
    found = []
    for opening, heading in pairwise(_tokens(page)):
        if opening.type == "heading_open":
            text = "".join(child.content for child in heading.children)
            found.append(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    html = re.findall(r'<a (?:id|name)="(.+?)"', (ROOT / page).read_text(encoding="utf-8"))
    return {*found, *html}
