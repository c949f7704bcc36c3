"""An exchange as a line of the log. No I/O."""

import codecs
from datetime import datetime

import httpx2
import msgspec

from service_kit.json_bytes import MalformedError, check_text, decode, excerpt
from workbench.recorder.exchange import MAX_BODY_BYTES, Exchange, Message
from workbench.recorder.redaction import Redactor
from workbench.recorder.replies import Counters, Reply, read_reply

_MAX_ERROR_CHARS = 1000


class Line(msgspec.Struct, kw_only=True, omit_defaults=True):
    time: datetime
    status: int | None = None
    elapsed_ms: int
    id: str | None = None
    request_id: str | None = None
    error: str | None = None
    usage: Counters | None = None
    opening_usage: Counters | None = None
    betas: list[str]
    request: msgspec.Raw


def line_of(exchange: Exchange) -> Line:
    """Raises MalformedError if the request is not JSON, since it could then not be redacted."""
    headers, request = exchange.request.headers, _json(exchange.request)
    redactor = Redactor([*headers.multi_items(), *exchange.query], request)
    reply = read_reply(exchange.response)
    error = _error(exchange, reply)
    return Line(
        time=exchange.started,
        status=exchange.status,
        elapsed_ms=exchange.elapsed_ms,
        id=reply.id,
        request_id=exchange.response.headers.get("request-id"),
        error=excerpt(redactor.error(error), _MAX_ERROR_CHARS) if error else None,
        usage=reply.usage,
        opening_usage=reply.opening_usage if reply.opening_usage != reply.usage else None,
        betas=[beta for beta in headers.get_list("anthropic-beta", split_commas=True) if beta],
        # JSON has line breaks only between its tokens.
        request=msgspec.Raw(redactor.request().translate(None, b"\r\n")),
    )


def _json(request: Message) -> bytes:
    if request.too_large:
        raise MalformedError(f"it is over {MAX_BODY_BYTES:,} bytes")
    try:
        body = request.opened().read().removeprefix(codecs.BOM_UTF8)
    except httpx2.DecodingError:
        raise MalformedError("it cannot be decompressed") from None
    check_text(body)
    decode(body, msgspec.Raw)
    return body


def _error(exchange: Exchange, reply: Reply) -> str:
    if reply.error:
        return f"{reply.error.type}: {reply.error.message}"
    if reply.whole:  # An agent may well hang up as soon as it has read the last event.
        return ""
    if exchange.interruption:
        return exchange.interruption
    if exchange.status != 200:
        return f"The upstream answered with status {exchange.status}."
    encoding = exchange.response.headers.get("content-encoding")
    compressed = f" It was compressed with {encoding}." if encoding else ""
    return f"The response could not be read as a whole message.{compressed}"
