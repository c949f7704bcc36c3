"""One sample of a contestant: some conversations at once, each for some turns."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass

from workbench.bench.speed.workload import DELTAS

Conversation = Callable[[], AsyncIterator[str]]
"""Makes one model call with its history, and yields the reply's text."""


@dataclass(frozen=True)
class Load:
    size: int
    at_once: int
    turns: int


@dataclass(frozen=True)
class Sample:
    """In seconds for each call. A conversation's first call is apart: nothing is warm for it."""

    first_call_cpu: float
    cpu: float
    waits: list[float]
    """From each call to its first text."""


async def take_sample(
    conversations: Sequence[Conversation], turns: int, cpu: Callable[[], float]
) -> Sample:
    at_start = cpu()
    await play(conversations, 1)
    after_first = cpu()
    waits = await play(conversations, turns)
    return Sample(
        (after_first - at_start) / len(conversations), (cpu() - after_first) / len(waits), waits
    )


async def play(conversations: Sequence[Conversation], turns: int) -> list[float]:
    async def converse(conversation: Conversation) -> list[float]:
        return [await call(conversation) for _ in range(turns)]

    return [wait for waits in await asyncio.gather(*map(converse, conversations)) for wait in waits]


async def call(conversation: Conversation) -> float:
    """The wait for the first text. Raises unless the whole reply arrives."""
    started, wait, reply = time.perf_counter(), 0.0, ""
    async for text in conversation():
        reply += text
        if text and not wait:
            wait = time.perf_counter() - started
    if reply != "".join(DELTAS):
        raise RuntimeError(f"A reply arrived as {reply!r}.")
    return wait
