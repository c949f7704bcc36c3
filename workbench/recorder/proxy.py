"""The pass-through. Bodies go by as bytes, and only the headers of a connection are its own."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import aiohttp
import httpx2
from aiohttp import web

from service_kit.errors import StartupError
from workbench.recorder.exchange import Exchange, Message
from workbench.recorder.upstream import Upstream

_HOST = "127.0.0.1"
_CONNECT_S = 30
_SHUTDOWN_GRACE_S = 0.5
_MAX_HEADER_BYTES = 64 * 1024
_HUNG_UP = "The agent hung up, or the recorder was stopped, before the response ended."
_HOP_BY_HOP = {
    "connection",
    "expect",
    "host",
    "keep-alive",
    "proxy-authenticate",
    "proxy-authorization",
    "proxy-connection",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
}
# What aiohttp would add to a message that lacks it.
_REQUEST_DEFAULTS = ("Accept", "Accept-Encoding", "Content-Type", "User-Agent")
_RESPONSE_DEFAULTS = ("Content-Type", "Date", "Server")


@asynccontextmanager
async def passing_through(
    upstream: Upstream, port: int, on_call: Callable[[Exchange], None]
) -> AsyncIterator[str]:
    """Yields its URL. `on_call` gets each Messages call as it ends, and must not block."""
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(total=None, connect=_CONNECT_S),
        cookie_jar=aiohttp.DummyCookieJar(),
        skip_auto_headers=_REQUEST_DEFAULTS,
        auto_decompress=False,
        max_field_size=_MAX_HEADER_BYTES,
    ) as session:
        app = web.Application()
        app.router.add_route("*", r"/{path:[\s\S]*}", _Proxy(session, upstream, on_call).serve)
        app.on_response_prepare.append(_drop_defaults)
        runner = web.AppRunner(
            app,
            access_log=None,
            auto_decompress=False,
            handler_cancellation=True,
            max_field_size=_MAX_HEADER_BYTES,
            max_line_size=_MAX_HEADER_BYTES,
            shutdown_timeout=_SHUTDOWN_GRACE_S,
        )
        await runner.setup()
        try:
            port = await _listen(runner, port)
            if upstream.is_on_this_machine(port):
                raise StartupError("--upstream is the recorder's own address. Give the API's.")
            yield f"http://{_HOST}:{port}"
        finally:
            await runner.cleanup()


async def _listen(runner: web.AppRunner, port: int) -> int:
    try:
        await web.TCPSite(runner, _HOST, port).start()
    except OSError as error:
        raise StartupError(f"Cannot listen on {_HOST}:{port}: {_why(error)}.") from None
    return int(runner.addresses[0][1])


class _Relayed(web.StreamResponse):
    def __init__(self, theirs: aiohttp.ClientResponse) -> None:
        headers = _end_to_end(theirs.headers.items())
        super().__init__(status=theirs.status, reason=theirs.reason, headers=headers)
        self.absent = [name for name in _RESPONSE_DEFAULTS if name not in self.headers]


async def _drop_defaults(_: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, _Relayed):
        for name in response.absent:
            response.headers.popall(name, None)


class _Proxy:
    def __init__(
        self,
        session: aiohttp.ClientSession,
        upstream: Upstream,
        on_call: Callable[[Exchange], None],
    ) -> None:
        self._session = session
        self._upstream = upstream
        self._on_call = on_call

    async def serve(self, request: web.Request) -> web.StreamResponse:
        began = time.monotonic()
        sent = Message(httpx2.Headers(request.raw_headers))
        exchange = Exchange(datetime.now(UTC), list(request.query.items()), sent)
        if not (request.method == "POST" and request.path.endswith("/v1/messages")):
            return await self._relay(request, exchange, keep=lambda chunk: None)

        # Read first, because an upstream that answers early would leave half a request to log.
        while not sent.too_large and (chunk := await request.content.readany()):
            sent.keep(chunk)
        try:
            return await self._relay(request, exchange, exchange.response.keep)
        except asyncio.CancelledError:
            exchange.interruption = exchange.interruption or _HUNG_UP
            raise
        finally:
            exchange.elapsed_ms = round((time.monotonic() - began) * 1000)
            self._on_call(exchange)

    async def _relay(
        self, request: web.Request, exchange: Exchange, keep: Callable[[bytes], None]
    ) -> web.StreamResponse:
        try:
            theirs = await self._session.request(
                request.method,
                self._upstream.url_of(request.rel_url.raw_path_qs),
                headers=_end_to_end(request.headers.items()),
                data=_body(exchange.request, request) if request.body_exists else None,
                allow_redirects=False,
            )
        except (aiohttp.ClientError, TimeoutError) as error:
            said = f"stillcart record got no answer from {self._upstream.origin}: {_why(error)}."
            exchange.status, exchange.interruption = 502, said
            body = {"type": "error", "error": {"type": "api_error", "message": said}}
            return web.json_response(body, status=502)

        # Leaving this before the body's end closes the connection, which cancels the call.
        async with theirs:
            exchange.status = theirs.status
            exchange.response.headers = httpx2.Headers(theirs.raw_headers)
            ours = _Relayed(theirs)
            try:
                await ours.prepare(request)
                async for chunk in theirs.content.iter_any():
                    keep(chunk)
                    await ours.write(chunk)
            except (aiohttp.ClientError, ConnectionError):
                broke = theirs.content.exception()
                exchange.interruption = "The upstream's response broke off." if broke else _HUNG_UP
                if request.transport:  # Without the last chunk, so that it does not look whole.
                    request.transport.close()
            return ours


async def _body(read: Message, request: web.Request) -> AsyncIterator[bytes]:
    if read.body:
        yield bytes(read.body)
    async for chunk in request.content.iter_any():
        yield chunk


def _end_to_end(headers: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    listed = list(headers)
    named = ",".join(value for name, value in listed if name.lower() == "connection")
    dropped = _HOP_BY_HOP | {name.strip().lower() for name in named.split(",")}
    return [(name, value) for name, value in listed if name.lower() not in dropped]


def _why(error: Exception) -> str:
    """Not the error's own words, which may quote the URL."""
    if isinstance(error, aiohttp.ClientSSLError | aiohttp.ClientConnectorDNSError):
        return type(error).__name__
    number = error.errno if isinstance(error, OSError) else None
    return os.strerror(number) if number else type(error).__name__
