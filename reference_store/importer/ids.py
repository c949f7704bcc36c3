"""Ids that a person can read and that depend on nothing but the thing that they name."""

import hashlib
import re
from collections.abc import Iterable

from reference_store.words import fold

MAX_CHARS = 64

_WORD = re.compile(r"[^\W_]+(?:\.[^\W_]+)*")
_DIGEST_CHARS = 6


def slug(text: str) -> str:
    return "-".join(_WORD.findall(fold(text)))


def make(handle: str, values: Iterable[str] = ()) -> str:
    """Such as `ridge-shell_m_dark-moss`, whatever the letter case of its parts.

    Where the spelling loses something ("10+" and "10") or runs long, a digest keeps ids apart.
    So no id changes when another row is added, removed or moved.
    """
    keys = [fold(handle), *(" ".join(fold(value).split()) for value in values)]
    slugs = [slug(key) for key in keys]
    readable = "_".join(slugs)
    exact = [slugs[0], *(each.replace("-", " ") for each in slugs[1:])] == keys
    if exact and len(readable) <= MAX_CHARS:
        return readable
    digest = hashlib.sha256("\0".join(keys).encode()).hexdigest()[:_DIGEST_CHARS]
    stem = readable[: MAX_CHARS - _DIGEST_CHARS - 2].rstrip("-_.") or "item"
    return f"{stem}--{digest}"
