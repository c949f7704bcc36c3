"""The API refuses a conversation for as long as it holds the cause, so the cause is taken out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import msgspec

from role_services.peers.database import Database
from role_services.rounds.repairs import Repairs
from role_services.storage import turns
from role_services.tools.calls import Kind
from role_services.turns.conversation import TurnConversation
from role_services.turns.journal import Journal
from role_services.turns.state import TurnState

_REFUSED = "turn_refused_and_removed"


@dataclass(frozen=True)
class Refusals:
    """`earlier` is always the turns before this one, as they stood when the round began."""

    journal: Journal
    conversation: TurnConversation
    repairs: Repairs
    database: Database

    async def take_out_suspects(self) -> bool:
        """Takes out the earlier turns that may be the cause. False if none is left."""
        stop_reasons = await self.database.run(turns.stop_reasons, self.conversation.env.session.id)
        return await self.repairs.take_out(_suspects(stop_reasons))

    async def refuse(self, earlier: Sequence[bytes]) -> None:
        """Tells the person that the model will not answer, and withdraws the turn."""
        message = self.conversation.env.settings.refusal_message
        self.journal.emit_text(message, self.conversation.round_number)
        await self.journal.save(self._withdrawn(earlier).refused())

    async def withdraw(self, earlier: Sequence[bytes]) -> None:
        """Takes this turn out of the history, and puts back what gave way for it in vain."""
        await self.journal.save(self._withdrawn(earlier))

    def _withdrawn(self, earlier: Sequence[bytes]) -> TurnState:
        journal, kind = self.journal, self.conversation.executor.kind
        calls = (event.tool_call for event in journal.events if event.HasField("tool_call"))
        writes = [call.tool for call in calls if kind(call.tool) is Kind.WRITE]
        notice = msgspec.json.encode({_REFUSED: {"writes_it_called": writes}})
        told = list(journal.first_state.notices.values())
        # They are told once more. If that is refused too, one of them may be the cause.
        again = [body for body in told if body.startswith(b'{"%b"' % _REFUSED.encode())] or told
        notices = again if notice in again else [*again, notice]
        return journal.state.withdrawn(earlier, journal.first_state.trace, notices)


def _suspects(stop_reasons: Mapping[int, str | None]) -> list[int]:
    """The messages of earlier turns that may be why the newest is refused.

    An answered turn clears all that its prompt held, which leaves its own last words. Those are
    suspected only once two turns have been refused in a row.
    """
    past = [(range(*ends), stop_reasons[ends[0]]) for ends in pairwise(stop_reasons)]
    answered = [n for n, (_, reason) in enumerate(past) if reason not in (None, "refusal")]
    first = answered[-1] + (past[-1][1] != "refusal") if answered else 0
    spans = (span for n, (span, reason) in enumerate(past) if n >= first or reason == "refusal")
    return [position for span in spans for position in span]
