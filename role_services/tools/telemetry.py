"""The metrics and spans of tool calls."""

from collections.abc import Awaitable

from prometheus_client import Counter

from role_services.common.telemetry import (
    BUNDLE_LABELS,
    describe,
    describe_gen_ai,
)
from role_services.tools.outcome import Outcome
from service_kit.enums import word
from service_kit.telemetry import spans
from stillcart.agent.v1.events_pb2 import ToolStatus
from stillcart.assembly.v1.deployment_pb2 import Deployment

_HELD = Counter("stillcart_held_calls", "Tool calls that a gate stopped.", [*BUNDLE_LABELS, "gate"])


async def observe_tool(deployment: Deployment, tool: str, run: Awaitable[Outcome]) -> Outcome:
    """Awaits a call of a tool that the bundle declares."""
    bundle = (deployment.role, deployment.fingerprint[:12])
    with spans.span(f"tool {tool}") as span:
        describe_gen_ai(
            span, {"operation.name": "execute_tool", "tool.name": tool, "tool.type": "function"}
        )
        outcome = await run
        describe(span, bundle, tool=tool, status=word(ToolStatus, outcome.status) or "")
        if outcome.gate:
            _HELD.labels(*bundle, outcome.gate).inc()
            span.set_attribute("stillcart.gate", outcome.gate)
        if outcome.is_error:
            spans.fail(span, "tool_error")
        return outcome
