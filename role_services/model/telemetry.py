"""The metrics and spans of model calls."""

from functools import cache

from opentelemetry import trace
from prometheus_client import Counter

from role_services.common.telemetry import (
    BUNDLE_LABELS,
    describe,
    describe_gen_ai,
    known_stop_reason,
)
from role_services.model import failures
from role_services.model.endpoint import Platform
from role_services.model.response_info import ResponseInfo
from role_services.model.usage import prompt_tokens
from service_kit.enums import word
from service_kit.telemetry import spans
from stillcart.agent.v1.events_pb2 import MissCause, ModelCall
from stillcart.assembly.v1.deployment_pb2 import Deployment

_CAUSES = {cause: word(MissCause, cause) for cause in MissCause.values() if cause}
_PROVIDERS = {
    Platform.BEDROCK: "aws.bedrock",
    Platform.BEDROCK_MANTLE: "aws.bedrock",
    Platform.VERTEX: "gcp.vertex_ai",
}

_CALLS = Counter("stillcart_model_calls", "Model calls that reported their usage.", BUNDLE_LABELS)
_ERRORS = Counter("stillcart_model_errors", "Model calls that failed.", [*BUNDLE_LABELS, "class"])
_TOKENS = Counter("stillcart_tokens", "Tokens, as the API counts them.", [*BUNDLE_LABELS, "kind"])
_COST = Counter("stillcart_cost_usd", "The tokens' cost at list prices.", BUNDLE_LABELS)
_MISSES = Counter(
    "stillcart_cache_misses",
    "Calls that read less than they should have.",
    [*BUNDLE_LABELS, "cause"],
)
model_span = spans.traced("model_call", trace.SpanKind.CLIENT)


def record_request(deployment: Deployment, purpose: str, platform: Platform) -> None:
    """Describes on a `model_span` what is known however the call ends."""
    bundle, span = (deployment.role, deployment.fingerprint[:12]), trace.get_current_span()
    model, provider = deployment.model.name, _PROVIDERS.get(platform, "anthropic")
    _start_at_zero(bundle)
    describe(span, bundle, purpose=purpose, model=model)
    describe_gen_ai(
        span, {"operation.name": "chat", "provider.name": provider, "request.model": model}
    )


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
    describe(
        span,
        bundle,
        round=call.round,
        stop_reason=known_stop_reason(call.stop_reason) if call.stop_reason else "broken",
        miss_cause=_CAUSES.get(call.cache.miss_cause) or "none",
        **{f"tokens.{kind}": count for kind, count in tokens.items()},
    )
    describe_gen_ai(
        span,
        {
            "response.finish_reasons": [
                known_stop_reason(call.stop_reason) if call.stop_reason else "error"
            ],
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
