"""The engine behind `POST /v1/messages`, on loopback."""

import inspect
import logging
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Self

import msgspec
from aiohttp import web

from workbench.simulator import wire
from workbench.simulator.call import Call
from workbench.simulator.clock import Clock
from workbench.simulator.content import new_id
from workbench.simulator.engine import Accepted, Answer, Engine
from workbench.simulator.errors import Refusal, error_body, error_status, error_type
from workbench.simulator.gateway import Gateway, relay_answer, relay_refusal, relay_request
from workbench.simulator.prompt import CacheRules
from workbench.simulator.request import MAX_BODY_BYTES, Json, too_large
from workbench.simulator.script import (
    CutStream,
    HttpError,
    Outcome,
    Pause,
    Reply,
    Responder,
    Step,
    StreamError,
    text,
)
from workbench.simulator.stand_in import stand_in_reply

DUMMY_KEY = "simulated-key"
_HOST = "127.0.0.1"
_SHUTDOWN_GRACE_S = 0.05

logger = logging.getLogger(__name__)


class Simulator:
    """A local Messages API that serves while its `async with` block runs.

    Replies come from the steps given to `script`, then from `responder`. A refused request uses up
    no step. A step that raises gives the client a 500, and its exception is raised again when the
    block ends, so that an assertion inside one fails the test.

    `calls` gains a record as each response begins; `keep_calls` limits it to the newest ones.
    """

    def __init__(
        self,
        responder: Responder | None = None,
        *,
        clock: Clock | None = None,
        api_key: str = DUMMY_KEY,
        port: int = 0,
        rules: CacheRules | None = None,
        keep_calls: int | None = None,
        gateway: Gateway | None = None,
    ) -> None:
        self.api_key = api_key
        self.clock: Clock = clock or time.time
        self.calls: list[Call] = []
        self.gateway = gateway or Gateway()
        self._responder: Responder = responder or stand_in_reply
        self._port = port
        self._keep_calls = keep_calls
        self._engine = Engine(rules)
        self._steps: deque[Step] = deque()
        self._refused: dict[str, Reply] = {}
        self._failure: Exception | None = None
        app = web.Application(client_max_size=MAX_BODY_BYTES + 1)
        app.router.add_post("/v1/messages", self._serve)
        app.router.add_route("*", "/{path:.*}", _not_found)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=_SHUTDOWN_GRACE_S
        )

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, _HOST, self._port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self._port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self._runner.cleanup()
        if self._failure:
            raise self._failure

    @property
    def url(self) -> str:
        """The SDK's `base_url`."""
        if not self._port:
            raise RuntimeError("The simulator has no port yet. Start it with `async with`.")
        return f"http://{_HOST}:{self._port}"

    def script(self, *steps: Step) -> None:
        """Queues one step for each of the next accepted requests."""
        self._steps.extend(steps)

    def refuse(self, words: str, *, partial: str = "", category: str | None = "cyber") -> None:
        """From now on, stops with `refusal` for every request whose messages hold these words.

        The reply's text is `partial`, if there is any. It uses up no step.
        """
        if not words:
            raise ValueError("refuse() needs the words to look for.")
        details = {"type": "refusal", "category": category, "explanation": None}
        blocks = [text(partial)] if partial else []
        self._refused[words] = Reply(*blocks, stop_reason="refusal", stop_details=details)

    async def _serve(self, http: web.Request) -> web.StreamResponse:
        call = Call(b"", http.headers, self.clock(), request_id=new_id("req"))
        gateway = self.gateway
        try:
            call = replace(call, body=await _read(http))
            self._check_headers(http)
            accepted = self._engine.accept(call.body, call.at, http.headers)
        except Refusal as refusal:
            return self._fail(call, relay_refusal(gateway, refusal))
        call = replace(call, cached_prefix_tokens=accepted.prompt.cached_prefix_tokens)
        streaming = accepted.request.body.stream
        try:
            outcome = await self._next_outcome(accepted, call, gateway)
            if isinstance(outcome, HttpError):
                return self._fail(replace(call, fault=outcome), outcome)
            if isinstance(outcome, StreamError) and not streaming:
                error = HttpError(
                    error_status(outcome.type),
                    outcome.message,
                    type=outcome.type,
                    error_code=outcome.error_code,
                )
                return self._fail(replace(call, fault=outcome), error)
            reply = outcome if isinstance(outcome, Reply) else outcome.reply
            fault = None if isinstance(outcome, Reply) else outcome
            answer = relay_answer(gateway, self._engine.answer(accepted, reply), accepted.request)
            events = wire.stream(answer, gateway, fault, call.request_id) if streaming else []
        except Exception as failure:
            logger.exception("A step of the simulator's script failed")
            self._failure = self._failure or failure
            return self._fail(call, HttpError(500, f"The simulator's step failed: {failure!r}"))
        self._record(
            replace(
                call,
                error=fault.message if isinstance(fault, StreamError) else None,
                usage=answer.usage,
                opening_usage=answer.opening_usage,
                message_id=answer.id,
                reply=reply,
                content=answer.content,
                fault=fault,
            )
        )
        if streaming:
            return await _send_stream(http, events, call.request_id)
        return await _send_whole(answer, gateway, call.request_id, cut=isinstance(fault, CutStream))

    def _check_headers(self, http: web.Request) -> None:
        bearer = http.headers.get("authorization") == f"Bearer {self.api_key}"
        if not bearer and http.headers.get("x-api-key") != self.api_key:
            raise Refusal("Invalid API key.", 401)
        if "anthropic-version" not in http.headers:
            raise Refusal("anthropic-version: header is required")

    async def _next_outcome(self, accepted: Accepted, call: Call, gateway: Gateway) -> Outcome:
        for words, refusal in self._refused.items():
            if any(_holds(message.content, words) for message in accepted.request.body.messages):
                return refusal
        if accepted.request.body.max_tokens == 0 and not self._steps:
            return Reply()
        step = self._steps.popleft() if self._steps else self._responder
        if not callable(step):
            return step
        outcome = step(relay_request(gateway, call.request))
        return await outcome if inspect.isawaitable(outcome) else outcome

    def _fail(self, call: Call, error: HttpError) -> web.Response:
        self._record(replace(call, status=error.status, error=error.message))
        return _error_response(error, call.request_id)

    def _record(self, call: Call) -> None:
        self.calls.append(call)
        if self._keep_calls is not None and len(self.calls) > self._keep_calls:
            del self.calls[0]


