"""What a bundle's calls would have read and written under other lifetimes. No I/O.

Only expiry is decided again. Prompts keep their sizes and times, and a miss that time did not
cause stays a miss.
"""

from collections import OrderedDict
from dataclasses import dataclass

from stillcart.agent.v1.events_pb2 import Usage

FIVE_MINUTES, HOUR = 300, 3600


@dataclass(frozen=True)
class Lifetimes:
    static_s: int
    conversation_s: int


# The API refuses a 1-hour marker after a 5-minute one, so there is no fourth.
CHOICES = (
    Lifetimes(FIVE_MINUTES, FIVE_MINUTES),
    Lifetimes(HOUR, FIVE_MINUTES),
    Lifetimes(HOUR, HOUR),
)


@dataclass(frozen=True)
class Call:
    """Calls of one `thread` extend each other's messages."""

    at: float
    thread: str
    usage: Usage
    expected_read_tokens: int
    miss_cause: str


class Replay:
    """Takes calls in order of time. It remembers one time for each thread of the last hour."""

    def __init__(self, static_tokens: int) -> None:
        self._static_tokens = static_tokens
        self._static_used_at: float | None = None
        self._thread_used_at = OrderedDict[str, float]()

    def bill(self, call: Call) -> list[Usage]:
        """The call's usage under each of CHOICES."""
        usages = [self._usage(call, lifetimes) for lifetimes in CHOICES]
        if _cached(call):
            self._static_used_at = call.at
        threads = self._thread_used_at
        if _cached(call) > self._static_tokens:
            threads[call.thread] = call.at
            threads.move_to_end(call.thread)
        while threads and next(iter(threads.values())) + HOUR <= call.at:
            threads.popitem(last=False)
        return usages

    def _usage(self, call: Call, lifetimes: Lifetimes) -> Usage:
        cached = _cached(call)
        read = min(self._read(call, lifetimes), cached)
        hour_end = 0
        if lifetimes.static_s == HOUR:
            hour_end = cached if lifetimes.conversation_s == HOUR else self._static_tokens
        return Usage(
            input_tokens=call.usage.input_tokens,
            output_tokens=call.usage.output_tokens,
            cache_read_input_tokens=read,
            cache_creation_input_tokens=cached - read,
            cache_creation_one_hour_input_tokens=max(min(hour_end, cached) - read, 0),
        )

    def _read(self, call: Call, lifetimes: Lifetimes) -> int:
        seen = call.usage.cache_read_input_tokens
        if self._static_used_at is None or call.miss_cause == "changed_on_the_way":
            return seen
        used_at = self._thread_used_at.get(call.thread)
        if used_at is None and seen > self._static_tokens:
            return seen  # Another conversation had opened with the same words.
        if used_at is not None and call.at < used_at + lifetimes.conversation_s:
            reach = call.expected_read_tokens if call.miss_cause == "expired" else seen
            if reach > self._static_tokens:
                return reach
        return self._static_tokens if call.at < self._static_used_at + lifetimes.static_s else 0


def _cached(call: Call) -> int:
    return call.usage.cache_read_input_tokens + call.usage.cache_creation_input_tokens
