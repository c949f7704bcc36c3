"""Refuses every call but health whose bearer token lacks the method's scope."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import grpc

from service_kit.scopes import TokenScope, scopes_for
from service_kit.tokens import Tokens
from stillcart.common.v1.errors_pb2 import ERROR_REASON_SCOPE_MISSING, ERROR_REASON_UNAUTHENTICATED
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)

_HEALTH = "/grpc.health.v1.Health/"


class Authorization(grpc.aio.ServerInterceptor):
    """Decides on the headers alone, so a refused request is never parsed."""

    def __init__(self, tokens: Tokens, role: str) -> None:
        self._tokens = tokens
        self._role = role

    async def intercept_service(
        self,
        continuation: Callable[[grpc.HandlerCallDetails], Awaitable[Any]],
        handler_call_details: grpc.HandlerCallDetails,
    ) -> Any:
        handler = await continuation(handler_call_details)
        method = handler_call_details.method
        if handler is None or method.startswith(_HEALTH):
            return handler
        header = dict(handler_call_details.invocation_metadata or ()).get("authorization", "")
        refusal = check_bearer(self._tokens, str(header), scopes_for(method, self._role))
        if refusal is None:
            return handler
        log.warning("Refused %s: %s", method, refusal.message)

        async def refuse(requests: object, context: Any) -> None:
            await context.abort_with_status(refusal.to_status())

        return grpc.stream_stream_rpc_method_handler(refuse)


def check_bearer(
    tokens: Tokens, header: str, scopes: Sequence[TokenScope]
) -> StillcartError | None:
    """Why a call with this `authorization` header is refused. Any one of the scopes lets it in."""
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token:
        return StillcartError(
            ERROR_REASON_UNAUTHENTICATED,
            "This call has no token. Send one as `authorization: Bearer TOKEN`.",
        )
    caller = tokens.caller(token.strip())
    if caller is None:
        return StillcartError(
            ERROR_REASON_UNAUTHENTICATED,
            "This token is not in the server's tokens file. `stillcart token` adds one.",
        )
    if any(scope in caller.scopes for scope in scopes):
        return None
    return StillcartError(
        ERROR_REASON_SCOPE_MISSING,
        f"This call needs the scope {' or '.join(scopes)}, which the token {caller.name} lacks."
        if scopes
        else "No scope is assigned to this method, so no token may call it.",
    )
