"""Why a request missed the cache, for any program's requests. No I/O and no clock."""

from assembly_service.explain.calls import Call, from_message, read_call, read_log
from assembly_service.explain.predecessors import with_predecessors
from assembly_service.explain.verdict import explain
from stillcart.assembly.v1.explain_pb2 import ExplainMissRequest, ExplainMissResponse

__all__ = ["Call", "explain", "explain_miss", "read_call", "read_log", "with_predecessors"]


def explain_miss(request: ExplainMissRequest) -> ExplainMissResponse:
    earlier, later = from_message(request.earlier, "earlier"), from_message(request.later, "later")
    return explain(earlier, later, request.min_cacheable_tokens)
