"""Shows a card while the model is still writing it.

A frame is the card's own handler run on the arguments so far, so it passes the same checks and
shows the same facts as the finished card will.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import jiter

from role_services.model.reply import InputPiece
from role_services.tools.calls import Emit
from role_services.tools.executor import Executor
from stillcart.agent.v1.cards_pb2 import Ui
from stillcart.agent.v1.events_pb2 import TurnEvent


@dataclass
class _Draft:
    text: str = ""
    tried: object = None
    shown: Ui = field(default_factory=Ui)


class Previews:
    """Lives for one attempt at a round. With `every_change`, frames follow text as it grows too."""

    def __init__(self, executor: Executor, emit: Emit, *, every_change: bool) -> None:
        self._executor = executor
        self._emit = emit
        self._every_change = every_change
        self._drafts: dict[str, _Draft] = {}
        self._given_up: set[str] = set()

    async def take(self, piece: InputPiece) -> None:
        if not self._executor.previews(piece.name) or piece.id in self._given_up:
            return
        draft = self._drafts.setdefault(piece.id, _Draft())
        draft.text += piece.text
        candidates = _candidates(_parsed(draft.text, self._every_change))
        arguments = next((c for c in candidates if self._executor.accepts(piece.name, c)), None)
        stage = arguments if self._every_change else _structure(arguments)
        if arguments is None or stage == draft.tried:
            return
        draft.tried = stage
        outcome = await self._executor.run(piece.id, piece.name, arguments)
        if outcome.is_error:
            self._given_up.add(piece.id)
        for event in outcome.events:
            event.ui.call_id = piece.id
            if event.ui != draft.shown:
                draft.shown = event.ui
                self._emit(TurnEvent(ui_partial=event.ui))


def _parsed(text: str, with_open_string: bool) -> Any:
    """What the text says so far. Half an id could name something else, so it never counts."""
    try:
        whole = jiter.from_json(text.encode(), partial_mode=True, allow_inf_nan=False)
        if not with_open_string:
            return whole
        growing = jiter.from_json(text.encode(), partial_mode="trailing-strings")
    except ValueError:
        return None
    return whole if _last_key(growing).endswith(("_id", "_ids")) else growing


def _last_key(value: object, key: str = "") -> str:
    if value and isinstance(value, dict):
        key = next(reversed(value))
        return _last_key(value[key], key)
    return _last_key(value[-1], key) if value and isinstance(value, list) else key


def _candidates(arguments: object) -> Iterator[dict[str, Any]]:
    """The arguments, then the same without the list item that is being written."""
    if arguments and isinstance(arguments, dict):
        yield arguments
        last = next(reversed(arguments))
        if isinstance(arguments[last], list):
            yield {**arguments, last: arguments[last][:-1]}


def _structure(value: object) -> int:
    """How many list items there are, at any depth."""
    if isinstance(value, dict):
        return sum(map(_structure, value.values()))
    return len(value) + sum(map(_structure, value)) if isinstance(value, list) else 0
