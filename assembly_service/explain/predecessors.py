"""Finds, for each call of a log, the earlier call whose cache it should have read.

Every look-up is by hash, so the work grows with the log's size, however it is interleaved. A call
is forgotten when another repeats all of it, or when it is the oldest and there is no more room.
"""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from itertools import islice

from assembly_service.explain.calls import Call
from assembly_service.explain.prompt import SETTING, THINKING, Prompt, chained

MEMORY_BYTES = 64_000_000
_CANDIDATES = 32
"""How many calls with the same messages are searched for one that also has the same prefix."""


@dataclass(eq=False)
class Seen:
    """A call, with what the calls before it say of it."""

    call: Call
    conversation: str = ""
    family: bytes = b""
    """The first static prefix of those that this call's is a variant of."""
    variant: int = 0
    """How many of them came before its own."""
    endings: list[tuple[bytes, bytes]] = field(init=False)
    features: list[bytes] = field(init=False)

    def __post_init__(self) -> None:
        self.endings, self.features = _endings(self.call.prompt), _features(self.call.prompt)


def with_predecessors(calls: Iterable[Call]) -> Iterator[tuple[Call | None, Call]]:
    """Pairs each call with its conversation's previous call or, failing that, the most alike."""
    index = Index()
    for seen in map(Seen, calls):
        earlier = index.previous(seen) or index.most_alike(seen)
        yield earlier.call if earlier else None, seen.call
        index.add(seen)


class Index:
    def __init__(self, memory: int = MEMORY_BYTES) -> None:
        self._room = memory
        self._held: OrderedDict[Seen, None] = OrderedDict()
        self._newest: dict[object, Seen] = {}
        self._by_ending: dict[bytes, OrderedDict[Seen, None]] = {}

    def add(self, seen: Seen) -> None:
        self._held[seen] = None
        self._room -= seen.call.prompt.weight
        self._newest.update(dict.fromkeys(_keys(seen), seen))
        if seen.endings and not seen.call.conversation:
            for key in seen.endings[-1]:
                self._by_ending.setdefault(key, OrderedDict())[seen] = None
        while self._room < 0 and len(self._held) > 1:
            self._forget(next(iter(self._held)))

    def previous(self, seen: Seen) -> Seen | None:
        """A call is continued once, which keeps apart conversations that open alike."""
        prompt = seen.call.prompt
        keys = {part.key for part in prompt.parts}
        found = self._named(seen) if seen.call.conversation else self._continued(seen, keys)
        if found and found.call.prompt.parts[-1].key in keys:
            self._forget(found)
        elif found:
            self._stop_waiting(found)
        return found

    def most_alike(self, seen: Seen) -> Seen | None:
        """The newest call with the longest shared prefix, unless it is another agent's."""
        prompt = seen.call.prompt
        found = (self._longest(prompt), *map(self._newest.get, seen.features))
        return next((each for each in found if each and _alike(each.call.prompt, prompt)), None)

    def _named(self, seen: Seen) -> Seen | None:
        """Several agents may take part in one conversation."""
        name, prompt = seen.call.conversation, seen.call.prompt
        found = self._newest.get((name, prompt.static_key)) or self._newest.get(name)
        if not found or same_voice(found.call.prompt, prompt):
            return found
        return found if found.endings and found.endings[-1] in seen.endings[:-1] else None

    def _continued(self, seen: Seen, keys: Set[bytes]) -> Seen | None:
        prompt = seen.call.prompt
        for key in (key for ending in reversed(seen.endings[:-1]) for key in ending):
            newest = list(islice(reversed(self._by_ending.get(key, {})), _CANDIDATES))
            if not newest:
                continue
            if whole := next((c for c in newest if c.call.prompt.parts[-1].key in keys), None):
                return whole
            # A call that is sent again must not take the place of another agent's next one.
            longest = self._longest(prompt)
            if longest and longest.call.prompt.parts[-1].key == prompt.parts[-1].key:
                return None
            return newest[0]
        return None

    def _longest(self, prompt: Prompt) -> Seen | None:
        blocks = (part for part in reversed(prompt.parts) if part.kind != SETTING)
        return next(filter(None, (self._newest.get(part.key) for part in blocks)), None)

    def _stop_waiting(self, seen: Seen) -> None:
        for key in seen.endings[-1] if seen.endings else ():
            if waiting := self._by_ending.get(key):
                waiting.pop(seen, None)
                if not waiting:
                    del self._by_ending[key]

    def _forget(self, seen: Seen) -> None:
        del self._held[seen]
        self._room += seen.call.prompt.weight
        self._stop_waiting(seen)
        for key in _keys(seen):
            if self._newest.get(key) is seen:
                del self._newest[key]


def _keys(seen: Seen) -> list[object]:
    name, prompt = seen.call.conversation, seen.call.prompt
    names = [name, (name, prompt.static_key)] if name else []
    return [*(part.key for part in prompt.parts), *seen.features, *names]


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
    return overlap(set(first.tool_names), set(second.tool_names)) or same_voice(first, second)


def one_agent(first: Prompt, second: Prompt) -> bool:
    """Agents may share most of their text. Other words and no tool in common tell them apart."""
    old, new = set(first.tool_names), set(second.tool_names)
    if first.system != second.system and (old or new) and old.isdisjoint(new):
        return False
    return same_voice(first, second)


def same_voice(first: Prompt, second: Prompt) -> bool:
    """Whether their system texts are much the same."""
    if first.system == second.system:
        return True
    return overlap(set(first.system.split()), set(second.system.split()))


def overlap(first: Set[object], second: Set[object]) -> bool:
    return 2 * len(first & second) > len(first | second)
