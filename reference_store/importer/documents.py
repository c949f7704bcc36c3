"""Reads a folder of Markdown files as the shop's policies."""

import re
from collections.abc import Mapping
from pathlib import Path

from reference_store.importer import files, ids
from reference_store.model import Policy
from reference_store.policies import passages
from service_kit.errors import StartupError

_SUFFIXES = (".md", ".markdown")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n[\w-]+:.*?\n---[ \t]*(?:\n|\Z)", re.DOTALL)


def read(folder: Path, encoding: str) -> Mapping[str, list[Policy]]:
    """The passages of each file in the folder or below it. At least one file has some."""
    if not folder.is_dir():
        raise StartupError(f"{folder} is not a folder. Policies are a folder of Markdown files.")
    documents: dict[str, list[Policy]] = {}
    names: dict[str, Path] = {}
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        hidden = any(part.startswith(".") for part in relative.parts)
        if hidden or path.suffix.lower() not in _SUFFIXES or path.is_dir():
            continue
        name = ids.slug(relative.with_suffix("").as_posix()) or "policy"
        if names.setdefault(name, path) != path:
            raise StartupError(f"{names[name]} and {path} would both be {name!r}. Rename one.")
        markdown = _FRONT_MATTER.sub("", files.read(path, encoding))
        documents[relative.as_posix()] = passages(name, markdown)
    if not any(documents.values()):
        raise StartupError(f"{folder} holds no .md file with text in it. Nothing was changed.")
    return documents
