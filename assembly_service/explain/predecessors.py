"""Finds, for each call of a log, the earlier call whose cache it should have read.

Every look-up is by hash, so the work grows with the log's size, however it is interleaved.
"""

from collections.abc import Iterable, Iterator, Set

from assembly_service.explain.calls import Call
from assembly_service.explain.prompt import SETTING, THINKING, Prompt, chained

_CANDIDATES = 8
"""How many calls with the same messages are searched for one that also has the same prefix."""


def with_predecessors(calls: Iterable[Call]) -> Iterator[tuple[Call | None, Call]]:
    """Pairs each call with its conversation's previous call or, failing that, the most alike."""
    index = _Index()
    for call in calls:
        endings = _endings(call.prompt)
        yield index.previous(call, endings) or index.most_alike(call.prompt), call
        index.add(call, endings)


class _Index:
    def __init__(self) -> None:
        self._by_conversation: dict[str, Call] = {}
        self._by_ending: dict[bytes, list[Call]] = {}
        self._continued: set[int] = set()
        self._by_prefix: dict[bytes, Call] = {}
        self._by_feature: dict[bytes, Call] = {}

    def add(self, call: Call, endings: list[tuple[bytes, bytes]]) -> None:
        if call.conversation:
            self._by_conversation[call.conversation] = call
        elif endings:
            for key in endings[-1]:
                self._by_ending.setdefault(key, []).append(call)
        self._by_prefix.update({part.key: call for part in call.prompt.parts})
        self._by_feature.update(dict.fromkeys(_features(call.prompt), call))

    def previous(self, call: Call, endings: list[tuple[bytes, bytes]]) -> Call | None:
        """A call is continued once, which keeps apart conversations that open alike."""
        if call.conversation:
            return self._by_conversation.get(call.conversation)
        keys = {part.key for part in call.prompt.parts}
        for key in (key for ending in reversed(endings[:-1]) for key in ending):
            waiting = self._by_ending.get(key, [])
            while waiting and id(waiting[-1]) in self._continued:
                waiting.pop()
            newest = [c for c in waiting[: -_CANDIDATES - 1 : -1] if id(c) not in self._continued]
            if newest:
                found = next((c for c in newest if c.prompt.parts[-1].key in keys), newest[0])
                self._continued.add(id(found))
                return found
        return None

    def most_alike(self, prompt: Prompt) -> Call | None:
        """The newest call with the longest shared prefix, unless it is another agent's."""
        blocks = (part for part in reversed(prompt.parts) if part.kind != SETTING)
        longest = next(filter(None, (self._by_prefix.get(part.key) for part in blocks)), None)
        others = (self._by_feature.get(feature) for feature in _features(prompt))
        return next((c for c in (longest, *others) if c and _alike(c.prompt, prompt)), None)


def _endings(prompt: Prompt) -> list[tuple[bytes, bytes]]:
    """Two keys for each place where an earlier request may have ended.

    One is of all the messages so far, and survives a change of tools, system text or thinking.
    The other is of the last two blocks, and survives an edit further back.
    """
    endings, whole, before = [], b"", b""
    for part in prompt.conversation:
        if part.kind not in THINKING:
            whole = chained(whole, part.role, part.json)
            endings.append((whole, chained(before, "tail", part.json)))
            before = chained(b"", part.role, part.json)
    return endings


def _features(prompt: Prompt) -> list[bytes]:
    """What a changed prompt may still have in common with its like, the most telling first."""
    tools = ",".join(sorted(prompt.tool_names)).encode()
    found = (prompt.system, tools, prompt.system[:80], prompt.system[-80:], prompt.model.encode())
    return [chained(b"", str(rank), each) for rank, each in enumerate(found) if each] + [b"any"]


def _alike(first: Prompt, second: Prompt) -> bool:
    if first.system == second.system:
        return True
    words = (set(prompt.system.split()) for prompt in (first, second))
    return _overlap(set(first.tool_names), set(second.tool_names)) or _overlap(*words)


def _overlap(first: Set[object], second: Set[object]) -> bool:
    return 2 * len(first & second) > len(first | second)
