"""The metrics and spans of turns, model calls and tools.

Every label and attribute is a number or comes from the code, the protos or a bundle, except for the
identifiers on a `ResponseInfo`, which go on spans alone. Nothing that a person, the model or the
store wrote becomes one.
"""

import time
from collections.abc import Awaitable, Mapping, Sequence
from functools import cache
from typing import Literal, get_args

from opentelemetry import trace
from opentelemetry.util.types import AttributeValue
from prometheus_client import Counter, Gauge, Histogram

from role_services.model import failures
from role_services.model.endpoint import Platform
from role_services.model.response_info import ResponseInfo
from role_services.model.usage import prompt_tokens
from role_services.tools.outcome import Outcome
from role_services.turns.journal import Journal
from service_kit.enums import word
from service_kit.telemetry import spans
from stillcart.agent.v1.events_pb2 import MissCause, ModelCall, ToolStatus, TurnEvent
from stillcart.assembly.v1.deployment_pb2 import Deployment
from stillcart.common.v1.errors_pb2 import ErrorReason

Refusal = Literal["new", "under_way", "limit"]

_BUNDLE = ("role", "fingerprint")
_CAUSES = {cause: word(MissCause, cause) for cause in MissCause.values() if cause}
_STOP_REASONS = {
    "end_turn",
    "max_tokens",
    "model_context_window_exceeded",
    "pause_turn",
    "refusal",
    "schema_enforcement_failed",
    "stop_sequence",
    "tool_use",
}
_PROVIDERS = {
    Platform.BEDROCK: "aws.bedrock",
    Platform.BEDROCK_MANTLE: "aws.bedrock",
    Platform.VERTEX: "gcp.vertex_ai",
}

_CALLS = Counter("stillcart_model_calls", "Model calls that reported their usage.", _BUNDLE)
_ERRORS = Counter("stillcart_model_errors", "Model calls that failed.", [*_BUNDLE, "class"])
_TOKENS = Counter("stillcart_tokens", "Tokens, as the API counts them.", [*_BUNDLE, "kind"])
_COST = Counter("stillcart_cost_usd", "The tokens' cost at list prices.", _BUNDLE)
_MISSES = Counter(
    "stillcart_cache_misses", "Calls that read less than they should have.", [*_BUNDLE, "cause"]
)
_HELD = Counter("stillcart_held_calls", "Tool calls that a gate stopped.", [*_BUNDLE, "gate"])
_TURNS = Counter("stillcart_turns", "Turns that have ended.", [*_BUNDLE, "outcome"])
_RUNNING = Gauge("stillcart_turns_running", "Turns under way on this replica.", _BUNDLE)
_SECONDS = Histogram(
    "stillcart_turn_duration_seconds",
    "From a turn's start to its ending.",
    _BUNDLE,
    buckets=(0.5, 1, 2, 3, 5, 8, 12, 20, 30, 60, 120, 300),
)
_ROUNDS = Histogram(
    "stillcart_turn_rounds", "Rounds of a completed turn.", _BUNDLE, buckets=(1, 2, 3, 4, 6, 8, 12)
)
_REFUSED = Counter("stillcart_load_refusals", "Calls refused for load.", ["role", "kind"])
_LAG = Gauge("stillcart_lag_seconds", "How long work waits on this replica.", ["role", "queue"])

model_span = spans.traced("model_call", trace.SpanKind.CLIENT)


async def observe_turn(
    role: str, fingerprint: str, journal: Journal, turn: Awaitable[None]
) -> None:
    """Awaits a turn, and reads how it ended from its journal."""
    bundle, started, earlier = (role, fingerprint[:12]), time.monotonic(), len(journal.events)
    with spans.span("turn") as span, _RUNNING.labels(*bundle).track_inprogress():
        _gen_ai(
            span, {"operation.name": "invoke_agent", "agent.name": role, "agent.version": bundle[1]}
        )
        await turn
        last = journal.events[-1] if len(journal.events) > earlier else TurnEvent()
        outcome = _outcome(last)
        _TURNS.labels(*bundle, outcome).inc()
        _SECONDS.labels(*bundle).observe(time.monotonic() - started)
        _describe(span, bundle, outcome=outcome)
        if last.HasField("turn_complete"):
            _ROUNDS.labels(*bundle).observe(last.turn_complete.rounds)
        else:
            spans.fail(span, outcome)


async def observe_tool(deployment: Deployment, tool: str, run: Awaitable[Outcome]) -> Outcome:
    """Awaits a call of a tool that the bundle declares."""
    bundle = (deployment.role, deployment.fingerprint[:12])
    with spans.span(f"tool {tool}") as span:
        _gen_ai(
            span, {"operation.name": "execute_tool", "tool.name": tool, "tool.type": "function"}
        )
        outcome = await run
        _describe(span, bundle, tool=tool, status=word(ToolStatus, outcome.status) or "")
        if outcome.gate:
            _HELD.labels(*bundle, outcome.gate).inc()
            span.set_attribute("stillcart.gate", outcome.gate)
        if outcome.is_error:
            spans.fail(span, "tool_error")
        return outcome


