"""Why a request missed the cache, for any program's requests. No I/O and no clock.

`explain` weighs two calls. `Explainer` takes a whole log, a call at a time.
"""

from assembly_service.explain.calls import (
    Call,
    Usage,
    from_message,
    read_call,
    read_log,
    stream_log,
)
from assembly_service.explain.explainer import Explainer
from assembly_service.explain.predecessors import with_predecessors
from assembly_service.explain.results import CauseTotal, Loss, Result, Summary
from assembly_service.explain.verdict import explain
from stillcart.assembly.v1.explain_pb2 import ExplainMissRequest, ExplainMissResponse

__all__ = [
    "Call",
    "CauseTotal",
    "Explainer",
    "Loss",
    "Result",
    "Summary",
    "Usage",
    "explain",
    "explain_miss",
    "read_call",
    "read_log",
    "stream_log",
    "with_predecessors",
]


def explain_miss(request: ExplainMissRequest) -> ExplainMissResponse:
    earlier, later = from_message(request.earlier, "earlier"), from_message(request.later, "later")
    return explain(earlier, later, request.min_cacheable_tokens)
