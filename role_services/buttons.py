"""CallTool: a call from outside the model, through the same executor and gates."""

import hashlib

import msgspec
import sqlalchemy as sa

from role_services.agent import Agent
from role_services.model.stream import ToolUse, whole_object
from role_services.storage import sessions
from role_services.storage.sessions import Session
from role_services.tools.scope import Kind
from service_kit.errors import invalid_request
from stillcart.agent.v1.agent_pb2 import CallToolRequest, CallToolResponse


async def call_tool(agent: Agent, session: Session, request: CallToolRequest) -> CallToolResponse:
    input_json = whole_object(request.input_json or b"{}")
    if input_json is None:
        raise invalid_request("input_json must be one JSON object in UTF-8.")
    use = ToolUse(f"host_{request.request_id}", request.tool, input_json)
    digest = hashlib.sha256(request.tool.encode() + b"\n" + input_json).hexdigest()
    press = (session.id, request.request_id, digest)
    if answered := await agent.database.run(sessions.read_press, *press):
        return CallToolResponse.FromString(answered)

    seen = await agent.database.run(sessions.read_provenance, session.id)
    scope = agent.scope(session, await agent.bundle(session), request.surroundings, seen)
    executor = agent.executor(scope)
    outcome = await executor.execute(use)
    *events, result = executor.accept(use, outcome)
    response = CallToolResponse(
        result=result.tool_result, content=executor.content(outcome), events=events
    )

    def record(db: sa.Connection) -> None:
        sessions.get(db, agent.role.name, session.principal, session.id)
        sessions.add_provenance(db, session.id, outcome.seen)
        if outcome.ok and executor.kind(use) is Kind.WRITE:
            first = sessions.add_press(db, *press, response.SerializeToString())
            if first and not request.silent:
                notice = {"button_pressed": use.name, "arguments": msgspec.Raw(input_json)}
                sessions.add_notice(db, session.id, msgspec.json.encode(notice))

    await agent.database.run(record)
    return response
