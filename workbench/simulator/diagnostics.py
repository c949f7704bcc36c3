"""Why a request could not reuse the prefix of the one that it names as its predecessor."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.simulator.blocks import Block, Span, digest
from workbench.simulator.prompt import CacheRules, choice_key, settings_key
from workbench.simulator.request import Json, Request

_KEPT = 10_000


@dataclass(frozen=True)
class _Outline:
    model: tuple[str, str]
    tools: bytes
    system: bytes
    messages: bytes
    settings: bytes
    length: int
    tokens: int


class Diagnoser:
    """Remembers an outline of the newest requests that asked for diagnostics."""

    def __init__(self, rules: CacheRules) -> None:
        self._rules = rules
        self._outlines: OrderedDict[str, _Outline] = OrderedDict()

    def remember(self, id: str, request: Request, blocks: Sequence[Block], tokens: int) -> None:
        if request.body.diagnostics:
            self._outlines[id] = self._outline(request, blocks, tokens)
            if len(self._outlines) > _KEPT:
                self._outlines.popitem(last=False)

    def diagnose(self, request: Request, blocks: Sequence[Block], read: int) -> Json | None:
        """The reply's `diagnostics`: None when nothing changed, even if the entry has expired."""
        asked = request.body.diagnostics
        if asked is None or asked.previous_message_id is None:
            return None
        before = self._outlines.get(asked.previous_message_id)
        if before is None:
            return {"cache_miss_reason": {"type": "previous_message_not_found"}}
        now = self._outline(request, blocks, 0, before.length)
        missed = {"cache_missed_input_tokens": max(before.tokens - read, 0)}
        for part in ("model", "tools", "system"):
            if getattr(now, part) != getattr(before, part):
                return {"cache_miss_reason": {"type": f"{part}_changed", **missed}}
        if now.settings != before.settings:
            return {"cache_miss_reason": {"type": "unavailable"}}
        if now.messages != before.messages:
            return {"cache_miss_reason": {"type": "messages_changed", **missed}}
        return None

    def _outline(
        self, request: Request, blocks: Sequence[Block], tokens: int, length: int | None = None
    ) -> _Outline:
        return _Outline(
            model=(request.model.name, request.body.speed or "standard"),
            tools=_span_digest(blocks, "tools"),
            system=_span_digest(blocks, "system"),
            messages=_span_digest(blocks[:length], "messages"),
            settings=digest(settings_key(request), choice_key(request, self._rules)),
            length=len(blocks),
            tokens=tokens,
        )


def _span_digest(blocks: Sequence[Block], span: Span) -> bytes:
    return digest(*(block.digest for block in blocks if block.span == span))
