"""Starts a turn from the read that its message calls for, so that the answer rests on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from role_services.agent.role import Grounding
from role_services.model.reply import ToolUse
from role_services.peers.assembler import grounding_call_id
from role_services.tools.calls import ToolEnvironment
from role_services.tools.executor import Executor
from role_services.tools.outcome import Seen
from role_services.turns.journal import Journal
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.assembly.v1 import assembly_pb2 as assembly


@dataclass(frozen=True)
class RoundInput:
    """What a round's request starts from, and the ids that a read in it has returned."""

    request: assembly.AssembleRequest = field(default_factory=assembly.AssembleRequest)
    seen: Seen = field(default_factory=dict)


def can_force_a_read(env: ToolEnvironment) -> bool:
    """The last round may call no tool, so a turn of one round cannot be made to."""
    return env.bundle.grounds_by_forcing and env.settings.max_tool_iterations > 1


async def ground(
    reads: Iterable[Grounding], env: ToolEnvironment, executor: Executor, journal: Journal
) -> RoundInput:
    """Has the model make the first read that is on offer, or else makes it here."""
    read = next((read for read in reads if read.tool in env.tools), None)
    if read is None or len(journal.state.own_messages) > 1:
        return RoundInput()
    if can_force_a_read(env):
        forced = assembly.RoundSettings(
            tool_choice=assembly.TOOL_CHOICE_TOOL, forced_tool=read.tool
        )
        return RoundInput(assembly.AssembleRequest(round=forced))

    input_json = msgspec.json.encode(read.arguments)
    use = ToolUse(grounding_call_id(journal.state.history), read.tool, input_json)
    journal.emit(TurnEvent(tool_call=executor.announce(use, 0)))
    outcome = await executor.execute(use)
    for event in executor.accept(use, outcome):
        journal.emit(event)
    grounding = assembly.GroundingRead(
        tool=read.tool,
        input_json=input_json,
        result=executor.content(outcome),
        is_error=outcome.is_error,
    )
    return RoundInput(assembly.AssembleRequest(grounding=grounding), outcome.seen)
