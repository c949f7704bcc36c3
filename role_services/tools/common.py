"""The tools that every role has, memory aside."""

from collections.abc import Awaitable, Callable

from role_services.tools.answer import present_answer, present_suggestions
from role_services.tools.calls import Call, Handler, Kind, ToolEnvironment
from role_services.tools.outcome import Outcome
from service_kit.tool_names import CONTEXT_TOOL, LOAD_SKILL, PRESENT_ANSWER, PRESENT_SUGGESTIONS


def common_handlers(
    rendered_context: Callable[[ToolEnvironment], Awaitable[str]],
) -> dict[str, Handler]:
    async def get_session_context(call: Call) -> Outcome:
        return Outcome(text=await rendered_context(call.env))

    return {
        LOAD_SKILL: Handler(_load_skill),
        CONTEXT_TOOL: Handler(get_session_context),
        PRESENT_ANSWER: Handler(
            present_answer, Kind.ANSWER, cut=("suggestions",), spare=("suggestions",)
        ),
        PRESENT_SUGGESTIONS: Handler(present_suggestions, Kind.CARD),
    }


async def _load_skill(call: Call) -> Outcome:
    """The schema's enum has already refused an unknown name, and listed the known ones."""
    bodies = {skill.name: skill.body for skill in call.env.bundle.deployment.skills}
    return Outcome(text=bodies.get(call.arguments["skill_name"], "There are no skills to load."))
