"""Edits a history that cannot be sent as it stands, so that its session can go on.

Each repair leaves the history smaller or says that it could do nothing, so retrying ends.
"""

import logging
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from role_services.model.failures import HistoryRefused, PromptTooLong, ThinkingRefused
from role_services.model.meter import RoundRequest
from role_services.peers.assembler import Assembler, Bundle
from role_services.rounds import history
from role_services.storage.turns import Step
from role_services.turns.journal import Journal
from service_kit.history import mending
from service_kit.history.mending import Writes
from stillcart.agent.v1.events_pb2 import MISS_CAUSE_COMPACTED
from stillcart.assembly.v1.assembly_pb2 import HistoryEdit
from stillcart.common.v1.errors_pb2 import ERROR_REASON_INVALID_HISTORY
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)

# A prompt's size is only foreseen, and the reply needs room too.
_USABLE_WINDOW = 0.95
# So that one absurd count from a gateway does not empty a history.
_MOST_TOKENS_PER_BYTE = 0.5


def fills_the_window(round_: RoundRequest) -> bool:
    window = round_.deployment.model.context_window_tokens
    tokens = len(round_.request.body) * min(round_.trace.tokens_per_byte, _MOST_TOKENS_PER_BYTE)
    return 0 < window * _USABLE_WINDOW < tokens


def suspects(stop_reasons: Mapping[int, str]) -> list[int]:
    """The messages of earlier turns that may be why the newest is refused.

    An answered turn clears all that its prompt held, which leaves its own last words. Those are
    suspected only once two turns have been refused in a row.
    """
    turns = [(range(*ends), stop_reasons[ends[0]]) for ends in pairwise(stop_reasons)]
    answered = [n for n, (_, reason) in enumerate(turns) if reason not in ("", "refusal")]
    first = answered[-1] + (turns[-1][1] != "refusal") if answered else 0
    spans = (span for n, (span, reason) in enumerate(turns) if n >= first or reason == "refusal")
    return [position for span in spans for position in span]


def edit_writes(edit: HistoryEdit, stored: Sequence[bytes]) -> Writes:
    replaced = {item.index: item.message for item in edit.replace}
    return replaced | dict(enumerate(edit.append, len(stored)))


class Repairs:
    """One turn's repairs, and a count of what they took out."""

    def __init__(self, assembler: Assembler, journal: Journal, turn_position: int) -> None:
        self._assembler = assembler
        self._journal = journal
        self._turn_position = turn_position
        self.results_cleared = 0
        self.turns_dropped = 0
        self.thinking_dropped = False

    async def after(self, error: StillcartError, bundle: Bundle) -> bool:
        """Makes the repair that an error calls for, and says whether there was one."""
        stored = self._journal.history
        if isinstance(error, PromptTooLong):
            return await self.compact(bundle, window_full=True)
        if isinstance(error, ThinkingRefused):
            writes = mending.without_thinking(stored)
        elif isinstance(error, HistoryRefused):
            writes = mending.plain(stored)
        elif error.reason == ERROR_REASON_INVALID_HISTORY:
            writes = mending.mend(stored)
        else:
            return False
        if writes:
            log.warning("A session's history is being mended after %s", type(error).__name__)
            self.thinking_dropped |= any(b'thinking"' in stored[at] for at in writes)
        return await self._store(writes)

    async def compact(self, bundle: Bundle, *, window_full: bool) -> bool:
        stored = self._journal.history
        response = await self._assembler.compact(
            bundle, stored, self._turn_position, window_full=window_full
        )
        self.results_cleared += response.results_cleared
        self.turns_dropped += response.turns_dropped
        return await self._store(edit_writes(response.edit, stored))

    async def take_out(self, positions: Iterable[int]) -> bool:
        """Empties earlier turns. Later thinking was signed with them in place, so it goes too."""
        if not await self._store(history.emptied(self._journal.history, positions)):
            return False
        await self._store(mending.without_thinking(self._journal.history))
        return True

    async def _store(self, writes: Writes) -> bool:
        if writes:
            trace = self._journal.trace.broken(MISS_CAUSE_COMPACTED)
            await self._journal.save(Step(writes, trace=trace))
        return bool(writes)
