"""Explains a log of any length, a call at a time."""

import re
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import replace

from assembly_service.bundles.format import Prices
from assembly_service.bundles.models import find_model
from assembly_service.explain import marking, pricing
from assembly_service.explain.calls import Call
from assembly_service.explain.findings import finding
from assembly_service.explain.predecessors import MEMORY_BYTES, Index, Seen, overlap
from assembly_service.explain.prompt import Prompt
from assembly_service.explain.results import CauseTotal, Loss, Result, Summary
from assembly_service.explain.verdict import Pair, judge, judge_first
from assembly_service.explain.weighing import MOST_AGENTS, Scales, Weighed, same_after
from service_kit.comparison import shared_length
from service_kit.config import ModelDescription
from stillcart.assembly.v1 import explain_pb2 as pb

_FAMILIES = 10_000
_MOST_ADVICE, _ELSEWHERE = 3, " For other calls: "
_LONE_WRITES = 4
"""How many calls must write what nothing reads before it is a habit, and not a log's end."""


class Explainer:
    """Says of each call at once what it cost and whether it missed, and sums up when asked.

        explainer = Explainer(config.models)
        for call in stream_log(lines, "calls.jsonl"):  # Or read_call(line, "a call", number).
            result = explainer.add(call)
            if miss := result.miss:
                print(miss.detail, miss.tokens, miss.micro_usd, miss.advice)
        for total in explainer.summary().causes:
            print(total.cause, total.calls, total.tokens, total.micro_usd, total.advice)

    A line is a Messages request, or an object with one as `request` and any of `time` or `at` (its
    start, in RFC 3339 or in seconds since 1970), `betas`, `status`, `error`, `usage`,
    `opening_usage`, `elapsed_ms`, `id`, `request_id` and `conversation`. Both readers raise
    `StillcartError` for a bad one. Calls may come in the order in which they ended.

    `models` outranks the model table, and `minimum` outranks both. It remembers about `memory`
    bytes of the newest calls, and takes the sequel of a forgotten one for a new conversation. It
    does no I/O, and is for one thread.
    """

    def __init__(
        self,
        models: Mapping[str, ModelDescription] | None = None,
        minimum: int = 0,
        memory: int = MEMORY_BYTES,
    ) -> None:
        self._models, self._minimum = models or {}, minimum
        self._index = Index(memory)
        self._summary = Summary()
        self._totals: dict[int, CauseTotal] = {}
        self._lone_writes: OrderedDict[bytes, CauseTotal | None] = OrderedDict()
        self._has_usage = False

    def add(self, call: Call) -> Result:
        model = find_model(call.prompt.model, self._models)
        seen, earlier = Seen(call, call.conversation, call.prompt.static_key), None
        self._has_usage |= bool(call.usage)
        if call.failed or (self._has_usage and not call.usage):
            weighed = _unanswered(call)
        else:
            earlier, weighed = self._compare(seen, self._minimum or model.min_cacheable_tokens or 0)
            self._index.add(seen)
            self._watch_writes(seen, weighed, model.prices)
        result = Result(
            line=call.line,
            against=earlier.call.line if earlier else None,
            time=call.time,
            conversation=seen.conversation,
            model=call.prompt.model,
            prefix=call.prompt.static_key.hex(),
            usage=call.billed,
            cost_micro_usd=pricing.cost(call.billed, model.prices),
            uncached_cost_micro_usd=pricing.uncached_cost(call.billed, model.prices),
            failed=call.failed,
            id=call.id,
            request_id=call.request_id,
            explanation=weighed.explanation,
            loss=_loss(call, weighed, model.prices),
        )
        self._count(result)
        return result

    def pair(self, earlier: Call, later: Call) -> tuple[pb.ExplainMissResponse, Loss | None]:
        """Two calls that were meant to share a cache. They are no part of the log."""
        model = find_model(later.prompt.model, self._models)
        pair = Pair(earlier, later, self._minimum or model.min_cacheable_tokens or 0)
        weighed = Scales(pair, not pair.is_new_conversation, MOST_AGENTS).weigh()
        return judge(pair), _loss(later, weighed, model.prices)

    def summary(self) -> Summary:
        """Of the calls so far. Only here can it be said that a write was never read."""
        totals = {cause: replace(total) for cause, total in self._totals.items()}
        for lone in self._lone_writes.values():
            if lone and lone.calls >= _LONE_WRITES:
                total = totals.setdefault(lone.cause, CauseTotal(lone.cause, lone.advice))
                _advise(total, lone.advice)
                total.calls += lone.calls
                total.tokens += lone.tokens
                total.micro_usd += lone.micro_usd
                total.unpriced_tokens += lone.unpriced_tokens
        causes = sorted(
            totals.values(), key=lambda t: (not t.advice, -t.micro_usd, -t.tokens, -t.calls)
        )
        return replace(self._summary, causes=causes)

    def _compare(self, seen: Seen, minimum: int) -> tuple[Seen | None, Weighed]:
        call, previous = seen.call, self._index.previous(seen)
        earlier = previous or self._index.most_alike(seen)
        if earlier is None:
            self._open(seen)
            said = judge_first(call, minimum)
            avoidable = said.missed and said.finding.cause != pb.CAUSE_BELOW_MINIMUM
            return None, Weighed(said, avoidable=avoidable)
        seen.family = earlier.family
        seen.variant = earlier.variant + (earlier.call.prompt.static_key != call.prompt.static_key)
        continues = bool(previous) or (
            not call.conversation and _is_reworked(earlier.call.prompt, call.prompt)
        )
        if continues:
            seen.conversation = earlier.conversation
        else:
            self._open(seen)
        pair = Pair(earlier.call, call, minimum)
        # Two openings may differ in an id or a date, such as an order's, and waste nothing.
        if not continues and (
            _has_history(call.prompt)
            or same_after(pair) < marking.least_cached(call.prompt, minimum)
        ):
            named = (replace(each.call, conversation=each.conversation) for each in (earlier, seen))
            pair = Pair(next(named), next(named), minimum)
        return earlier, Scales(pair, continues, seen.variant).weigh()

    def _open(self, seen: Seen) -> None:
        self._summary.conversations += 1
        seen.conversation = seen.conversation or f"#{self._summary.conversations}"

    def _watch_writes(self, seen: Seen, weighed: Weighed, prices: Prices | None) -> None:
        """Adds up what an agent writes in messages, until one of its conversations goes on."""
        prompt, usage = seen.call.prompt, seen.call.usage
        if not usage or not prompt.markers:
            return
        static = marking.prefix_tokens(seen.call, prompt.static_end)
        least = marking.least_cached(prompt, self._minimum)
        if _has_history(prompt) or usage.read - static >= least:
            self._lone_writes[seen.family] = None
        elif usage.cached - max(static, usage.read) >= least and not weighed.tokens:
            advice = f"Take the marker off {prompt.parts[prompt.markers[-1]].path}"
            if static >= least:
                advice += f", and have the last one on {prompt.parts[prompt.static_end].path}"
            empty = CauseTotal(pb.CAUSE_UNREAD_WRITE, f"{advice}.")
            if lone := self._lone_writes.setdefault(seen.family, empty):
                tokens = usage.cached - max(static if static >= least else 0, usage.read)
                hourly = max(usage.written_one_hour - (usage.written - tokens), 0)
                wasted = replace(usage, written=tokens, written_one_hour=hourly)
                lone.calls += 1
                _add(lone, tokens, pricing.write_premium(wasted, prices))
        if len(self._lone_writes) > _FAMILIES:
            self._lone_writes.popitem(last=False)

    def _count(self, result: Result) -> None:
        summary, said = self._summary, result.explanation
        summary.calls += 1
        summary.misses += said.missed
        summary.cost_micro_usd += result.cost_micro_usd or 0
        summary.uncached_cost_micro_usd += result.uncached_cost_micro_usd or 0
        summary.unpriced_calls += result.cost_micro_usd is None and not result.failed
        cause = said.finding.cause
        total = self._totals.setdefault(cause, CauseTotal(cause, said.finding.advice))
        _advise(total, said.finding.advice)
        total.calls += 1
        total.misses += said.missed
        if said.missed and said.HasField("read_tokens"):
            total.unread_tokens += max(said.expected_read_tokens - said.read_tokens, 0)
        if result.loss:
            summary.avoidable_misses += result.loss.avoidable
            _add(total, result.loss.tokens, result.loss.micro_usd)


