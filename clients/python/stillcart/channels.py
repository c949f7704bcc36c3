"""Channels with the options that every caller of a Stillcart service needs."""

from collections.abc import Sequence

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
