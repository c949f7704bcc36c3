"""Posts an assembled request through the anthropic SDK, and names its failures."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta

import aiohttp
import anthropic
import httpx2

from role_services.model import platforms
from role_services.model.endpoint import ModelEndpoint
from role_services.model.stream import BrokenStream, Piece, Reply, StreamReader
from stillcart.agent.v1.events_pb2 import Usage
from stillcart.assembly.v1.assembly_pb2 import AssembleResponse
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError

_PATH = "/v1/messages"
_THINKING_FAULTS = ("bound to a different conversation", "thinking` block")
_TOO_LONG = ("prompt is too long", "Input is too long")

OnPiece = Callable[[Piece], Awaitable[None]]


class ThinkingRefused(StillcartError):
    """The API says that stored thinking belongs to another conversation, or is damaged."""


class Overloaded(StillcartError):
    """The API has no capacity for us just now."""


class PromptTooLong(StillcartError):
    """The prompt does not fit the model's window."""


class ModelClient:
    def __init__(self, endpoint: ModelEndpoint) -> None:
        self._endpoint = endpoint
        self._sdk = platforms.open_sdk(endpoint)

    async def close(self) -> None:
        await self._sdk.close()

    async def stream(
        self,
        request: AssembleResponse,
        reader: StreamReader,
        timeout_s: float,
        on_piece: OnPiece | None,
    ) -> Reply:
        """Returns a whole reply or raises. Either way, `reader` has what arrived."""
        async with _failures_named(self._endpoint, timeout_s):
            stream = await self._sdk.post(
                _PATH,
                **platforms.payload(self._endpoint.platform, request),
                cast_to=object,
                stream=True,
                stream_cls=anthropic.AsyncStream[object],
            )
            async with stream:
                async for event in stream:
                    if (piece := reader.feed(event)) and on_piece:
                        await on_piece(piece)
            return reader.reply()

    async def fill_cache(self, request: AssembleResponse, timeout_s: float) -> Usage:
        """Sends a request for no tokens, which cannot be streamed."""
        async with _failures_named(self._endpoint, timeout_s):
            message = await self._sdk.post(
                _PATH, **platforms.payload(self._endpoint.platform, request), cast_to=object
            )
            reader = StreamReader()
            reader.feed({"type": "message_start", "message": message})
            return reader.opening_usage


@asynccontextmanager
async def _failures_named(endpoint: ModelEndpoint, timeout_s: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(timeout_s):
            yield
    except anthropic.APIStatusError as error:
        raise _from_status(error, endpoint) from None
    except (anthropic.APIConnectionError, httpx2.RequestError, aiohttp.ClientError):
        variable = endpoint.platform.url_variable
        raise unavailable(f"is out of reach: check the network and {variable}") from None
    except TimeoutError:
        raise unavailable(f"took over {timeout_s:g} s (request_timeout_s)") from None
    except BrokenStream as error:
        raise unavailable(f"sent a broken stream: {error}") from None
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
        raise unavailable("sent a broken stream: an event was not JSON") from None
    except Exception as error:
        if platforms.is_damaged_frame(endpoint.platform, error):
            raise unavailable("sent a broken stream: a frame was damaged") from None
        if platforms.is_credential_failure(endpoint.platform, error):
            # Only the class is named: the message may quote a credential helper's output.
            what = f"There is no usable credential for {endpoint.platform} ({type(error).__name__})"
            raise _bad_credential(what, endpoint) from None
        raise


def _bad_credential(what: str, endpoint: ModelEndpoint) -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_MODEL_CREDENTIALS, f"{what}: check {endpoint.credential_source}."
    )


def _from_status(error: anthropic.APIStatusError, endpoint: ModelEndpoint) -> StillcartError:
    status = error.status_code
    match error.body:
        case (
            {"error": {"message": str(message)}}
            | {"message": str(message)}  # Bedrock
            | [{"error": {"message": str(message)}}]  # Vertex, when streaming
        ):
            detail = " ".join(message.split())[:500]
        case _:
            detail = "no reason given"
    if status in (401, 403):
        return _bad_credential(f"The Messages API rejected the credential ({status})", endpoint)
    # An error event in mid-stream arrives under the response's own 200.
    if status in (200, 408, 409, 429) or status >= 500:
        asked = error.response.headers.get("retry-after", "")
        wait = min(int(asked), 3600) if asked.isdecimal() else 0
        is_overload = status in (429, 529) or error.type in ("overloaded_error", "rate_limit_error")
        kind = Overloaded if is_overload else StillcartError
        return unavailable(f"is not available ({detail})", wait, kind)
    refusal = StillcartError
    if any(words in detail for words in _THINKING_FAULTS):
        refusal = ThinkingRefused
    elif status == 413 or any(words in detail for words in _TOO_LONG):
        refusal = PromptTooLong
    return refusal(
        reasons.ERROR_REASON_MODEL_REJECTED,
        f"The Messages API refused the request ({status}): {detail}",
    )


def unavailable(
    what: str, wait_s: int = 0, kind: type[StillcartError] = StillcartError
) -> StillcartError:
    return kind(
        reasons.ERROR_REASON_MODEL_UNAVAILABLE,
        f"The Messages API {what}.",
        retry_after=timedelta(seconds=wait_s),
    )
