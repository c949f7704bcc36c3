"""The turn loop: assemble, call the model, serve its calls, until there is an answer."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import msgspec

from role_services.agent.agent import Agent
from role_services.common.retry import with_retries
from role_services.model.failures import (
    HistoryRefused,
    Overloaded,
    PromptTooLong,
    Rejected,
    unavailable,
)
from role_services.model.meter import RoundRequest
from role_services.model.misses import CacheTrace
from role_services.model.stream import Reply, ToolUse
from role_services.model.usage import usage_totals
from role_services.rounds import history
from role_services.rounds.repairs import Repairs, edit_writes, fills_the_window, suspects
from role_services.storage import turns
from role_services.storage.turns import Claim, Step
from role_services.tools.calls import Kind, ToolEnvironment
from role_services.tools.outcome import Outcome, Seen
from role_services.turns.dispatch import Dispatch
from role_services.turns.journal import Journal
from role_services.turns.speech import UNHEARD, has_answered, hides_its_words
from service_kit.tool_names import PRESENT_SUGGESTIONS
from stillcart.agent.v1 import events_pb2 as events
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.assembly.v1 import assembly_pb2 as assembly
from stillcart.assembly.v1.deployment_pb2 import LAYOUT_CONTEXT_BLOCK
from stillcart.common.v1.errors_pb2 import ERROR_REASON_MODEL_UNAVAILABLE
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)

_ROUNDS_TO_BE_HEARD = 2
_REFUSED = "turn_refused_and_removed"


class _SendAgain(Exception):
    """A round was refused, and is to be sent again without the earlier turns that may be why."""


class Turn:
    """One run of a turn whose message is stored: from its start, or from its last whole round."""

    def __init__(self, agent: Agent, env: ToolEnvironment, claim: Claim, journal: Journal) -> None:
        self._agent = agent
        self._settings = agent.role.settings
        self._journal = journal
        self._use(env)
        self._claim = claim
        self._repairs = Repairs(agent.assembler, journal, claim.position)
        self._rounds = claim.rounds
        self._context = assembly.TurnContext()
        self._untold = list(claim.notices)
        self._prompt_tokens = 0
        self._times_unheard = 0
        self._words_hidden = False
        self._before_round = journal.history
        self._refusal_category = ""

    async def run(self, message: str) -> events.TurnComplete:
        started = time.monotonic()
        stop_reason = self._claim.stop_reason
        if not stop_reason:
            opening, seen = await self._open(message)
            stop_reason = await self._round(opening, seen)
        while not stop_reason or await self._remind(message, stop_reason):
            stop_reason = await self._round(assembly.AssembleRequest(), {})
        if self._untold and self._context.events:
            await self._journal.save(Step(notices_told=self._untold))
        if stop_reason != "refusal":
            await self._tidy_up()
        calls = [e.model_call for e in self._journal.events if e.HasField("model_call")]
        return events.TurnComplete(
            stop_reason=stop_reason,
            refusal_category=self._refusal_category,
            usage=usage_totals(call.usage for call in calls),
            elapsed_ms=round((time.monotonic() - started) * 1000),
            rounds=self._rounds,
            results_cleared=self._repairs.results_cleared,
            turns_dropped=self._repairs.turns_dropped,
            thinking_dropped=self._repairs.thinking_dropped,
            fingerprint=self._deployment.fingerprint,
            moved_from=self._journal.events[0].turn_started.moved_from,
        )

    def _use(self, env: ToolEnvironment) -> None:
        self._env = env
        self._deployment = env.bundle.deployment
        self._executor = self._agent.executor(env, self._journal.emit)

    async def _open(self, message: str) -> tuple[assembly.AssembleRequest, Seen]:
        """Fetches the context, and returns what grounding adds to the first request."""
        context = self._agent.context(self._env, self._journal.emit, self._claim.notices.values())
        self._context, opening = await asyncio.gather(context, self._ground(message))
        return opening

    async def _ground(self, message: str) -> tuple[assembly.AssembleRequest, Seen]:
        request, position = assembly.AssembleRequest(), len(self._journal.history)
        reads = self._agent.role.grounding(message, self._env)
        read = next((read for read in reads if read.tool in self._env.tools), None)
        if read is None or position > self._claim.position + 1:
            return request, {}
        if self._can_force_a_tool():
            request.round.tool_choice = assembly.TOOL_CHOICE_TOOL
            request.round.forced_tool = read.tool
            return request, {}
        input_json = msgspec.json.encode(read.arguments)
        use = ToolUse(f"srvc_{position}", read.tool, input_json)
        self._journal.emit(TurnEvent(tool_call=self._executor.announce(use, 0)))
        outcome = await self._executor.execute(use)
        for event in self._executor.accept(use, outcome):
            self._journal.emit(event)
        grounding = assembly.GroundingRead(
            tool=read.tool,
            input_json=input_json,
            result=self._executor.content(outcome),
            is_error=outcome.is_error,
        )
        return assembly.AssembleRequest(grounding=grounding), outcome.seen

    def _can_force_a_tool(self) -> bool:
        return (
            self._deployment.layout == LAYOUT_CONTEXT_BLOCK
            and self._deployment.model.accepts_forced_tool
            and self._settings.max_tool_iterations > 1
        )

    async def _round(self, request: assembly.AssembleRequest, seen: Seen) -> str:
        """Plays one round. Returns the turn's stop reason, or "" if another round must follow."""
        if self._is_last(self._rounds + 1):
            request.round.tool_choice = assembly.TOOL_CHOICE_NONE
        self._before_round, position = self._journal.history, self._claim.position
        while True:
            earlier = self._journal.history[:position]
            try:
                round_ = await self._assemble(request, seen)
                is_full = fills_the_window(round_)
                if not (
                    is_full and await self._repairs.compact(self._env.bundle, window_full=True)
                ):
                    return await self._send(round_)
            except _SendAgain:
                pass
            except Overloaded:
                if not await self._fall_back(request):
                    raise
            except StillcartError as error:
                if not await self._repairs.after(error, self._env.bundle):
                    is_the_history = isinstance(error, PromptTooLong | HistoryRefused)
                    if is_the_history or (isinstance(error, Rejected) and not self._rounds):
                        await self._withdraw()
                    raise
            # The context may have gone with what was taken out of earlier turns.
            if self._journal.history[:position] != earlier and not self._context.local_time:
                self._context = await self._agent.context(self._env, self._journal.emit)
                request.retell_context = True

    async def _fall_back(self, request: assembly.AssembleRequest) -> bool:
        sibling = await self._agent.fallback(self._env.bundle)
        if sibling is None:
            return False
        self._use(replace(self._env, bundle=sibling))
        if request.round.forced_tool and not self._can_force_a_tool():
            request.round.Clear()
        moved = events.FellBack(fingerprint=sibling.fingerprint, model=self._deployment.model.name)
        self._restart(self._rounds + 1)
        self._journal.emit(TurnEvent(fell_back=moved))
        trace = self._journal.trace.moved()
        await self._journal.save(Step(fingerprint=sibling.fingerprint, trace=trace))
        return True

    async def _remind(self, message: str, stop_reason: str) -> bool:
        """Stores what the model must be told before the turn may end, if there is anything."""
        if stop_reason == "refusal":
            return False
        reminder = self._roles_reminder(message) if stop_reason == "end_turn" else None
        is_heard = has_answered(self._journal.events, self._executor.kind)
        if reminder is None and (self._words_hidden or not is_heard):
            reminder, self._times_unheard = UNHEARD, self._times_unheard + 1
            if self._times_unheard > _ROUNDS_TO_BE_HEARD:
                raise unavailable(
                    f"gave no answer though asked again, and stopped at {stop_reason!r}"
                )
        if reminder is None:
            return False
        is_first = self._rounds == self._claim.rounds  # The turn was taken up after its last reply.
        is_full = stop_reason == "model_context_window_exceeded"
        freed = is_full and await self._repairs.compact(self._env.bundle, window_full=True)
        if freed or is_first:
            untold = [self._claim.notices[id_] for id_ in self._untold]
            self._context = await self._agent.context(self._env, self._journal.emit, untold)
        writes = history.opening(reminder, self._journal.history)
        await self._journal.save(Step(writes, stop_reason=""))
        return True

    def _roles_reminder(self, message: str) -> str | None:
        """It is given once, and only while there are rounds left to act on it."""
        remind, stored = self._agent.role.reminder, self._journal.history
        if remind is None or self._is_last(self._rounds + 1):
            return None
        results = [e.tool_result for e in self._journal.events if e.HasField("tool_result")]
        reminder = remind(message, self._env, results)
        was_given = reminder and history.user_text(reminder) in stored[self._claim.position + 1 :]
        return None if was_given else reminder

    def _is_last(self, number: int) -> bool:
        return number >= self._settings.max_tool_iterations

    async def _assemble(self, particulars: assembly.AssembleRequest, seen: Seen) -> RoundRequest:
        trace = self._journal.trace
        request = assembly.AssembleRequest(
            role=self._deployment.role,
            fingerprint=self._deployment.fingerprint,
            messages=self._journal.history,
            context=self._context,
            round=assembly.RoundSettings(stream=True, previous_message_id=trace.message_id),
            previous_context_digest=trace.context_digest,
            drop_thinking=trace.drop_thinking,
        )
        request.MergeFrom(particulars)
        response = await self._agent.assembler.assemble(request)
        trace = trace.assembled(response.context_digest)
        if response.edit.replace:
            self._repairs.thinking_dropped = True
            trace = trace.broken(events.MISS_CAUSE_COMPACTED)
        step = Step(edit_writes(response.edit, self._journal.history), seen, trace=trace)
        if self._deployment.layout != LAYOUT_CONTEXT_BLOCK:
            self._context = assembly.TurnContext()  # It is in the history now.
            if response.edit.append and request.context.events:
                step, self._untold = replace(step, notices_told=self._untold), []
        if step.messages or trace != self._journal.trace:
            await self._journal.save(step)
        return RoundRequest(
            self._deployment,
            response,
            self._env.origin,
            self._settings,
            number=self._rounds + 1,
            forced=request.round.tool_choice != assembly.TOOL_CHOICE_UNSPECIFIED,
            trace=trace,
            has_call=partial(history.has_call, self._journal.history),
        )

    async def _send(self, round_: RoundRequest) -> str:
        number, emit = round_.number, self._journal.emit

        async def attempt() -> str:
            async with Dispatch(self._executor, self._journal, number, self._settings) as dispatch:
                reply, trace = await self._agent.meter.attempt(
                    round_, lambda call: emit(TurnEvent(model_call=call)), dispatch.take
                )
                return await self._serve(reply, trace, dispatch)

        return await with_retries(
            attempt,
            retry_if=lambda error: error.reason == ERROR_REASON_MODEL_UNAVAILABLE,
            before_retry=partial(self._restart, number),
        )

    def _restart(self, number: int) -> None:
        self._journal.emit(TurnEvent(round_restarted=events.RoundRestarted(round=number)))

    async def _serve(self, reply: Reply, trace: CacheTrace, dispatch: Dispatch) -> str:
        """Stores a whole reply and runs its calls."""
        if reply.stop_reason == "refusal":
            dispatch.abandon(reply.calls)
            return await self._refused(reply)
        self._rounds += 1
        self._prompt_tokens, self._words_hidden = reply.prompt_tokens, False
        # Under any other stop reason, arguments that look whole may have been cut short.
        runs_calls = reply.stop_reason == "tool_use"
        goes_on = runs_calls or reply.stop_reason == "pause_turn"
        stop_reason = "end_turn" if reply.stop_reason == "tool_use" else reply.stop_reason
        if goes_on and not self._is_last(self._rounds):
            stop_reason = ""
        step = Step(trace=trace, rounds=self._rounds, stop_reason=stop_reason)
        message = history.reply_message(reply, self._journal.history[self._claim.position :])
        await dispatch.store_reply(message, reply.calls, step)
        if not runs_calls:
            dispatch.abandon(reply.calls)
        elif self._closes_the_turn(reply.calls, await dispatch.run(reply.calls)):
            stop_reason = "end_turn"
            has_answer = any(self._executor.speaks(use.name) for use in reply.calls)
            self._words_hidden = hides_its_words(reply) and not has_answer
            await self._journal.save(Step(stop_reason=stop_reason))
        return stop_reason

    async def _refused(self, reply: Reply) -> str:
        """The API refuses a conversation for as long as it holds the turn that set that off."""
        self._restart(self._rounds + 1)
        stop_reasons = await self._agent.database.run(turns.stop_reasons, self._env.session.id)
        if await self._repairs.take_out(suspects(stop_reasons)):
            raise _SendAgain
        self._rounds += 1
        self._refusal_category = reply.refusal_category
        self._journal.emit_text(self._settings.refusal_message, self._rounds)
        await self._withdraw(stop_reason="refusal")
        return "refusal"

    async def _withdraw(self, stop_reason: str | None = None) -> None:
        """Takes this turn out of the history, and puts back what gave way for it in vain."""
        stored, position = self._journal.history, self._claim.position
        earlier = enumerate(self._before_round[:position])
        restored = {at: body for at, body in earlier if body != stored[at]}
        calls = (e.tool_call for e in self._journal.events if e.HasField("tool_call"))
        writes = [call.tool for call in calls if self._executor.kind(call.tool) is Kind.WRITE]
        notice = msgspec.json.encode({_REFUSED: {"writes_it_called": writes}})
        told = list(self._claim.notices.values())
        # They are told once more. If that is refused too, one of them may be the cause.
        again = [body for body in told if body.startswith(b'{"%b"' % _REFUSED.encode())] or told
        untold, self._untold = self._untold, []
        await self._journal.save(
            Step(
                restored | history.emptied(stored, range(position, len(stored))),
                notices_told=untold,
                notices_added=again if notice in again else [*again, notice],
                trace=self._claim.trace.broken(events.MISS_CAUSE_COMPACTED),
                rounds=self._rounds,
                stop_reason=stop_reason,
            )
        )

    def _closes_the_turn(self, calls: Sequence[ToolUse], outcomes: Sequence[Outcome]) -> bool:
        """An answer with its cards is whole, so asking the model again would add nothing."""
        kinds = {self._executor.kind(use.name) for use in calls}
        return (
            self._settings.close_on_presentation
            and (Kind.ANSWER in kinds or any(use.name == PRESENT_SUGGESTIONS for use in calls))
            and kinds <= {Kind.ANSWER, Kind.CARD}
            and all(outcome.ok and outcome.clean for outcome in outcomes)
            and not history.awaits_server_tool(self._journal.history[self._claim.position :])
        )

    async def _tidy_up(self) -> None:
        """The person has their answer by now, so a failure here is left for the next turn."""
        if 0 < self._settings.compact_history_above_tokens <= self._prompt_tokens:
            try:
                await self._repairs.compact(self._env.bundle, window_full=False)
            except StillcartError as error:
                log.warning("A history was not compacted: %s", error.message)
