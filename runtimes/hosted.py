"""Runs a hosted agent's tool calls through CallTool, so that every gate holds."""

from dataclasses import dataclass

from anthropic.types.beta.sessions import (
    BetaManagedAgentsAgentCustomToolUseEvent as ToolUse,
)
from anthropic.types.beta.sessions import (
    BetaManagedAgentsStreamSessionEvents as HostedEvent,
)
from anthropic.types.beta.sessions import (
    BetaManagedAgentsUserCustomToolResultEventParams as ToolResult,
)

from runtimes.toolbox import call_for_a_model
from stillcart import AsyncSession, Surroundings, TurnEvent
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_ERROR


@dataclass(frozen=True)
class Answer:
    result: ToolResult
    """Send this to the hosted session."""
    events: list[TurnEvent]
    """The cards and updates to show the person."""


class Relay:
    """Joins one hosted session to one Stillcart session, which holds its principal and provenance.

    Give it each event of the hosted session's stream, in order.
    """

    def __init__(self, session: AsyncSession) -> None:
        self._session = session
        self._waiting: dict[str, ToolUse] = {}

    async def answer(
        self, event: HostedEvent, surroundings: Surroundings | None = None
    ) -> list[Answer]:
        """Runs the calls that this event lets run: most often none, or the event itself.

        Raises:
            StillcartError: The service refused or could not be reached. It is safe to give the
                same event again, as a write is made only once for each call.
        """
        due = self._due(event)
        answers = [await self._run(use, surroundings) for use in due]
        for use in due:
            self._waiting.pop(use.id, None)
        return answers

    def _due(self, event: HostedEvent) -> list[ToolUse]:
        """A call without a verdict may have been refused, so it waits until it is asked for."""
        if event.type == "agent.custom_tool_use":
            if event.evaluated_permission == "allow":
                return [event]
            if event.evaluated_permission != "deny":
                self._waiting[event.id] = event
        elif event.type == "session.status_idle" and event.stop_reason.type == "requires_action":
            asked = event.stop_reason.event_ids
            undecided = (use for use in self._waiting.values() if use.evaluated_permission is None)
            return [use for use in undecided if use.id in asked]
        elif event.type == "user.tool_confirmation" and event.tool_use_id in self._waiting:
            if event.result == "allow":
                return [self._waiting[event.tool_use_id]]
            del self._waiting[event.tool_use_id]
        elif event.type == "user.custom_tool_result":
            self._waiting.pop(event.custom_tool_use_id, None)
        return []

    async def _run(self, use: ToolUse, surroundings: Surroundings | None) -> Answer:
        response = await call_for_a_model(self._session, use.name, use.input, surroundings, use.id)
        result: ToolResult = {
            "type": "user.custom_tool_result",
            "custom_tool_use_id": use.id,
            "content": [{"type": "text", "text": response.content}],
            "is_error": response.result.status == TOOL_STATUS_ERROR,
        }
        return Answer(result, list(response.events))
