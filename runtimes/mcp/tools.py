"""An MCP server that lists a bundle's tools, and runs each through AgentService.CallTool."""

from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from google.protobuf.json_format import MessageToDict
from grpc import StatusCode
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from runtimes import definition
from runtimes.toolbox import Toolbox
from service_kit.errors import invalid_request
from service_kit.tool_names import PRESENT_SUGGESTIONS
from stillcart import ErrorReason, StillcartError, TurnEvent
from stillcart.agent.v1.events_pb2 import TOOL_STATUS_ERROR

Request = ServerRequestContext[Any, Any]

EVENTS = "stillcart/events"
REQUEST_ID = "stillcart/request_id"


def tool_server(
    toolbox_of: Callable[[Request], Awaitable[Toolbox]],
    *,
    without: Collection[str] = (),
    on_event: Callable[[TurnEvent], None] = lambda event: None,
) -> Server[Any]:
    """A held call is an ordinary result, whose text tells the model what to do instead."""

    async def list_tools(request: Request, params: object) -> types.ListToolsResult:
        with _as_mcp_errors():
            toolbox = await toolbox_of(request)
        tools = definition.tools(toolbox.deployment, without)
        return types.ListToolsResult(tools=[types.Tool(**vars(tool)) for tool in tools])

    async def call_tool(
        request: Request, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        request_id = str((params.meta or {}).get(REQUEST_ID, ""))
        with _as_mcp_errors():
            toolbox = await toolbox_of(request)
            names = {tool.name for tool in definition.tools(toolbox.deployment, without)}
            if params.name not in {*names, PRESENT_SUGGESTIONS}:
                raise invalid_request(f"Unknown tool: {params.name[:200]!a}. See tools/list.")
            response = await toolbox.call(params.name, params.arguments, request_id)
        events = [*response.events, TurnEvent(tool_result=response.result)]
        for event in events:
            on_event(event)
        # Not structuredContent, which clients give to the model in place of the fenced text.
        meta = {EVENTS: [MessageToDict(e, preserving_proto_field_name=True) for e in events]}
        return types.CallToolResult(
            content=[types.TextContent(text=response.content)],
            is_error=response.result.status == TOOL_STATUS_ERROR,
            _meta=meta,
        )

    return Server(
        definition.SERVER,
        version=version("stillcart"),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


@contextmanager
def _as_mcp_errors() -> Iterator[None]:
    try:
        yield
    except StillcartError as error:
        is_bad_input = error.code is StatusCode.INVALID_ARGUMENT
        data = {"reason": ErrorReason.Name(error.reason), "retryable": error.retryable}
        code = types.INVALID_PARAMS if is_bad_input else types.INTERNAL_ERROR
        raise MCPError(code, error.message, data) from None
