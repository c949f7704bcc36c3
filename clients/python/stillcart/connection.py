"""What every client has: a channel, a deadline, and failures as StillcartError."""

from typing import Self, TypeVar

import grpc

from stillcart.channels import open_async_channel, open_channel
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


def _is_address(target: object, token: str | None, tls: Tls | None) -> bool:
    if not isinstance(target, str) and (token is not None or tls is not None):
        raise ValueError("token and tls go with an address. A channel brings its own credentials.")
    return isinstance(target, str)


class Connection:
    """A channel that is closed with its client only if the client opened it."""

    def __init__(self, target: str | grpc.Channel, token: str | None, tls: Tls | None) -> None:
        self._owned = _is_address(target, token, tls)
        self._channel = open_channel(target, token, tls) if isinstance(target, str) else target

    def close(self) -> None:
        if self._owned:
            self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncConnection:
    """Connection for asyncio. Create it on the event loop that will use it."""

    def __init__(self, target: str | grpc.aio.Channel, token: str | None, tls: Tls | None) -> None:
        self._owned = _is_address(target, token, tls)
        self._channel = (
            open_async_channel(target, token, tls) if isinstance(target, str) else target
        )

    async def close(self) -> None:
        if self._owned:
            await self._channel.close(None)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
