"""What the verdict on two calls comes to in a log: is it a miss, and of how many tokens?

Two calls that a person picks were meant to share a cache. Two that a log pairs may belong to
different agents, or follow calls that the log never saw, so more is asked before one is a miss.
"""

from dataclasses import dataclass
from functools import cached_property

from assembly_service.explain import marking
from assembly_service.explain.difference import printable
from assembly_service.explain.findings import CHANGES, finding
from assembly_service.explain.predecessors import one_agent
from assembly_service.explain.prompt import SETTING
from assembly_service.explain.verdict import Pair, judge
from service_kit.comparison import shared_length
from stillcart.assembly.v1 import explain_pb2 as pb

MOST_AGENTS, _MOST_ALIKE_AGENTS = 32, 4
"""More static prefixes than this, with the same tools or with much the same system text, are taken
for one agent's, which varies."""

_HOUR_S = 3600
_NEVER_MEANT = (pb.CAUSE_CLOCK, pb.CAUSE_ID, pb.CAUSE_KEY_ORDER, pb.CAUSE_TOOL_ORDER)
_UNREAD_ENTRY = (pb.CAUSE_EXPIRED, pb.CAUSE_UNDECIDED, pb.CAUSE_CONCURRENT)


@dataclass(frozen=True)
class Weighed:
    explanation: pb.ExplainMissResponse
    tokens: int = 0
    avoidable: bool = False


def same_after(pair: Pair) -> int:
    """The tokens of messages that the calls have in common past their first difference in one."""
    old, new = pair.earlier.prompt.parts[pair.shared :], pair.later.prompt.parts[pair.shared :]
    if not (old and new and old[0].role):
        return 0
    size = shared_length(old[0].json[::-1], new[0].json[::-1])
    size += sum(len(a.json) for a, b in zip(old[1:], new[1:], strict=False) if a.json == b.json)
    return marking.prefix_tokens(pair.later, -1) * size // max(new[-1].size, 1)


@dataclass(frozen=True)
class Scales:
    pair: Pair
    continues: bool
    """The later call is the earlier one's sequel."""
    variant: int

    def weigh(self) -> Weighed:
        pair, said = self.pair, judge(self.pair)
        if unread := self._unread_write(said.finding.cause):
            said.finding.CopyFrom(unread)
            said.missed = True
            return Weighed(said, self._rewritten, avoidable=True)
        if not said.missed:
            return Weighed(said)
        if len(pair.later.prompt.markers) > marking.MAX_MARKERS:
            return Weighed(said, avoidable=True)
        cause = said.finding.cause
        if excuse := self._excuse(cause):
            said.finding.CopyFrom(excuse)
            said.ClearField("also")
            said.missed = False
            return Weighed(said)
        tokens = self._tokens(cause)
        if cause == pb.CAUSE_CONCURRENT or (self._is_hit and tokens < self._least):
            said.missed = False
        return Weighed(said, tokens, said.missed and self._is_avoidable(cause))

    @cached_property
    def _least(self) -> int:
        return marking.least_cached(self.pair.later.prompt, self.pair.minimum)

    @cached_property
    def _read(self) -> int:
        """Without usage, what the call will have read if no entry had expired."""
        later, entry = self.pair.later, self.pair.entry
        if later.usage:
            return later.usage.read
        reached = [at for at in later.prompt.markers if entry is not None and at <= entry]
        return marking.prefix_tokens(later, reached[-1]) if reached else 0

    @property
    def _is_hit(self) -> bool:
        """It read all that the earlier call had cached, or all that it marks itself."""
        usage = self.pair.later.usage
        return bool(usage and usage.read and not (self.pair.fell_short and usage.written))

    @cached_property
    def _repeated(self) -> int:
        """The tokens that the later call could have read, had nothing been wrong."""
        earlier, later = self.pair.earlier, self.pair.later
        old, new = earlier.prompt, later.prompt
        if self.continues:
            return marking.prefix_tokens(earlier, len(old.parts) - 1)
        alike = shared_length(*([part.json for part in p.conversation] for p in (old, new)))
        last = len(new.parts) - len(new.conversation) + alike - 1
        opening = self.pair.change and self.pair.change.cause in _NEVER_MEANT
        after = same_after(self.pair) if opening and not self.pair.is_new_conversation else 0
        return marking.prefix_tokens(later, last) + after

    @cached_property
    def _shared_tokens(self) -> int:
        """Counts the start of the block in which the calls part."""
        later, at = self.pair.later, self.pair.shared
        old, new = self.pair.earlier.prompt.parts[at], later.prompt.parts[at]
        before, through = (marking.prefix_tokens(later, index) for index in (at - 1, at))
        same = shared_length(old.json, new.json) if old.kind == new.kind == "text" else 0
        return before + (through - before) * same // len(new.json)

    @property
    def _rewritten(self) -> int:
        tokens, usage = self._shared_tokens - self._read, self.pair.later.usage
        return min(tokens, usage.written) if usage else tokens

    def _unread_write(self, cause: int) -> pb.Finding | None:
        """Two conversations share much more than their markers do, and each writes it again."""
        pair, new = self.pair, self.pair.later.prompt
        if not pair.is_new_conversation or cause in _UNREAD_ENTRY:
            return None
        if not all(
            call.prompt.markers
            and call.prompt.markers[-1] >= pair.shared
            and (not call.usage or call.usage.written)
            for call in (pair.earlier, pair.later)
        ):
            return None
        marked = 0 if pair.entry is None else marking.prefix_tokens(pair.later, pair.entry)
        if self._shared_tokens - max(marked, self._read) < self._least:
            return None
        in_block = self._shared_tokens - marking.prefix_tokens(pair.later, pair.shared - 1)
        if in_block >= self._least:
            path = new.parts[pair.shared].path
            advice = f"Split {path} where it starts to vary, and mark the first block."
        else:
            path = next(p.path for p in reversed(new.parts[: pair.shared]) if p.kind != SETTING)
            advice = f"Put a marker on {path}, where the shared text ends."
        detail = (
            f"About {self._rewritten:,} tokens were written again, since the "
            f"marker on {new.parts[new.markers[-1]].path} follows text that differs."
        )
        return pb.Finding(cause=pb.CAUSE_UNREAD_WRITE, detail=detail, advice=advice)

    def _excuse(self, cause: int) -> pb.Finding | None:
        """Why a call that differs from the earlier, or did not read it, is still no miss."""
        pair, change = self.pair, self.pair.change
        outgrew = cause == pb.CAUSE_BELOW_MINIMUM and pair.later.usage and pair.later.usage.cached
        if (outgrew or not pair.later.prompt.markers) and self._repeated < self._least:
            return finding(pb.CAUSE_FIRST_USE, "It repeats too little of any call to be cached.")
        unwritten = pair.later.usage and pair.later.usage.cached and not pair.earlier.usage
        if unwritten and cause in (*_UNREAD_ENTRY, pb.CAUSE_CHANGED_ON_THE_WAY):
            return finding(
                pb.CAUSE_FIRST_USE, "The call before has no usage, so it may have failed."
            )
        if self.continues or not change or change.cause in _NEVER_MEANT:
            return None
        if pair.earlier.prompt.parts[pair.shared].role:
            return None
        alike = one_agent(pair.earlier.prompt, pair.later.prompt)
        most = _MOST_ALIKE_AGENTS if alike else MOST_AGENTS
        if self.variant < most and (cause in CHANGES or not pair.later.prompt.markers):
            detail = (
                f"Taken for another agent's first call: it differs at {printable(change.path)}."
            )
            return finding(pb.CAUSE_FIRST_USE, detail)
        return None

    def _tokens(self, cause: int) -> int:
        pair, usage = self.pair, self.pair.later.usage
        could = self._repeated
        if cause == pb.CAUSE_BELOW_MINIMUM and could < self._least:
            return 0
        if cause != pb.CAUSE_MISSING_MARKER:
            if pair.expected and (self.continues or not pair.change):
                could = pair.expected
            elif not self.continues and pair.is_new_conversation and pair.entry is not None:
                could = marking.prefix_tokens(pair.later, pair.entry)
        return max(min(could, usage.prompt if usage else could) - self._read, 0)

    def _is_avoidable(self, cause: int) -> bool:
        if cause == pb.CAUSE_STORED_MARKER:
            return True
        if (self.pair.pause or 0) >= _HOUR_S or cause == pb.CAUSE_UNDECIDED:
            return False
        usage = self.pair.later.usage
        return self._repeated >= self._least or bool(usage and usage.cached)
