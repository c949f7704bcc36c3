"""Posts an assembled request through the anthropic SDK, and names its failures."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta

import anthropic
import httpx2

from role_services.model.endpoint import ModelEndpoint
from role_services.model.stream import BrokenStream, Piece, Reply, StreamReader
from stillcart.agent.v1.events_pb2 import Usage
from stillcart.assembly.v1.assembly_pb2 import AssembleResponse
from stillcart.common.v1 import errors_pb2 as reasons
from stillcart.errors import StillcartError

_PATH = "/v1/messages"
_THINKING_FAULTS = ("bound to a different conversation", "thinking` block")

OnPiece = Callable[[Piece], Awaitable[None]]


class ThinkingRefused(StillcartError):
    """The API says that stored thinking belongs to another conversation, or is damaged."""


class PromptTooLong(StillcartError):
    """The prompt does not fit the model's window."""


class ModelClient:
    def __init__(self, endpoint: ModelEndpoint) -> None:
        # The SDK's retries are off: they would not cover a stream that breaks half way.
        self._sdk = anthropic.AsyncAnthropic(
            api_key=endpoint.api_key, base_url=endpoint.base_url, max_retries=0
        )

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
        async with _failures_named(timeout_s):
            stream = await self._sdk.post(
                _PATH,
                content=request.body,
                options=_options(request),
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
        async with _failures_named(timeout_s):
            message = await self._sdk.post(
                _PATH, content=request.body, options=_options(request), cast_to=object
            )
            reader = StreamReader()
            reader.feed({"type": "message_start", "message": message})
            return reader.opening_usage


def _options(request: AssembleResponse) -> anthropic.RequestOptions:
    return {"headers": {header.name: header.value for header in request.headers}}


@asynccontextmanager
async def _failures_named(timeout_s: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(timeout_s):
            yield
    except anthropic.APIStatusError as error:
        raise _from_status(error) from None
    except (anthropic.APIConnectionError, httpx2.RequestError):
        raise unavailable("is out of reach: check the network and ANTHROPIC_BASE_URL") from None
    except TimeoutError:
        raise unavailable(f"took over {timeout_s:g} s (request_timeout_s)") from None
    except BrokenStream as error:
        raise unavailable(f"sent a broken stream: {error}") from None
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
        raise unavailable("sent a broken stream: an event was not JSON") from None


def _from_status(error: anthropic.APIStatusError) -> StillcartError:
    status = error.status_code
    match error.body:
        case {"error": {"message": str(message)}}:
            detail = " ".join(message.split())[:500]
        case _:
            detail = "no reason given"
    if status in (401, 403):
        return StillcartError(
            reasons.ERROR_REASON_MODEL_CREDENTIALS,
            f"The Messages API rejected the key ({status}): set ANTHROPIC_API_KEY to a valid key.",
        )
    # An error event in mid-stream arrives under the response's own 200.
    if status in (200, 408, 409, 429) or status >= 500:
        asked = error.response.headers.get("retry-after", "")
        wait = min(int(asked), 3600) if asked.isdecimal() else 0
        return unavailable(f"is not available ({detail})", wait)
    refusal = StillcartError
    if any(words in detail for words in _THINKING_FAULTS):
        refusal = ThinkingRefused
    elif status == 413 or "prompt is too long" in detail:
        refusal = PromptTooLong
    return refusal(
        reasons.ERROR_REASON_MODEL_REJECTED,
        f"The Messages API refused the request ({status}): {detail}",
    )


def unavailable(what: str, wait_s: int = 0) -> StillcartError:
    return StillcartError(
        reasons.ERROR_REASON_MODEL_UNAVAILABLE,
        f"The Messages API {what}.",
        retry_after=timedelta(seconds=wait_s),
    )
