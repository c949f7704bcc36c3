"""Weighs what two calls show. Usage outranks the bytes, and the bytes outrank the clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from assembly_service.explain import marking
from assembly_service.explain.calls import Call
from assembly_service.explain.difference import Change, first_change
from assembly_service.explain.findings import CHANGES, finding
from stillcart.assembly.v1 import explain_pb2 as pb

_RESPONSE_BEGINS_S = 2
_LOST = {"tools": "everything", "system": "system and messages", "messages": "messages"}


def explain(earlier: Call | None, later: Call, minimum: int = 0) -> pb.ExplainMissResponse:
    """`minimum` is the model's shortest cacheable prefix, or 0 to look it up."""
    return judge(Pair(earlier, later, minimum)) if earlier else judge_first(later, minimum)


def judge_first(call: Call, minimum: int) -> pb.ExplainMissResponse:
    found = [
        marking.stored_markers(None, call.prompt),
        marking.nothing_cached(call, "The request", minimum) if call.prompt.markers else None,
    ]
    return _response(call, found, finding(pb.CAUSE_FIRST_USE, "No earlier call is like this one."))


def judge(pair: "Pair") -> pb.ExplainMissResponse:
    response = _response(pair.later, list(pair.findings()), pair.all_is_well())
    if pair.change:
        response.difference.CopyFrom(pair.change.difference)
    if pair.expected is not None:
        response.expected_read_tokens = pair.expected
    return response


def _response(
    call: Call, found: list[pb.Finding | None], otherwise: pb.Finding
) -> pb.ExplainMissResponse:
    response = pb.ExplainMissResponse(read_tokens=call.usage.read if call.usage else None)
    by_cause: dict[int, pb.Finding] = {}
    for each in filter(None, found):
        by_cause.setdefault(each.cause, each)
    first, *rest = by_cause.values() or [otherwise]
    response.finding.CopyFrom(first)
    response.also.extend(rest)
    response.missed = bool(by_cause)
    return response


@dataclass(frozen=True)
class Pair:
    earlier: Call
    later: Call
    minimum: int

    @cached_property
    def change(self) -> Change | None:
        return first_change(self.earlier.prompt, self.later.prompt)

    @cached_property
    def shared(self) -> int:
        return self.earlier.prompt.shared_with(self.later.prompt)

    @cached_property
    def entry(self) -> int | None:
        """The last part that the earlier call marked and the later one repeats."""
        return max((at for at in self.earlier.prompt.markers if at < self.shared), default=None)

    @cached_property
    def is_new_conversation(self) -> bool:
        """The later call parts from the earlier in its own first turn, and is not its sequel."""
        old, new = self.earlier.prompt, self.later.prompt
        if not self.change or not old.parts[self.shared].role:
            return False
        if self.earlier.conversation and self.later.conversation:
            return self.earlier.conversation != self.later.conversation
        if new.turns > 1 or self.change.cause in (pb.CAUSE_KEY_ORDER, pb.CAUSE_THINKING):
            return False
        if old.parts[self.shared].message == 0:
            return self.change.cause == pb.CAUSE_EDITED_HISTORY
        return len(new.parts) <= len(old.parts)

    @cached_property
    def expected(self) -> int | None:
        usage = self.earlier.usage
        return usage.cached if usage and not usage.summed and not self.is_new_conversation else None

    @cached_property
    def fell_short(self) -> bool | None:
        """None without the later call's usage. With nothing to expect, any read will do."""
        return self.later.usage.read < (self.expected or 1) if self.later.usage else None

    def findings(self) -> Iterator[pb.Finding | None]:
        """Likeliest first."""
        old, new = self.earlier.prompt, self.later.prompt
        stored = marking.stored_markers(old, new)
        uncached = marking.nothing_cached(self.later, "The later request", self.minimum)
        if not new.markers and marking.too_short(self.later, self.minimum):
            return
        if len(new.markers) > marking.MAX_MARKERS:
            yield stored
        if self.later.usage:
            yield uncached
        if self.fell_short is not False:
            yield self._changed()
            yield stored
            yield uncached
            yield from self._unread(explained=bool(uncached))
        yield stored
        if not self.change:
            yield marking.unmarked_conversation(old, new)

    def all_is_well(self) -> pb.Finding:
        if self.is_new_conversation:
            return finding(pb.CAUSE_NEW_CONVERSATION, "Another conversation on the same prefix.")
        if self.fell_short is False:
            return finding(pb.CAUSE_NO_DIFFERENCE, "The later call read all that was cached.")
        detail = "The later request repeats all that the earlier one marked."
        if self.fell_short is None:
            detail += " If it missed, each call's time and usage will tell why."
        return finding(pb.CAUSE_NO_DIFFERENCE, detail)

    def _changed(self) -> pb.Finding | None:
        if not self.change or self.is_new_conversation:
            return None
        old = self.earlier.prompt
        past_markers = bool(old.markers) and self.entry == old.markers[-1]
        in_newest_message = old.parts[self.shared].message == old.parts[-1].message >= 0
        if past_markers and (in_newest_message or self.fell_short):
            return None
        cost = (
            "That is after the last marker, so it costs only what a later marker could save."
            if past_markers
            else f"That loses {_LOST[self.change.span]} from there on."
        )
        where = self.change.difference.path
        return finding(self.change.cause, f"{CHANGES[self.change.cause]} at {where}. {cost}")

    def _unread(self, *, explained: bool) -> Iterator[pb.Finding | None]:
        """Why what the requests do share was not read."""
        if self._had_nothing_to_cache():
            return
        if unwritten := marking.nothing_cached(self.earlier, "The earlier request", self.minimum):
            yield unwritten
        elif self.entry is None or not self._long_enough(self.entry):
            yield self._unshared() if self.is_new_conversation else None
        else:
            seen = [marking.out_of_reach(self.later.prompt, self.entry), self._expired(self.entry)]
            yield from seen
            if self.fell_short and not (explained or self._changed() or any(seen)):
                yield self._lost()

    def _had_nothing_to_cache(self) -> bool:
        return not self.earlier.prompt.markers and marking.too_short(self.earlier, self.minimum)

    def _long_enough(self, index: int) -> bool:
        """Whether the earlier call's prefix up to this part could be cached."""
        prompt = self.earlier.prompt
        least = marking.least_cached(prompt, self.minimum)
        return (index,) == prompt.markers[-1:] or marking.prefix_tokens(
            self.earlier, index
        ) >= least

    def _unshared(self) -> pb.Finding | None:
        if self._long_enough(self.shared - 1):
            detail = "The conversations start alike, but no marker ends what they share."
            return finding(pb.CAUSE_MISSING_MARKER, detail)
        if self.entry is not None:
            detail = "The marked prefix that the conversations share is too short to be cached."
            return finding(pb.CAUSE_BELOW_MINIMUM, detail)
        return None

    @property
    def pause(self) -> float | None:
        start, end = self.earlier.time, self.later.time
        return None if start is None or end is None else end - start

    def _expired(self, entry: int) -> pb.Finding | None:
        pause, lifetime = self.pause, self.earlier.prompt.parts[entry].lifetime
        if pause is None or pause < lifetime:
            return None
        detail = f"The calls were {pause:,.0f} s apart, and the entry lived for {lifetime:,} s."
        return finding(pb.CAUSE_EXPIRED, detail)

    def _lost(self) -> pb.Finding:
        pause = self.pause
        if pause is None:
            detail = (
                "The request was right, so the entry expired or something changed it on the way."
            )
            return finding(pb.CAUSE_UNDECIDED, detail)
        is_sequel = not self.change and self.shared < len(self.later.prompt.parts)
        old, new = self.earlier.usage, self.later.usage
        was_writing = not (old and new) or not old.read or new.read >= old.read
        unanswered = pause < max(_RESPONSE_BEGINS_S, self.earlier.elapsed or 0)
        if pause < 0 or (unanswered and was_writing and not is_sequel):
            detail = (
                f"The later call was sent {pause:.1f} s after the earlier, whose entry could be "
                "read only once its response had begun."
            )
            return finding(pb.CAUSE_CONCURRENT, detail)
        detail = f"The request repeated a cached prefix after {pause:,.0f} s, yet did not read it."
        return finding(pb.CAUSE_CHANGED_ON_THE_WAY, detail)
