"""What an `Explainer` gives back. Money is in millionths of a US dollar, at list prices."""

from dataclasses import dataclass, field

from assembly_service.explain.calls import Usage
from stillcart.assembly.v1 import explain_pb2 as pb


@dataclass(frozen=True)
class Loss:
    """Tokens that were paid for, and that a cache could have served."""

    cause: pb.Cause.ValueType
    detail: str
    advice: str
    """The change that would save it."""
    tokens: int
    micro_usd: int | None
    """What was paid beyond reading them. None if the model's prices are unknown."""
    avoidable: bool
    """Whether it is a miss that a change to the requests, or to their route, would have saved."""


@dataclass(frozen=True)
class Result:
    """One call. `conversation`, `model` and the ids are the log's own text: escape them."""

    line: int
    against: int | None
    """The line of the call that it was compared with."""
    time: float | None
    conversation: str
    """The log's name for it, or else "#N" for the Nth that was seen."""
    model: str
    prefix: str
    """A digest of the model, the tools and the system text."""
    usage: Usage | None
    """The final counters."""
    cost_micro_usd: int | None
    """None without usage or prices."""
    uncached_cost_micro_usd: int | None
    """What the same tokens would have cost with no cache."""
    failed: bool
    id: str
    request_id: str
    explanation: pb.ExplainMissResponse
    loss: Loss | None
    """Set for every miss, and for a cost that is none, such as that of parallel cold calls."""

    @property
    def miss(self) -> Loss | None:
        return self.loss if self.explanation.missed else None


@dataclass
class CauseTotal:
    cause: pb.Cause.ValueType
    advice: str = ""
    """That of its calls, up to three kinds. Empty if nothing is wrong."""
    calls: int = 0
    misses: int = 0
    tokens: int = 0
    micro_usd: int = 0
    """Leaves out `unpriced_tokens`."""
    unpriced_tokens: int = 0
    unread_tokens: int = 0
    """By how much the misses read less than the calls before them had cached."""


@dataclass
class Summary:
    calls: int = 0
    conversations: int = 0
    misses: int = 0
    avoidable_misses: int = 0
    cost_micro_usd: int = 0
    """Leaves out `unpriced_calls`, as the next field does."""
    uncached_cost_micro_usd: int = 0
    unpriced_calls: int = 0
    """Calls that did not fail, and have no usage or a model whose prices are unknown."""
    causes: list[CauseTotal] = field(default_factory=list)
    """Dearest first. Those with nothing to mend come last."""
