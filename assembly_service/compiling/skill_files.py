"""Reads a folder of skills. A file that could be misread is refused, with the cause."""

import re
from pathlib import Path
from typing import Annotated

import msgspec
import yaml

from assembly_service.bundles.format import Skill
from assembly_service.compiling.sources import SkillSource
from service_kit.errors import StartupError
from service_kit.files import read_text
from service_kit.settings import AgentSettings, SettingScope, scope_of

_PARTS = re.compile(r"(\s*---[ \t]*\n.*?\n)---[ \t]*(?:\n|\Z)(.*)", re.DOTALL)
_COMMENT = re.compile(r"[ \t]+#")


class _FrontMatter(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]
    description: Annotated[str, msgspec.Meta(pattern=r"\S")]
    needs: str | None = None


def read_skills(folder: Path, settings: AgentSettings) -> dict[str, SkillSource]:
    """The skills by name. File names and front matter keys may be in any letter case."""
    homes = sorted(path for path in folder.glob("[!.]*") if path.is_dir())
    if not homes:
        raise StartupError(f"There are no skills in {folder}. Each is a file NAME/SKILL.md in it.")
    switches = _switches(settings)
    skills: dict[str, SkillSource] = {}
    for path in map(_skill_file, homes):
        source = _skill(path)
        if source.skill.name in skills:
            raise StartupError(f"{path}: another skill is also named {source.skill.name}.")
        if source.needs is not None and source.needs not in switches:
            raise StartupError(f"{path}: needs must be one of {', '.join(switches)}.")
        skills[source.skill.name] = source
    return skills


def _switches(settings: AgentSettings) -> list[str]:
    """A free switch is not among them, as it must not change the skill index."""
    return [
        name
        for name, field in type(settings).model_fields.items()
        if field.annotation is bool and scope_of(field) is SettingScope.PROMPT
    ]


def _skill_file(home: Path) -> Path:
    found = [path for path in home.glob("*") if path.name.lower() == "skill.md"]
    if len(found) != 1:
        raise StartupError(f"{home} must have one file named SKILL.md, and has {len(found)}.")
    return found[0]


def _skill(path: Path) -> SkillSource:
    parts = _PARTS.fullmatch(read_text(path))
    if not parts or not parts[2].strip():
        raise StartupError(
            f"{path} needs a name and a description between two lines of ---, and then a body."
        )
    try:
        front = msgspec.convert(_entries(parts[1]), _FrontMatter)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise StartupError(
            f"{path}{line}: {error.problem}. Write `key: value` with a plain space, and the value "
            "in quotes if it has a colon or begins with punctuation."
        ) from None
    except (yaml.YAMLError, ValueError) as error:
        raise StartupError(f"{path} has faulty front matter: {error}.") from None
    description = " ".join(front.description.split())
    body = "\n".join(line.rstrip() for line in parts[2].strip().split("\n"))
    return SkillSource(Skill(front.name, description, body), front.needs)


def _entries(front: str) -> dict[str, object]:
    """Values stay as they were typed: `name: 404` is not a number, nor `name: no` a boolean."""
    root = yaml.compose(front, yaml.BaseLoader)
    if not isinstance(root, yaml.MappingNode):
        raise ValueError("each line must be a key, a colon, a space and a value")
    entries: dict[str, object] = {}
    for key, value in root.value:
        name = str(key.value).lower()
        if name in entries:
            raise ValueError(f"{name} is given twice")
        unquoted = isinstance(value, yaml.ScalarNode) and value.style is None
        if name == "description" and unquoted and _COMMENT.match(front, value.end_mark.index):
            raise ValueError("the description would end at its #. Put it in quotes")
        entries[name] = value.value
    return entries
