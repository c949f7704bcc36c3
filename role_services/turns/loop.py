"""The turn loop: play rounds until there is an answer."""

import asyncio
import logging
import time
from dataclasses import dataclass

from role_services.agent.role import GroundingRules
from role_services.model.usage import usage_totals
from role_services.rounds.repairs import Repairs
from role_services.turns.conversation import TurnConversation
from role_services.turns.grounding import RoundInput, ground
from role_services.turns.journal import Journal
from role_services.turns.reminders import Reminders
from role_services.turns.round import RoundResult, Rounds
from role_services.turns.state import Stage
from stillcart.agent.v1.events_pb2 import TurnComplete
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Turn:
    """One run of a turn whose message is stored: from its start, or from its last whole round.

    Attributes:
        journal: Holds and stores the turn's state and events.
        conversation: Holds what is not stored: the context, the executor and the latest attempt.
    """

    journal: Journal
    conversation: TurnConversation
    grounding: GroundingRules
    rounds: Rounds
    reminders: Reminders
    repairs: Repairs

    async def run(self, message: str) -> TurnComplete:
        started, last = time.monotonic(), RoundResult()
        if self._is_open():
            last = await self.rounds.play(await self._prepare(message))
        while self._is_open() or await self.reminders.remind(message, last.words_hidden):
            last = await self.rounds.play(RoundInput())
        await self.conversation.settle_notices()
        if self.journal.state.stage is Stage.ANSWERED:
            await self._tidy_up(last.prompt_tokens)
        return self._summary(last, time.monotonic() - started)

    def _is_open(self) -> bool:
        return self.journal.state.stage is Stage.OPEN

    async def _prepare(self, message: str) -> RoundInput:
        """Fetches the context, and meanwhile makes the read that the message calls for."""
        conversation, env = self.conversation, self.conversation.env
        _, round_input = await asyncio.gather(
            conversation.fetch_context(self.journal.state.notices.values()),
            ground(self.grounding(message, env), env, conversation.executor, self.journal),
        )
        return round_input

    async def _tidy_up(self, prompt_tokens: int) -> None:
        """The person has their answer by now, so a failure here is left for the next turn."""
        if 0 < self.conversation.env.settings.compact_history_above_tokens <= prompt_tokens:
            try:
                await self.repairs.compact()
            except StillcartError as error:
                log.warning("A history was not compacted: %s", error.message)

    def _summary(self, last: RoundResult, elapsed_s: float) -> TurnComplete:
        state, events = self.journal.state, self.journal.events
        assert state.stop_reason is not None  # The loop ends only on a turn that is not OPEN.
        return TurnComplete(
            stop_reason=state.stop_reason,
            refusal_category=last.refusal_category,
            usage=usage_totals(e.model_call.usage for e in events if e.HasField("model_call")),
            elapsed_ms=round(elapsed_s * 1000),
            rounds=state.rounds,
            results_cleared=self.repairs.results_cleared,
            turns_dropped=self.repairs.turns_dropped,
            thinking_dropped=self.repairs.thinking_dropped,
            fingerprint=state.fingerprint,
            moved_from=events[0].turn_started.moved_from,
        )