def record_lag(role: str, loop_s: float, database_s: float) -> None:
    _LAG.labels(role, "event_loop").set(loop_s)
    _LAG.labels(role, "database").set(database_s)


def record_refusal(role: str, kind: Refusal) -> None:
    _REFUSED.labels(role, kind).inc()


def start_refusals_at_zero(role: str) -> None:
    for kind in get_args(Refusal):
        _REFUSED.labels(role, kind)


def record_request(deployment: Deployment, purpose: str, platform: Platform) -> None:
    """Describes on a `model_span` what is known however the call ends."""
    bundle, span = (deployment.role, deployment.fingerprint[:12]), trace.get_current_span()
    model, provider = deployment.model.name, _PROVIDERS.get(platform, "anthropic")
    _start_at_zero(bundle)
    _describe(span, bundle, purpose=purpose, model=model)
    _gen_ai(span, {"operation.name": "chat", "provider.name": provider, "request.model": model})


def record_response(info: ResponseInfo) -> None:
    known: dict[str, str | int] = {
        "gen_ai.response.id": info.message_id,
        "gen_ai.response.model": info.model,
        "http.response.status_code": info.status,
        "stillcart.api_request_id": info.request_id,
    }
    trace.get_current_span().set_attributes({name: it for name, it in known.items() if it})


def record_failure(deployment: Deployment, failure: failures.ModelFailure) -> None:
    _ERRORS.labels(deployment.role, deployment.fingerprint[:12], failure.label).inc()
    trace.get_current_span().set_attribute("stillcart.error_class", failure.label)


def record_model_call(deployment: Deployment, call: ModelCall) -> None:
    """Counts a call, and describes it on its `model_span`."""
    bundle, usage = (deployment.role, deployment.fingerprint[:12]), call.usage
    tokens = {
        "input": usage.input_tokens,
        "output": usage.output_tokens,
        "cache_read": usage.cache_read_input_tokens,
        "cache_creation": usage.cache_creation_input_tokens,
    }
    _CALLS.labels(*bundle).inc()
    # A counter refuses to go down, and a gateway's bad figure must not fail the turn.
    _COST.labels(*bundle).inc(max(0, call.cost_micro_usd) / 1_000_000)
    for kind, count in tokens.items():
        _TOKENS.labels(*bundle, kind).inc(max(0, count))
    # Every cause starts at zero, or Prometheus would see no increase at its first miss.
    for cause, name in _CAUSES.items():
        _MISSES.labels(*bundle, name).inc(cause == call.cache.miss_cause)
    span = trace.get_current_span()
    _describe(
        span,
        bundle,
        round=call.round,
        stop_reason=_known(call.stop_reason) if call.stop_reason else "broken",
        miss_cause=_CAUSES.get(call.cache.miss_cause) or "none",
        **{f"tokens.{kind}": count for kind, count in tokens.items()},
    )
    _gen_ai(
        span,
        {
            "response.finish_reasons": [_known(call.stop_reason) if call.stop_reason else "error"],
            "usage.input_tokens": prompt_tokens(usage),
            "usage.output_tokens": usage.output_tokens,
            "usage.cache_read.input_tokens": usage.cache_read_input_tokens,
            # The conventions have renamed this one, and backends read either name.
            "usage.cache_write.input_tokens": usage.cache_creation_input_tokens,
            "usage.cache_creation.input_tokens": usage.cache_creation_input_tokens,
        },
    )


@cache
def _start_at_zero(bundle: tuple[str, str]) -> None:
    """Or Prometheus would see no increase at the first error, and no ratio if every call fails."""
    _CALLS.labels(*bundle)
    for label in failures.LABELS:
        _ERRORS.labels(*bundle, label)


def _gen_ai(span: trace.Span, facts: Mapping[str, AttributeValue]) -> None:
    if span.is_recording():
        span.set_attributes({f"gen_ai.{name}": value for name, value in facts.items()})


def _outcome(last: TurnEvent) -> str:
    if last.HasField("turn_complete"):
        return _known(last.turn_complete.stop_reason)
    return word(ErrorReason, last.error.reason) or "not_stored"


def _known(stop_reason: str) -> str:
    return stop_reason if stop_reason in _STOP_REASONS else "other"


def _describe(span: trace.Span, bundle: Sequence[str], /, **facts: str | int) -> None:
    if span.is_recording():
        described = dict(zip(_BUNDLE, bundle, strict=True)) | facts
        span.set_attributes({f"stillcart.{name}": value for name, value in described.items()})
