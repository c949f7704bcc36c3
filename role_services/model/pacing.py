"""Lets a replica that lags parse each of its streams less often, and more of it at a time.

Passing on a piece of a reply costs several times as much as the delta in it. Without this, a few
hundred streams take a whole core, and new turns wait behind them.
"""

import asyncio
from collections.abc import AsyncIterator, Callable

import httpx2

# Steep, so that a replica has paced all it can by the time that it refuses turns.
_HARMLESS_LAG_S = 0.001
_PAUSE_PER_LAG = 150
_LONGEST_PAUSE_S = 0.25


class Pacing:
    def __init__(self, lag_s: Callable[[], float]) -> None:
        self._lag_s = lag_s

    async def on_response(self, response: httpx2.Response) -> None:
        """An event hook for the HTTP client."""
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        response.stream = _Paced(response.stream, self)

    @property
    def pause_s(self) -> float:
        beyond = max(0, self._lag_s() - _HARMLESS_LAG_S)
        return min(_LONGEST_PAUSE_S, beyond * _PAUSE_PER_LAG)


class _Paced(httpx2.AsyncByteStream):
    """Takes each byte as it arrives: when a connection breaks, aiohttp drops those that it holds,
    and with them usage that has to be counted."""

    def __init__(self, stream: httpx2.AsyncByteStream, pacing: Pacing) -> None:
        self._stream = stream
        self._pacing = pacing
        self._waiting: list[bytes] = []
        self._arrived = asyncio.Event()
        self._taking = asyncio.create_task(self._take())

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while self._waiting or not self._taking.done():
            await self._arrived.wait()
            self._arrived.clear()
            chunks, self._waiting = self._waiting, []
            yield b"".join(chunks)
            if pause := self._pacing.pause_s:
                await asyncio.wait([self._taking], timeout=pause)
        self._taking.result()

    async def aclose(self) -> None:
        self._taking.cancel()
        self._taking.add_done_callback(lambda done: done.cancelled() or done.exception())
        await self._stream.aclose()

    async def _take(self) -> None:
        try:
            async for chunk in self._stream:
                self._waiting.append(chunk)
                self._arrived.set()
        finally:
            self._arrived.set()
