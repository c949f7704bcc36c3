"""Opens an answered turn again if the model has something left to do, or has not been heard."""

from role_services.agent.role import Reminder
from role_services.model.failures import unavailable
from role_services.rounds import history
from role_services.rounds.repairs import Repairs
from role_services.turns.conversation import TurnConversation
from role_services.turns.journal import Journal
from role_services.turns.speech import UNHEARD, has_answered
from role_services.turns.state import Stage

_ROUNDS_TO_BE_HEARD = 2


class Reminders:
    def __init__(
        self,
        journal: Journal,
        conversation: TurnConversation,
        repairs: Repairs,
        roles_reminder: Reminder | None,
    ) -> None:
        self._journal = journal
        self._conversation = conversation
        self._repairs = repairs
        self._roles_reminder = roles_reminder
        self._times_unheard = 0

    async def remind(self, message: str, words_hidden: bool) -> bool:
        """Stores what the model must be told before the turn may end, if there is anything."""
        journal, state = self._journal, self._journal.state
        if state.stage is not Stage.ANSWERED:
            return False
        reminder = self._from_the_role(message) or self._if_unheard(words_hidden)
        if reminder is None:
            return False
        resumed_as_answered = state.rounds == journal.first_state.rounds
        is_full = state.stop_reason == "model_context_window_exceeded"
        if (is_full and await self._repairs.free_the_window()) or resumed_as_answered:
            await self._conversation.fetch_context(state.notices.values())
        await journal.save(journal.state.reminded(reminder))
        return True

    def _from_the_role(self, message: str) -> str | None:
        """It is given once, and only while there are rounds left to act on it."""
        state, conversation = self._journal.state, self._conversation
        can_act = state.stop_reason == "end_turn" and not conversation.is_last_round
        if self._roles_reminder is None or not can_act:
            return None
        results = [e.tool_result for e in self._journal.events if e.HasField("tool_result")]
        reminder = self._roles_reminder(message, conversation.env, results)
        was_given = reminder and history.user_text(reminder) in state.own_messages[1:]
        return None if was_given else reminder

    def _if_unheard(self, words_hidden: bool) -> str | None:
        journal = self._journal
        if not words_hidden and has_answered(journal.events, self._conversation.executor.kind):
            return None
        self._times_unheard += 1
        if self._times_unheard > _ROUNDS_TO_BE_HEARD:
            stop_reason = journal.state.stop_reason
            raise unavailable(f"gave no answer though asked again, and stopped at {stop_reason!r}")
        return UNHEARD
