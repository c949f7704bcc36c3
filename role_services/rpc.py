"""Calls to the assembly service and the store: each has a deadline and bounded retries."""

import time
from typing import TypeVar

import grpc

from role_services.retry import with_retries
from stillcart.common.v1.errors_pb2 import ERROR_REASON_DEPENDENCY_UNAVAILABLE
from stillcart.errors import StillcartError

Request = TypeVar("Request")
Response = TypeVar("Response")

DEADLINE_S = 15.0


async def call(
    method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
    request: Request,
    peer: str = "The store",
) -> Response:
    """Makes a call that is safe to repeat. Its attempts share one deadline."""
    deadline = time.monotonic() + DEADLINE_S

    async def attempt() -> Response:
        try:
            return await method(request, timeout=max(0.0, deadline - time.monotonic()))
        except grpc.aio.AioRpcError as failure:
            error = StillcartError.from_rpc_error(failure)
        if error.reason == ERROR_REASON_DEPENDENCY_UNAVAILABLE:
            error = StillcartError(error.reason, f"{peer} did not answer ({error.code.name}).")
        raise error

    return await with_retries(attempt)
