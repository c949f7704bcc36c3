"""Lets a crowded replica read each of its streams less often, and more of it at a time.

A read costs several times as much as the delta that it brings. Without this, a few hundred streams
take a whole core, and new turns wait behind them.
"""

import asyncio
from collections.abc import AsyncIterator
from weakref import WeakSet

import httpx2

_UNCROWDED_STREAMS = 25
_READS_A_SECOND = 250
# After a read this large, more is likely to be waiting.
_BACKLOG_BYTES = 8_192


class Pacing:
    def __init__(self) -> None:
        self.streams = WeakSet[httpx2.AsyncByteStream]()

    async def on_response(self, response: httpx2.Response) -> None:
        """An event hook for the HTTP client."""
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        response.stream = _Paced(response.stream, self)

    @property
    def pause_s(self) -> float:
        return max(0, len(self.streams) - _UNCROWDED_STREAMS) / _READS_A_SECOND


class _Paced(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, pacing: Pacing) -> None:
        self._stream = stream
        self._pacing = pacing
        pacing.streams.add(self)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._stream:
            yield chunk
            if (pause := self._pacing.pause_s) and len(chunk) < _BACKLOG_BYTES:
                await asyncio.sleep(pause)

    async def aclose(self) -> None:
        self._pacing.streams.discard(self)
        await self._stream.aclose()
