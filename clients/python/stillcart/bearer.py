"""Interceptors that put a bearer token on every call.

gRPC's own call credentials need TLS, which a channel to a mesh's sidecar does not have.
"""

import re
from collections.abc import Callable
from typing import Any

import grpc

_TOKEN = re.compile(r"[!-~]{1,4096}")


def check_token(token: str) -> None:
    """Refuses what a header cannot carry, without quoting it."""
    if not _TOKEN.fullmatch(token):
        raise ValueError("A token is 1 to 4,096 visible ASCII characters, on one line.")


class _Signer:
    def __init__(self, token: str) -> None:
        check_token(token)
        self._header = ("authorization", f"Bearer {token}")

    def _signed(self, details: Any) -> Any:
        return details._replace(metadata=grpc.aio.Metadata(*(details.metadata or ()), self._header))


class Bearer(_Signer, grpc.UnaryUnaryClientInterceptor, grpc.UnaryStreamClientInterceptor):
    def intercept_unary_unary(
        self, continuation: Callable[..., Any], client_call_details: Any, request: Any
    ) -> Any:
        return continuation(self._signed(client_call_details), request)

    intercept_unary_stream = intercept_unary_unary


class _AsyncUnary(_Signer, grpc.aio.UnaryUnaryClientInterceptor):
    async def intercept_unary_unary(
        self, continuation: Callable[..., Any], client_call_details: Any, request: Any
    ) -> Any:
        return await continuation(self._signed(client_call_details), request)


class _AsyncStream(_Signer, grpc.aio.UnaryStreamClientInterceptor):
    async def intercept_unary_stream(
        self, continuation: Callable[..., Any], client_call_details: Any, request: Any
    ) -> Any:
        return await continuation(self._signed(client_call_details), request)


def async_bearer(token: str) -> list[grpc.aio.ClientInterceptor]:
    """An asyncio channel uses each interceptor for one kind of call only."""
    return [_AsyncUnary(token), _AsyncStream(token)]