def _holds(value: object, words: str) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return any(_holds(item, words) for item in value)
    return isinstance(value, str) and words in value


async def _not_found(http: web.Request) -> web.Response:
    error = HttpError(404, "The simulator serves only POST /v1/messages.")
    return _error_response(error, new_id("req"))


def _error_response(error: HttpError, request_id: str) -> web.Response:
    headers = {"request-id": request_id}
    if error.retry_after is not None:
        headers["retry-after"] = f"{error.retry_after:g}"
    if error.should_retry is not None:
        headers["x-should-retry"] = "true" if error.should_retry else "false"
    type = error.type or error_type(error.status)
    return web.Response(
        status=error.status,
        body=msgspec.json.encode(error_body(type, error.message, error.error_code, request_id)),
        content_type="application/json",
        headers=headers,
    )


async def _read(http: web.Request) -> bytes:
    try:
        return await http.read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large() from None


async def _send_stream(
    http: web.Request, items: Iterable[Json | Pause], request_id: str
) -> web.StreamResponse:
    response = web.StreamResponse(
        headers={"content-type": "text/event-stream; charset=utf-8", "request-id": request_id}
    )
    # A client that hangs up in mid-stream has cancelled its call, which is no error of ours.
    with suppress(ConnectionError):
        await response.prepare(http)
        for item in items:
            if isinstance(item, Pause):
                await item.until.wait()
            else:
                await response.write(wire.encode_event(item))
        await response.write_eof()
    return response


async def _send_whole(
    answer: Answer, gateway: Gateway, request_id: str, *, cut: bool
) -> web.Response:
    for part in answer.parts:
        if isinstance(part, Pause):
            await part.until.wait()
    body = msgspec.json.encode(wire.message(answer, gateway))
    return web.Response(
        body=body[: len(body) // 2] if cut else body,
        content_type="application/json",
        headers={"request-id": request_id},
    )
