"""Reads each role's text, tools and skills: our own from `roles/`, and the deployment's."""

import re
from pathlib import Path
from typing import Annotated

import jsonschema
import msgspec
import yaml

from assembly_service.bundle import CONTEXT_TOOL, Skill
from assembly_service.context import SECTION_NAME
from assembly_service.sources import RoleSource, SkillSource, ToolSource
from service_kit.config import Config, read_text
from service_kit.errors import StartupError
from service_kit.settings import AgentSettings, DeclaredRole

_ROLES = Path(__file__).parent / "roles"
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|\Z)(.*)", re.DOTALL)

_Name = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]
_Section = Annotated[str, msgspec.Meta(pattern=rf"\A{SECTION_NAME}\Z")]


class _BuiltInTool(msgspec.Struct, forbid_unknown_fields=True):
    name: _Name
    description: str
    properties: dict[str, object] = msgspec.field(default_factory=dict)
    required: tuple[str, ...] = ()
    context_sections: tuple[_Section, ...] = ()
    needs: str | None = None
    presentation: bool = False


class _DeclaredTool(msgspec.Struct):
    name: _Name
    type: str = "custom"
    description: str = ""
    input_schema: dict[str, object] | None = None
    context_sections: tuple[_Section, ...] = ()


class _FrontMatter(msgspec.Struct):
    name: _Name
    description: Annotated[str, msgspec.Meta(pattern=r"\S")]
    needs: str | None = None


def read_roles(config: Config) -> list[RoleSource]:
    return [
        _built_in_role("shopping", "storefront_data", config.shopping),
        *(_declared_role(name, settings) for name, settings in config.roles.items()),
    ]


def _built_in_role(name: str, fence: str, settings: AgentSettings) -> RoleSource:
    folder = _ROLES / name
    skills = _skills(folder / "skills", settings)
    if settings.skills:
        skills |= _skills(settings.skills, settings)
    return RoleSource(
        name=name,
        fence=fence,
        settings=settings,
        text=read_text(folder / "system.md.j2"),
        tools=(*_built_in_tools(_ROLES / "tools.yaml"), *_built_in_tools(folder / "tools.yaml")),
        skills=tuple(skills.values()),
    )


def _declared_role(name: str, settings: DeclaredRole) -> RoleSource:
    text = read_text(settings.text).strip()
    if not text:
        raise StartupError(f"{settings.text} is empty. Write the role's system text in it.")
    shared = _built_in_tools(_ROLES / "tools.yaml")
    context_tool = [tool for tool in shared if tool.definition["name"] == CONTEXT_TOOL]
    own = _declared_tools(settings.tools) if settings.tools else []
    return RoleSource(name, settings.fence, settings, text, (*context_tool, *own))


def _built_in_tools(path: Path) -> list[ToolSource]:
    sources = []
    for tool in msgspec.yaml.decode(read_text(path), type=list[_BuiltInTool]):
        schema: dict[str, object] = {"type": "object", "properties": tool.properties}
        if tool.required:
            schema["required"] = list(tool.required)
        sources.append(
            ToolSource(
                {"name": tool.name, "description": tool.description, "input_schema": schema},
                tool.context_sections,
                tool.needs,
                built_in=True,
                presentation=tool.presentation,
            )
        )
    return sources


def _declared_tools(path: Path) -> list[ToolSource]:
    text = read_text(path)
    try:
        data = text if path.suffix.lower() == ".json" else msgspec.json.encode(yaml.safe_load(text))
        tools = msgspec.json.decode(data, type=list[_DeclaredTool])
        definitions = msgspec.json.decode(data, type=list[dict[str, object]])
    except (msgspec.DecodeError, yaml.YAMLError, TypeError, ValueError, RecursionError) as error:
        raise StartupError(f"{path} is not a list of tool definitions: {error}") from None
    taken = {CONTEXT_TOOL}
    sources = []
    for tool, definition in zip(tools, definitions, strict=True):
        if fault := _tool_fault(tool, definition, taken):
            raise StartupError(f"{path}: the tool {tool.name} {fault}.")
        taken.add(tool.name)
        sent = {key: value for key, value in definition.items() if key != "context_sections"}
        sources.append(ToolSource(sent, tool.context_sections))
    return sources


def _tool_fault(tool: _DeclaredTool, definition: dict[str, object], taken: set[str]) -> str | None:
    if tool.name in taken:
        return "has a name that is taken. Give it another"
    if "cache_control" in definition:
        return "has a cache_control. Remove it: Stillcart places the markers"
    if tool.type != "custom":
        return None
    if tool.input_schema is None or tool.input_schema.get("type") != "object":
        return 'needs an input_schema whose type is "object"'
    try:
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
    except jsonschema.SchemaError as error:
        return f"has an invalid input_schema at {error.json_path}: {error.message}"
    return None


def _skills(folder: Path, settings: AgentSettings) -> dict[str, SkillSource]:
    paths = sorted(folder.glob("*/SKILL.md"))
    if not paths:
        raise StartupError(f"There are no skills in {folder}. Each is a file NAME/SKILL.md in it.")
    skills: dict[str, SkillSource] = {}
    for path in paths:
        source = _skill(path)
        if source.skill.name in skills:
            raise StartupError(f"{path}: another skill is also named {source.skill.name}.")
        if source.needs and not isinstance(getattr(settings, source.needs, None), bool):
            raise StartupError(f"{path}: needs must name a switch, such as enable_cart.")
        skills[source.skill.name] = source
    return skills


def _skill(path: Path) -> SkillSource:
    parts = _FRONT_MATTER.fullmatch(read_text(path))
    if not parts or not parts[2].strip():
        raise StartupError(
            f"{path} needs a name and a description between two lines of ---, and then a body."
        )
    try:
        front = msgspec.yaml.decode(parts[1], type=_FrontMatter)
    except msgspec.DecodeError as error:
        raise StartupError(f"{path} has faulty front matter: {error}") from None
    description = " ".join(front.description.split())
    return SkillSource(Skill(front.name, description, parts[2].strip()), front.needs)