def _advise(total: CauseTotal, advice: str) -> None:
    """Advice that names a block differs from agent to agent."""
    if advice not in total.advice and total.advice.count(_ELSEWHERE) < _MOST_ADVICE - 1:
        total.advice += f"{_ELSEWHERE}{advice}" if total.advice else advice


def _add(total: CauseTotal, tokens: int, micro_usd: int | None) -> None:
    total.tokens += tokens
    total.micro_usd += micro_usd or 0
    total.unpriced_tokens += tokens if micro_usd is None else 0


def _unanswered(call: Call) -> Weighed:
    if piled := marking.stored_markers(None, call.prompt):
        return Weighed(pb.ExplainMissResponse(finding=piled, missed=True), avoidable=True)
    detail = "The call failed." if call.failed else "It has no usage, unlike the calls before it."
    return Weighed(pb.ExplainMissResponse(finding=finding(pb.CAUSE_FAILED_CALL, detail)))


def _loss(call: Call, weighed: Weighed, prices: Prices | None) -> Loss | None:
    found, tokens = weighed.explanation.finding, weighed.tokens
    if not found.advice:
        return None
    micro_usd = pricing.beyond_reading(call, tokens, prices)
    return Loss(found.cause, found.detail, found.advice, tokens, micro_usd, weighed.avoidable)


def _has_history(prompt: Prompt) -> bool:
    return any(part.role == "assistant" for part in prompt.conversation)


def _is_reworked(earlier: Prompt, later: Prompt) -> bool:
    """Whether `later` goes on from `earlier`, though it changed its newest message or the rest."""
    old, new = earlier.conversation, later.conversation
    if not old or not _has_history(later):
        return False
    if _has_history(earlier) and any(part.json == old[-1].json for part in new):
        return True
    at = shared_length([part.json for part in old], [part.json for part in new])
    if at >= min(len(old), len(new)) or not old[at].message == old[-1].message < new[-1].message:
        return False
    if old[at].role != new[at].role or old[at].json in (part.json for part in new[at:]):
        return True
    # The first three words of a block are "type", "text" and "text".
    before, after = (re.findall(rb"\w+", part.json)[3:] for part in (old[at], new[at]))
    return overlap(set(before), set(after)) or 0 < len(after) == shared_length(before, after)
