"""The tools that every role has."""

from role_services.assembler import Assembler
from role_services.role import Role
from role_services.tools.outcome import Outcome
from role_services.tools.scope import Call, Handler
from role_services.turns.context import gather_context


def common_handlers(role: Role, assembler: Assembler) -> dict[str, Handler]:
    async def get_session_context(call: Call) -> Outcome:
        context = await gather_context(role, call.scope)
        return Outcome(text=await assembler.render(call.scope.bundle, context))

    return {"load_skill": Handler(load_skill), "get_session_context": Handler(get_session_context)}


async def load_skill(call: Call) -> Outcome:
    """The schema's enum has already refused an unknown name, and listed the known ones."""
    bodies = {skill.name: skill.body for skill in call.scope.bundle.deployment.skills}
    return Outcome(text=bodies.get(call.arguments["skill_name"], "There are no skills to load."))
