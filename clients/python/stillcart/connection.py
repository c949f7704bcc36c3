"""What every client has: a channel, a deadline, and failures as StillcartError."""

from typing import Self, TypeVar, cast

import grpc

from stillcart.channels import ChannelPerLoop, open_channel
from stillcart.errors import StillcartError
from stillcart.tls import Tls
from stillcart.tracing import trace_metadata

DEFAULT_TIMEOUT = 30.0

_Request = TypeVar("_Request")
_Response = TypeVar("_Response")


def call(
    method: "grpc.UnaryUnaryMultiCallable[_Request, _Response]", request: _Request, seconds: float
) -> _Response:
    try:
        return method(request, timeout=seconds, metadata=trace_metadata())
    except grpc.RpcError as error:
        raise StillcartError.from_rpc_error(error) from error


async def async_call(
    method: "grpc.aio.UnaryUnaryMultiCallable[_Request, _Response]",
    request: _Request,
    seconds: float,
) -> _Response:
    try:
        return await method(request, timeout=seconds, metadata=trace_metadata())
    except grpc.RpcError as error:
        raise StillcartError.from_rpc_error(error) from error


def _check_target(target: object, token: str | None, tls: Tls | None) -> None:
    if not isinstance(target, str) and (token is not None or tls is not None):
        raise ValueError("token and tls go with an address. A channel brings its own credentials.")


class Connection:
    """A channel that is closed with its client only if the client opened it."""

    def __init__(self, target: str | grpc.Channel, token: str | None, tls: Tls | None) -> None:
        _check_target(target, token, tls)
        self._owned = isinstance(target, str)
        self._channel = open_channel(target, token, tls) if isinstance(target, str) else target

    def close(self) -> None:
        if self._owned:
            self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncConnection:
    """Connection for asyncio.

    Given an address, it may be made anywhere, as at import, and used on one event loop after
    another. `async with` opens it again if it was closed.
    """

    def __init__(self, target: str | grpc.aio.Channel, token: str | None, tls: Tls | None) -> None:
        _check_target(target, token, tls)
        self._own = ChannelPerLoop(target, token, tls) if isinstance(target, str) else None
        self._channel = cast(grpc.aio.Channel, self._own or target)

    async def close(self) -> None:
        if self._own:
            await self._own.close()

    async def __aenter__(self) -> Self:
        if self._own:
            self._own.closed = False
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
