"""The turn loop: assemble, call the model, serve its calls, until there is an answer."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from role_services.agent import Agent
from role_services.model.failures import PromptTooLong, ThinkingRefused, unavailable
from role_services.model.meter import Round
from role_services.model.misses import Trace
from role_services.model.stream import Reply, ToolUse
from role_services.model.usage import usage_totals
from role_services.retry import with_retries
from role_services.storage.turns import Claim, Step
from role_services.tools.outcome import Outcome, Seen
from role_services.tools.scope import Kind, Scope
from role_services.turns import history
from role_services.turns.dispatch import Dispatch
from role_services.turns.journal import Journal
from service_kit.tool_names import PRESENT_SUGGESTIONS
from stillcart.agent.v1 import events_pb2 as events
from stillcart.agent.v1.events_pb2 import TurnEvent
from stillcart.assembly.v1 import assembly_pb2 as assembly
from stillcart.assembly.v1.deployment_pb2 import LAYOUT_CONTEXT_BLOCK
from stillcart.common.v1.errors_pb2 import ERROR_REASON_MODEL_UNAVAILABLE
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)


class Turn:
    """One run of a turn whose message is stored: from its start, or from its last whole round."""

    def __init__(self, agent: Agent, scope: Scope, claim: Claim, journal: Journal) -> None:
        self._agent = agent
        self._settings = agent.role.settings
        self._scope = scope
        self._deployment = scope.bundle.deployment
        self._executor = agent.executor(scope, journal.emit)
        self._journal = journal
        self._claim = claim
        self._rounds = claim.rounds
        self._context = assembly.TurnContext()
        self._prompt_tokens = 0
        self._results_cleared = 0
        self._thinking_dropped = False

    async def run(self, message: str) -> events.TurnComplete:
        started = time.monotonic()
        stop_reason = self._claim.stop_reason
        if not stop_reason:
            opening, seen = await self._open(message)
            stop_reason = await self._round(opening, seen)
        while not stop_reason or await self._remind(message, stop_reason):
            stop_reason = await self._round(assembly.AssembleRequest(), {})
        if self._claim.notices and self._deployment.layout == LAYOUT_CONTEXT_BLOCK:
            await self._journal.save(Step(notices_told=self._claim.notices))
        await self._tidy_up()
        calls = [e.model_call for e in self._journal.events if e.HasField("model_call")]
        return events.TurnComplete(
            stop_reason=stop_reason,
            usage=usage_totals(call.usage for call in calls),
            elapsed_ms=round((time.monotonic() - started) * 1000),
            rounds=self._rounds,
            results_cleared=self._results_cleared,
            fingerprint=self._deployment.fingerprint,
            thinking_dropped=self._thinking_dropped,
            moved_from=self._journal.events[0].turn_started.moved_from,
        )

    async def _open(self, message: str) -> tuple[assembly.AssembleRequest, Seen]:
        """Fetches the context, and returns what grounding adds to the first request."""
        context = self._agent.context(self._scope, self._claim.notices.values())
        self._context, opening = await asyncio.gather(context, self._ground(message))
        return opening

    async def _ground(self, message: str) -> tuple[assembly.AssembleRequest, Seen]:
        request, position = assembly.AssembleRequest(), len(self._journal.history)
        reads = self._agent.role.grounding(message, self._scope)
        read = next((read for read in reads if read.tool in self._scope.tools), None)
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
        try:
            return await self._send(await self._assemble(request, seen))
        except ThinkingRefused:
            log.warning("The API refused a session's stored thinking, which is being removed")
            request.drop_thinking = True
        except PromptTooLong:
            if not await self._compact():
                raise
        return await self._send(await self._assemble(request, seen))

    async def _remind(self, message: str, stop_reason: str) -> bool:
        """Stores the role's reminder, if it has one and there are rounds left to act on it."""
        remind, stored = self._agent.role.reminder, self._journal.history
        if remind is None or stop_reason != "end_turn" or self._is_last(self._rounds + 1):
            return False
        results = [e.tool_result for e in self._journal.events if e.HasField("tool_result")]
        reminder = remind(message, self._scope, results)
        if reminder is None or history.user_text(reminder) in stored[self._claim.position + 1 :]:
            return False
        await self._journal.save(Step(history.opening(reminder, stored), stop_reason=""))
        return True

    def _is_last(self, number: int) -> bool:
        return number >= self._settings.max_tool_iterations

    async def _assemble(self, particulars: assembly.AssembleRequest, seen: Seen) -> Round:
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
            self._thinking_dropped = True
            trace = trace.broken(events.MISS_CAUSE_COMPACTED)
        step = Step(self._edited(response.edit), seen, trace=trace)
        if self._deployment.layout != LAYOUT_CONTEXT_BLOCK:
            self._context = assembly.TurnContext()  # It is in the history now.
            step = replace(step, notices_told=self._claim.notices if response.edit.append else ())
        if step.messages or trace != self._journal.trace:
            await self._journal.save(step)
        return Round(
            self._deployment,
            response,
            self._scope.origin,
            self._settings,
            number=self._rounds + 1,
            forced=request.round.tool_choice != assembly.TOOL_CHOICE_UNSPECIFIED,
            trace=trace,
        )

    async def _send(self, round_: Round) -> str:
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
            before_retry=lambda: emit(
                TurnEvent(round_restarted=events.RoundRestarted(round=number))
            ),
        )

    async def _serve(self, reply: Reply, trace: Trace, dispatch: Dispatch) -> str:
        """Stores a whole reply and runs its calls."""
        if history.has_any_id(self._journal.history, (use.id for use in reply.calls)):
            raise unavailable("sent a broken stream: it used a tool call's id again")
        self._rounds += 1
        self._prompt_tokens = reply.prompt_tokens
        # Under any other stop reason, arguments that look whole may have been cut short.
        runs_calls = reply.stop_reason == "tool_use" and bool(reply.calls)
        goes_on = runs_calls or reply.stop_reason == "pause_turn"
        stop_reason = "end_turn" if reply.stop_reason == "tool_use" else reply.stop_reason
        if goes_on and not self._is_last(self._rounds):
            stop_reason = ""
        step = Step(trace=trace, rounds=self._rounds, stop_reason=stop_reason)
        await dispatch.store_reply(history.reply_message(reply), reply.calls, step)
        if not runs_calls:
            dispatch.abandon(reply.calls)
        elif self._closes_the_turn(reply.calls, await dispatch.run(reply.calls)):
            stop_reason = "end_turn"
            await self._journal.save(Step(stop_reason=stop_reason))
        return stop_reason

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
                await self._compact()
            except StillcartError as error:
                log.warning("A history was not compacted: %s", error.message)

    async def _compact(self) -> bool:
        response = await self._agent.assembler.compact(self._scope.bundle, self._journal.history)
        if response.results_cleared:
            trace = self._journal.trace.broken(events.MISS_CAUSE_COMPACTED)
            await self._journal.save(Step(self._edited(response.edit), trace=trace))
        self._results_cleared += response.results_cleared
        return response.results_cleared > 0

    def _edited(self, edit: assembly.HistoryEdit) -> dict[int, bytes]:
        replaced = {item.index: item.message for item in edit.replace}
        return replaced | dict(enumerate(edit.append, len(self._journal.history)))
