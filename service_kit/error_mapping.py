"""The one place where an exception in a handler becomes a gRPC status."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from typing import Any, NoReturn

import grpc

from stillcart.common.v1.errors_pb2 import ERROR_REASON_INTERNAL
from stillcart.errors import StillcartError

log = logging.getLogger(__name__)


def as_stillcart_error(error: Exception, during: str) -> StillcartError:
    """The error as a caller may see it. An unexpected one is logged, and its text withheld."""
    if isinstance(error, StillcartError):
        return error
    log.error("%s failed", during, exc_info=error)
    return StillcartError(ERROR_REASON_INTERNAL, f"{during} failed. See the server's log.")


class ErrorMapping(grpc.aio.ServerInterceptor):
    """Lets handlers raise StillcartError. Ours are coroutines or async generators."""

    async def intercept_service(
        self,
        continuation: Callable[[grpc.HandlerCallDetails], Awaitable[Any]],
        handler_call_details: grpc.HandlerCallDetails,
    ) -> Any:
        handler = await continuation(handler_call_details)
        method = handler_call_details.method
        if handler is None or method.startswith("/grpc."):
            return handler

        async def abort(context: Any, error: Exception) -> NoReturn:
            if not isinstance(error, grpc.aio.AbortError):
                await context.abort_with_status(as_stillcart_error(error, method).to_status())
            raise error

        async def unary(request: Any, context: Any) -> Any:
            try:
                return await handler.unary_unary(request, context)
            except Exception as error:
                await abort(context, error)

        async def stream(request: Any, context: Any) -> AsyncIterator[Any]:
            try:
                async with aclosing(handler.unary_stream(request, context)) as responses:
                    async for response in responses:
                        yield response
            except Exception as error:
                await abort(context, error)

        codecs = (handler.request_deserializer, handler.response_serializer)
        if handler.response_streaming:
            return grpc.unary_stream_rpc_method_handler(stream, *codecs)
        return grpc.unary_unary_rpc_method_handler(unary, *codecs)
