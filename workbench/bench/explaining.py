"""Measures how the time and the memory of `explain` grow with the length of a log."""

import multiprocessing
import random
import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field

import msgspec

from assembly_service.explain import Explainer, stream_log

_AGENTS, _OPEN_CONVERSATIONS, _MOST_TURNS = 3, 50, 4
_SYSTEM_TOKENS, _MESSAGE_TOKENS = 600, 30
_EDITED = 0.02
_MARKER = {"cache_control": {"type": "ephemeral"}}


@dataclass(frozen=True)
class Run:
    calls: int
    log_bytes: int
    misses: int
    cpu: float
    wall: float
    peak_bytes: int


@dataclass
class _Conversation:
    agent: int
    turns: int
    texts: list[str] = field(default_factory=list)
    cached: int = 0


class _Log:
    """Seeded traffic, made as it is read. It counts the misses that it plants, and its own time."""

    def __init__(self, calls: int, seed: int) -> None:
        self.size, self.planted, self.cpu, self.wall = 0, 0, 0.0, 0.0
        self._calls, self._rng = calls, random.Random(seed)
        self._systems = [self._text(_SYSTEM_TOKENS) for _ in range(_AGENTS)]
        self._warm: set[int] = set()
        self._open = [self._conversation() for _ in range(_OPEN_CONVERSATIONS)]

    def __iter__(self) -> Iterator[bytes]:
        for number in range(self._calls):
            wall, cpu = time.perf_counter(), time.process_time()
            line = msgspec.json.encode(self._record(at=number / 10))
            self.size += len(line) + 1
            self.cpu += time.process_time() - cpu
            self.wall += time.perf_counter() - wall
            yield line

    def _text(self, tokens: int) -> str:
        return self._rng.randbytes(tokens * 8 // 5).hex(" ", 2)

    def _conversation(self) -> _Conversation:
        return _Conversation(self._rng.randrange(_AGENTS), self._rng.randint(1, _MOST_TURNS))

    def _record(self, at: float) -> dict[str, object]:
        slot = self._rng.randrange(_OPEN_CONVERSATIONS)
        chat = self._open[slot]
        if len(chat.texts) >= 3 and self._rng.random() < _EDITED:
            chat.texts[0], chat.cached = "[cleared] " + chat.texts[0], 0
            self.planted += 1
        chat.texts += [self._text(_MESSAGE_TOKENS) for _ in range(2 if chat.texts else 1)]
        read = chat.cached or _SYSTEM_TOKENS * (chat.agent in self._warm)
        chat.cached = _SYSTEM_TOKENS + _MESSAGE_TOKENS * len(chat.texts)
        self._warm.add(chat.agent)
        if len(chat.texts) >= 2 * chat.turns - 1:
            self._open[slot] = self._conversation()
        messages = [
            {"role": ("user", "assistant")[index % 2], "content": text}
            for index, text in enumerate(chat.texts)
        ]
        system = [{"type": "text", "text": self._systems[chat.agent], **_MARKER}]
        request = {"model": "claude-opus-5", "system": system, "messages": messages, **_MARKER}
        return {
            "time": at,
            "request": request,
            "usage": {
                "input_tokens": 3,
                "output_tokens": _MESSAGE_TOKENS,
                "cache_read_input_tokens": read,
                "cache_creation_input_tokens": chat.cached - read,
            },
        }


def measure(sizes: Sequence[int], seed: int, announce: Callable[[str], None]) -> list[Run]:
    """Each size gets a new process, so that its peak memory is its own."""
    runs = []
    for calls in sizes:
        announce(f"Explaining {calls:,} calls...")
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            runs.append(pool.submit(run, calls, seed).result())
    return runs


def run(calls: int, seed: int) -> Run:
    log, explainer = _Log(calls, seed), Explainer()
    wall, cpu = time.perf_counter(), time.process_time()
    for call in stream_log(log, "the benchmark's log"):
        explainer.add(call)
    misses = explainer.summary().misses
    cpu, wall = time.process_time() - cpu - log.cpu, time.perf_counter() - wall - log.wall
    if misses != log.planted:
        raise RuntimeError(f"{log.planted:,} misses were planted, and {misses:,} were found.")
    return Run(calls, log.size, misses, cpu, wall, _peak_bytes())


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )
