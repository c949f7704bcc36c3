"""The prompt cache of one workspace. It has no clock: callers say when a request started."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass

from workbench.simulator.prompt import Prefix, Prompt

LOOKBACK = 20
_LIFETIMES = {"5m": 300.0, "1h": 3600.0}
_FIRST_SWEEP = 1024


@dataclass(frozen=True)
class Usage:
    """The API's four counters, and the writes split by lifetime."""

    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_input_tokens: int = 0
    cache_creation_input_tokens: int = 0
    ephemeral_5m_input_tokens: int = 0
    ephemeral_1h_input_tokens: int = 0

    @property
    def prompt_tokens(self) -> int:
        return self.input_tokens + self.cache_read_input_tokens + self.cache_creation_input_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True)
class Lookup:
    """What a request found, and the entries that it writes or refreshes once it is answered."""

    usage: Usage
    at: float
    lifetimes: Mapping[bytes, float]


@dataclass(frozen=True, slots=True)
class _Entry:
    lifetime: float
    expires: float


class Cache:
    """Reading and writing are two steps, so that cold requests that overlap all pay."""

    def __init__(self) -> None:
        self._entries: dict[bytes, _Entry] = {}
        self._sweep_above = _FIRST_SWEEP

    def look_up(self, prompt: Prompt, at: float) -> Lookup:
        """Bills a request that starts at `at`, and changes nothing."""
        lifetimes: dict[bytes, float] = {}
        hits: list[tuple[Prefix, _Entry]] = []
        hour_end = end = 0
        for index, prefix in enumerate(prompt.prefixes):
            if prefix.marker is None or prefix.tokens < prompt.minimum:
                continue
            end = prefix.tokens
            if prefix.marker == "1h":
                hour_end = end
            # An entry keeps the lifetime that it was written with.
            entry = self._live(prefix.key, at)
            lifetimes.setdefault(prefix.key, entry.lifetime if entry else _LIFETIMES[prefix.marker])
            if hit := self._look_back(prompt, index, at):
                hits.append(hit)
        read = 0
        if hits:
            longest, found = hits[-1]
            read = longest.tokens
            lifetimes[longest.key] = found.lifetime
        hour = max(hour_end - read, 0)
        usage = Usage(
            input_tokens=prompt.tokens - end,
            cache_read_input_tokens=read,
            cache_creation_input_tokens=end - read,
            ephemeral_5m_input_tokens=end - read - hour,
            ephemeral_1h_input_tokens=hour,
        )
        return Lookup(usage, at, lifetimes)

    def commit(self, lookup: Lookup) -> None:
        """Makes the entries visible. Their lives run from the start of the request."""
        for key, lifetime in lookup.lifetimes.items():
            known = self._entries.get(key)
            if known is None or known.expires < lookup.at + lifetime:
                self._entries[key] = _Entry(lifetime, lookup.at + lifetime)
        if len(self._entries) > self._sweep_above:
            self._entries = {k: e for k, e in self._entries.items() if e.expires > lookup.at}
            self._sweep_above = max(_FIRST_SWEEP, 2 * len(self._entries))

    def _live(self, key: bytes, at: float) -> _Entry | None:
        entry = self._entries.get(key)
        return entry if entry and at < entry.expires else None

    def _look_back(self, prompt: Prompt, marker: int, at: float) -> tuple[Prefix, _Entry] | None:
        for index in range(marker, -1, -1):
            prefix = prompt.prefixes[index]
            if prompt.prefixes[marker].position - prefix.position >= LOOKBACK:
                break
            if entry := self._live(prefix.key, at):
                return prefix, entry
        return None
