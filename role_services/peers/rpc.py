"""Calls to the assembly service and the store: each has a deadline and bounded retries."""

import logging
import time
from typing import TypeVar

import grpc
from google.protobuf.message import DecodeError

from role_services.common.retry import soon, with_retries
from stillcart.common.v1.errors_pb2 import (
    ERROR_REASON_DEPENDENCY_UNAVAILABLE,
    ERROR_REASON_SIGN_IN_REQUIRED,
)
from stillcart.errors import StillcartError
from stillcart.tracing import trace_metadata

Request = TypeVar("Request")
Response = TypeVar("Response")

DEADLINE_S = 15.0
_REFUSED = (grpc.StatusCode.UNAUTHENTICATED, grpc.StatusCode.PERMISSION_DENIED)

log = logging.getLogger(__name__)


async def call(
    method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
    request: Request,
    peer: str = "The store",
) -> Response:
    """Makes a call that is safe to repeat. Its attempts share one deadline."""
    deadline = time.monotonic() + DEADLINE_S

    async def attempt() -> Response:
        try:
            left = max(0.0, deadline - time.monotonic())
            response = await method(request, timeout=left, metadata=trace_metadata())
        except grpc.aio.AioRpcError as failure:
            raise _failed(peer, failure) from None
        if response is None:  # That is all that gRPC says of bytes that it could not decode.
            raise _undecodable(peer)
        return response

    try:
        return await with_retries(attempt, deadline=deadline)
    except StillcartError as error:
        if error.code in _REFUSED and error.reason != ERROR_REASON_SIGN_IN_REQUIRED:
            raise _refused(peer, error) from None
        raise


def _failed(peer: str, failure: grpc.aio.AioRpcError) -> StillcartError:
    try:
        error = StillcartError.from_rpc_error(failure)
    except DecodeError:
        return _undecodable(peer)
    if error.reason == ERROR_REASON_DEPENDENCY_UNAVAILABLE:
        return _unanswered(peer, error)
    return error


def _undecodable(peer: str) -> StillcartError:
    """Like silence, it leaves open whether a write was made."""
    message = f"{peer} sent a reply that cannot be decoded. Check that it speaks this contract."
    log.warning("%s", message)
    return StillcartError(ERROR_REASON_DEPENDENCY_UNAVAILABLE, message, retry_after=soon())


def _unanswered(peer: str, error: StillcartError) -> StillcartError:
    """A peer that rejects a certificate only hangs up, which looks like one that is down."""
    message = f"{peer} did not answer ({error.code.name})."
    if "failed to connect" in error.message:
        log.warning("%s %s", message, error.message)
        message += " It is down, or this deployment's TLS settings for it are wrong."
    return StillcartError(error.reason, message, retry_after=soon())


def _refused(peer: str, error: StillcartError) -> StillcartError:
    """Passed on as it came, the refusal would seem to be about the caller's own token.

    It is retryable, so that the same request carries on once the deployment is mended.
    """
    message = (
        f"{peer} refused this service's own credentials ({error.code.name}). The fault is in the "
        "deployment, not in your call: check the token that the service presents, and its scopes."
    )
    log.error("%s", message)
    return StillcartError(ERROR_REASON_DEPENDENCY_UNAVAILABLE, message)
