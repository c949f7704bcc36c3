"""What the metrics and spans have in common. Each folder's own are in its `telemetry.py`.

Every label and attribute is a number or comes from the code, the protos or a bundle, except for the
identifiers on a `ResponseInfo`, which go on spans alone. Nothing that a person, the model or the
store wrote becomes one.
"""

from collections.abc import Mapping, Sequence

from opentelemetry import trace
from opentelemetry.util.types import AttributeValue

BUNDLE_LABELS = ("role", "fingerprint")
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


def describe_gen_ai(span: trace.Span, facts: Mapping[str, AttributeValue]) -> None:
    if span.is_recording():
        span.set_attributes({f"gen_ai.{name}": value for name, value in facts.items()})


def known_stop_reason(stop_reason: str) -> str:
    return stop_reason if stop_reason in _STOP_REASONS else "other"


def describe(span: trace.Span, bundle: Sequence[str], /, **facts: str | int) -> None:
    if span.is_recording():
        described = dict(zip(BUNDLE_LABELS, bundle, strict=True)) | facts
        span.set_attributes({f"stillcart.{name}": value for name, value in described.items()})
