"""Refuses every call but health whose bearer token lacks the method's scope."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import grpc

from service_kit.scopes import scopes_for
from service_kit.tokens import Tokens, digest
from stillcart.common.v1.errors_pb2 import ERROR_REASON_SCOPE_MISSING, ERROR_REASON_UNAUTHENTICATED
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)

_HEALTH = "/grpc.health.v1.Health/"


class Authorization(grpc.aio.ServerInterceptor):
    """Decides on the headers alone, so a refused request is never parsed."""

    def __init__(self, tokens: Tokens, role: str) -> None:
        # The time of a look-up can tell only of a digest, which does not lead back to a token.
        self._callers = {caller.sha256: caller for caller in tokens.tokens}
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
        refusal = self._refusal(method, str(header))
        if refusal is None:
            return handler
        log.warning("Refused %s: %s", method, refusal.message)

        async def refuse(requests: object, context: Any) -> None:
            await context.abort_with_status(refusal.to_status())

        return grpc.stream_stream_rpc_method_handler(refuse)

    def _refusal(self, method: str, header: str) -> StillcartError | None:
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token:
            return StillcartError(
                ERROR_REASON_UNAUTHENTICATED,
                "This call has no token. Send one as `authorization: Bearer TOKEN`.",
            )
        caller = self._callers.get(digest(token.strip()))
        if caller is None:
            return StillcartError(
                ERROR_REASON_UNAUTHENTICATED,
                "This token is not in the server's tokens file. `stillcart token` adds one.",
            )
        scopes = scopes_for(method, self._role)
        if any(scope in caller.scopes for scope in scopes):
            return None
        return StillcartError(
            ERROR_REASON_SCOPE_MISSING,
            f"This call needs the scope {' or '.join(scopes)}, which the token {caller.name} lacks."
            if scopes
            else "No scope is assigned to this method, so no token may call it.",
        )
