"""Channels with the options that every caller of a Stillcart service needs."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import grpc

from stillcart.bearer import Bearer, async_bearer
from stillcart.tls import Tls

MAX_MESSAGE_BYTES = 32 * 1024 * 1024

CHANNEL_OPTIONS: tuple[tuple[str, int], ...] = (
    # Only the receiving side sets a limit, so that a refusal names the size and the limit.
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.keepalive_time_ms", 30_000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
    # The default grows to two minutes, far longer than a replica takes to come back.
    ("grpc.max_reconnect_backoff_ms", 2_000),
)


def open_channel(address: str, token: str | None = None, tls: Tls | None = None) -> grpc.Channel:
    """A channel that presents `token` with every call. Without `tls` it is plaintext."""
    signing = [] if token is None else [Bearer(token)]
    if tls is None:
        channel = grpc.insecure_channel(address, CHANNEL_OPTIONS)
    else:
        channel = grpc.secure_channel(address, tls.credentials, CHANNEL_OPTIONS)
    return grpc.intercept_channel(channel, *signing)


def open_async_channel(
    address: str,
    token: str | None = None,
    tls: Tls | None = None,
    interceptors: Sequence[grpc.aio.ClientInterceptor] = (),
) -> grpc.aio.Channel:
    """open_channel for asyncio."""
    chain = [*interceptors, *([] if token is None else async_bearer(token))]
    if tls is None:
        return grpc.aio.insecure_channel(address, CHANNEL_OPTIONS, interceptors=chain)
    return grpc.aio.secure_channel(address, tls.credentials, CHANNEL_OPTIONS, interceptors=chain)


class ChannelPerLoop:
    """Stands in for an asyncio channel, which works only on the event loop that it was made on.

    It opens a real one for each loop at that loop's first call, so it can be made before any runs.
    """

    def __init__(self, address: str, token: str | None = None, tls: Tls | None = None) -> None:
        signing = [] if token is None else async_bearer(token)
        self._open = partial(open_async_channel, address, None, tls, signing)
        self._channels: dict[asyncio.AbstractEventLoop, grpc.aio.Channel] = {}
        self._closing: set[asyncio.Task[None]] = set()
        self.closed = False

    def unary_unary(self, method: str, **options: Any) -> Callable[..., Any]:
        return lambda *a, **k: self._current().unary_unary(method, **options)(*a, **k)

    def unary_stream(self, method: str, **options: Any) -> Callable[..., Any]:
        return lambda *a, **k: self._current().unary_stream(method, **options)(*a, **k)

    async def close(self) -> None:
        self.closed = True
        while self._channels:
            await self._channels.popitem()[1].close(None)

    def _current(self) -> grpc.aio.Channel:
        if self.closed:
            raise grpc.aio.UsageError("The client is closed.")
        loop = asyncio.get_running_loop()
        if loop not in self._channels:
            for other in list(self._channels):
                if other.is_closed() and (stale := self._channels.pop(other, None)):
                    self._closing.add(task := loop.create_task(stale.close(None)))
                    task.add_done_callback(self._closing.discard)
            self._channels[loop] = self._open()
        return self._channels[loop]
