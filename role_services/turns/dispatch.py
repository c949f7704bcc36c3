"""Serves the tool calls of one reply.

The reply is stored together with a result for each of its calls, at first "not run". A write's
becomes "outcome unknown" before it starts, and each becomes the real one as it arrives. So the
stored history is valid and true at every moment, and nothing needs repair after a crash.
"""

import asyncio
from collections.abc import Sequence

from role_services.model.misses import CacheTrace
from role_services.model.reply import (
    Block,
    InputPiece,
    Piece,
    ServerCall,
    ServerResult,
    TextPiece,
    ToolUse,
)
from role_services.rounds import history
from role_services.tools.calls import Kind
from role_services.tools.executor import Executor
from role_services.tools.outcome import NOT_RUN, UNKNOWN, Outcome, failed
from role_services.turns.journal import Journal
from role_services.turns.previews import Previews
from role_services.turns.speech import Speech
from service_kit.settings import AgentSettings
from stillcart.agent.v1.events_pb2 import TextDelta, ToolCall, TurnEvent


class Dispatch:
    """Lives for one attempt at a round."""

    def __init__(
        self, executor: Executor, journal: Journal, number: int, settings: AgentSettings
    ) -> None:
        self._executor = executor
        self._journal = journal
        self._number = number
        self._eager = settings.eager_tool_dispatch
        self._previews = Previews(
            executor, journal.emit, every_change=settings.eager_partial_frames
        )
        self._speech = Speech(journal, number)
        self._started: dict[str, asyncio.Task[Outcome]] = {}
        self._results: dict[str, Block] = {}
        self._position = 0

    async def close(self) -> None:
        """Stops whatever is still running."""
        for task in self._started.values():
            task.cancel()
        await asyncio.gather(*self._started.values(), return_exceptions=True)

    async def take(self, piece: Piece) -> None:
        """Acts on a piece of the reply while the rest is still streaming."""
        emit, number = self._journal.emit, self._number
        match piece:
            case TextPiece(text, ()):
                self._speech.say(text)
            case TextPiece(text, citations):
                emit(TurnEvent(text_delta=TextDelta(text=text, round=number, citations=citations)))
            case InputPiece() if self._executor.speaks(piece.name):
                self._speech.take(piece)
            case InputPiece():
                await self._previews.take(piece)
            case ServerCall(id_, name, input_json):
                call = ToolCall(call_id=id_, tool=name, input_json=input_json, round=number)
                emit(TurnEvent(tool_call=call))
            case ServerResult(id_, name, is_error):
                emit(
                    TurnEvent(tool_result=(failed("") if is_error else Outcome()).result(id_, name))
                )
            case ToolUse() if self._executor.kind(piece.name) is Kind.WRITE:
                self._eager = False  # A read that follows a write must see its effect.
            case ToolUse() if self._executor.kind(piece.name) is Kind.READ:
                if self._eager and piece.input_json is not None:
                    self._start(piece)

    async def store_reply(
        self,
        reply: bytes | None,
        calls: Sequence[ToolUse],
        trace: CacheTrace,
        stop_reason: str | None,
    ) -> None:
        position = len(self._journal.state.history)
        messages = {position: reply} if reply else {}
        self._position = position + 1
        for use in calls:
            messages |= self._with_result(use, self._so_far(use))
        await self._journal.save(self._journal.state.replied(messages, trace, stop_reason))

    def abandon(self, calls: Sequence[ToolUse]) -> None:
        """For a reply that stopped short: tells the host that its eager reads came to nothing."""
        for use in calls:
            if use.id in self._started:
                self._journal.emit(TurnEvent(tool_result=NOT_RUN.result(use.id, use.name)))

    async def run(self, calls: Sequence[ToolUse]) -> list[Outcome]:
        """Runs neighbouring reads together, and anything else alone and in its turn.

        An answer has been read already, and its suggestions belong below the cards, so it is last.
        """
        reads: list[ToolUse] = []
        for use in sorted(calls, key=lambda use: self._executor.kind(use.name) is Kind.ANSWER):
            kind = self._executor.kind(use.name)
            if kind is Kind.READ:
                reads.append(use)
                continue
            await self._finish(reads)
            reads = []
            if kind is Kind.WRITE:
                await self._journal.save(
                    self._journal.state.served(self._with_result(use, UNKNOWN))
                )
            await self._finish([use])
        await self._finish(reads)
        return [self._started[use.id].result() for use in calls]

    def _so_far(self, use: ToolUse) -> Outcome:
        """An answer is read while it is written, whereas any other call has done nothing yet."""
        if not (said := self._speech.said(use.id)):
            return NOT_RUN
        return Outcome(text="Shown.") if use.input_json else failed("Cut short.", {"shown": said})

    def _start(self, use: ToolUse) -> asyncio.Task[Outcome]:
        if use.id not in self._started:
            self._journal.emit(TurnEvent(tool_call=self._executor.announce(use, self._number)))
            self._started[use.id] = asyncio.create_task(self._executor.execute(use))
        return self._started[use.id]

    async def _finish(self, calls: Sequence[ToolUse]) -> None:
        running = {self._start(use): use for use in calls}
        while running:
            await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            done = [(running.pop(task), task.result()) for task in list(running) if task.done()]
            messages: dict[int, bytes] = {}
            for use, outcome in done:
                messages |= self._with_result(use, outcome)
                self._report(use, outcome)
            seen = [seen_id for _, outcome in done for seen_id in outcome.seen]
            await self._journal.save(self._journal.state.served(messages, seen))

    def _report(self, use: ToolUse, outcome: Outcome) -> None:
        if not outcome.ok:
            self._speech.take_back(use.id)
        for event in self._executor.accept(use, outcome):
            if event.HasField("text_delta"):
                self._speech.catch_up(use.id, event.text_delta.text)
            else:
                self._journal.emit(event)

    def _with_result(self, use: ToolUse, outcome: Outcome) -> dict[int, bytes]:
        text = self._executor.content(outcome)
        self._results[use.id] = history.result_block(use.id, text, outcome.is_error)
        return {self._position: history.results_message(self._results.values())}
