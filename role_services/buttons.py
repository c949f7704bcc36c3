"""CallTool: a call from outside the model, through the same executor and gates."""

import asyncio
import hashlib

import msgspec
import sqlalchemy as sa

from role_services.agent import Agent
from role_services.model.stream import ToolUse, whole_object
from role_services.storage import sessions
from role_services.storage.sessions import Session
from role_services.tools.outcome import NOT_RUN, Outcome
from role_services.tools.scope import Kind
from service_kit.errors import invalid_request
from stillcart.agent.v1.agent_pb2 import CallToolRequest, CallToolResponse
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.common.v1.common_pb2 import Principal


class Buttons:
    """A press outlives its caller, like a turn, so that a write is always recorded."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._running: dict[tuple[str, str, str], asyncio.Task[CallToolResponse]] = {}
        self._reading: dict[asyncio.Task[Outcome], Principal] = {}

    async def press(self, session: Session, request: CallToolRequest) -> CallToolResponse:
        input_json = whole_object(request.input_json or b"{}")
        if input_json is None:
            raise invalid_request("input_json must be one JSON object in UTF-8.")
        use = ToolUse(f"host_{request.request_id}", request.tool, input_json)
        digest = hashlib.sha256(request.tool.encode() + b"\n" + input_json).hexdigest()
        key = (session.id, request.request_id, digest)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._serve(session, request, use, digest))
            self._running[key].add_done_callback(lambda _: self._running.pop(key))
        return await asyncio.shield(self._running[key])

    def abandon(self, principal: Principal | None = None) -> None:
        """Stops the presses, one person's or all, that write nothing. An analysis takes minutes."""
        for task, owner in self._reading.items():
            if principal in (None, owner):
                task.cancel()

    async def close(self) -> None:
        self.abandon()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _serve(
        self, session: Session, request: CallToolRequest, use: ToolUse, digest: str
    ) -> CallToolResponse:
        agent, progress = self._agent, list[TurnEvent]()
        seen = await agent.database.run(sessions.read_provenance, session.id)
        revoked = agent.switchboard.is_revoked(session.fingerprint)
        bundle = await (agent.bundle_for_a_new_turn if revoked else agent.bundle)(session)
        if stop := agent.switchboard.stops_turns(bundle.fingerprint):
            raise stop
        scope = agent.scope(session, bundle, request, seen)
        executor = agent.executor(scope, progress.append)
        is_write = executor.kind(use.name) is Kind.WRITE
        if is_write:
            press = (session.id, request.request_id, digest)
            if answered := await agent.database.run(sessions.begin_press, *press):
                return CallToolResponse.FromString(answered)
        execution = asyncio.create_task(executor.execute(use))
        if not is_write:
            self._reading[execution] = session.principal
            execution.add_done_callback(self._reading.pop)
        await asyncio.wait([execution])
        outcome = NOT_RUN if execution.cancelled() else execution.result()
        *events, result = executor.accept(use, outcome)
        response = CallToolResponse(
            result=result.tool_result, content=executor.content(outcome), events=progress + events
        )

        def record(db: sa.Connection) -> None:
            sessions.update(db, session.id, active_at=agent.clock())
            sessions.get(db, agent.role.name, session.principal, session.id)
            sessions.add_provenance(db, session.id, outcome.seen)
            if is_write and outcome.ok:
                answer = response.SerializeToString()
                first = sessions.answer_press(db, session.id, request.request_id, answer)
                if first and not request.silent:
                    arguments = msgspec.json.decode(use.input_json or b"{}")
                    notice = {"button_pressed": use.name, "arguments": arguments}
                    sessions.add_notice(db, session.id, msgspec.json.encode(notice))

        await agent.database.run(record)
        return response
