"""Gathers each role's text, tools and skills: our own from `roles/`, and the deployment's."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from assembly_service.compiling.extensions import read_extensions
from assembly_service.compiling.skill_files import read_skills
from assembly_service.compiling.sources import RoleSource, ToolSource
from assembly_service.compiling.tool_files import built_in_tools, declared_tools
from service_kit.config import Config
from service_kit.errors import StartupError
from service_kit.files import read_text
from service_kit.settings import AgentSettings, DeclaredRole
from service_kit.tool_names import CONTEXT_TOOL, PRESENT_SUGGESTIONS

_ROLES = Path(__file__).parent.parent / "roles"
_WEB_SEARCH = ToolSource(
    {"type": "web_search_20250305", "name": "web_search", "max_uses": 3}, needs="enable_web_search"
)


def read_roles(config: Config) -> list[RoleSource]:
    shared = built_in_tools(_ROLES / "tools.yaml", {})
    return [
        *_agent_with_delegates("shopping", "storefront_data", config.shopping, shared),
        *_agent_with_delegates("merchant", "merchant_data", config.merchant, shared),
        *(_declared_role(name, settings, shared) for name, settings in config.roles.items()),
    ]


def _agent_with_delegates(
    name: str, fence: str, settings: AgentSettings, shared: Mapping[str, ToolSource]
) -> Iterator[RoleSource]:
    folder = _ROLES / name
    ours = read_skills(folder / "skills", settings)
    skills = {key: replace(source, built_in=True) for key, source in ours.items()}
    if settings.skills:
        skills |= read_skills(settings.skills, settings)
    tools = built_in_tools(folder / "tools.yaml", shared)
    taken = {*tools, PRESENT_SUGGESTIONS, "web_search"}
    extensions = read_extensions(name, settings.extensions, taken=taken)
    yield RoleSource(
        name=name,
        fence=fence,
        settings=settings,
        text=read_text(folder / "system.md.j2"),
        tools=(*tools.values(), *extensions, _WEB_SEARCH),
        skills=tuple(skills.values()),
    )
    for delegate, its_settings in settings.delegates().items():
        yield RoleSource(
            name=f"{name}.{delegate}",
            fence=fence,
            settings=its_settings,
            text=read_text(_ROLES / delegate / "system.md.j2"),
            tools=tuple(built_in_tools(_ROLES / delegate / "tools.yaml", shared).values()),
        )


def _declared_role(
    name: str, settings: DeclaredRole, shared: Mapping[str, ToolSource]
) -> RoleSource:
    text = read_text(settings.text).strip()
    if not text:
        raise StartupError(f"{settings.text} is empty. Write the role's system text in it.")
    own = declared_tools(settings.tools) if settings.tools else []
    return RoleSource(name, settings.fence, settings, text, (shared[CONTEXT_TOOL], *own))
