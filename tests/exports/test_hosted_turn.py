"""A hosted turn whose streams break, through the real SDK and against a mock on loopback."""

import asyncio
from contextlib import asynccontextmanager

import anthropic
import httpx2
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from runtimes.hosted_turn import HostedTurn
from stillcart import Backoff, StillcartError, TurnEvent
from tests.exports.test_hosted import event, idle, relay_to, use
from tests.harness.replies import LAMP

SAID = {"content": [{"type": "text", "text": "Added."}]}
EARLIER = [event("user.message", "old", **SAID), use("old call", "add_to_cart", product_id=LAMP)]
READ, ADD = (
    use("read", "get_product_details", product_id=LAMP),
    use("add", "add_to_cart", None, product_id=LAMP),
)
ASKED = idle("add").model_copy(update={"id": "asked"})
# What the agent does after each event that it is sent.
SCRIPT = [[READ], [ADD, ASKED], [event("agent.message", "said", **SAID), idle()]]
WHOLE = ["sent 0", "read", "sent 1", "add", "asked", "sent 2", "said", "sevt_0"]


class Hosted:
    """A session whose stream replays nothing. Each stream closes after `lasts` events."""

    def __init__(self, script=SCRIPT, lasts=99, reset=False, mishap=None):
        self.script, self.lasts, self.reset, self.mishap = script, lasts, reset, mishap
        self.history, self.received, self.live = [*EARLIER, idle()], [], asyncio.Queue()
        self.listing_status = 200

    async def send(self, request):
        (sent,) = (await request.json())["events"]
        mishap = None
        if sent.get("custom_tool_use_id") == "add":
            mishap, self.mishap = self.mishap, None
        if mishap != "result lost":
            stored = event(sent.pop("type"), f"sent {len(self.received)}", **sent)
            for each in (stored, *self.script[len(self.received)]):
                self.history.append(each)
                self.live.put_nowait(each)
            self.received.append(sent.get("custom_tool_use_id", "message"))
        if mishap:
            return web.json_response({}, status=503)
        return web.json_response({"data": [stored.model_dump(mode="json")]})

    async def listing(self, request):
        start = int(request.query.get("page", 0))
        page = [each.model_dump(mode="json") for each in self.history[start : start + 4]]
        following = str(start + 4) if self.history[start + 4 :] else None
        return web.json_response({"data": page, "next_page": following}, status=self.listing_status)

    async def stream(self, request):
        live = self.live = asyncio.Queue()
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        for _ in range(self.lasts):
            each = await live.get()
            await response.write(f"event: {each.type}\ndata: {each.model_dump_json()}\n\n".encode())
        if self.reset:
            request.transport.close()
        return response

    @asynccontextmanager
    async def turn(self, shop):
        app = web.Application()
        app.router.add_post("/v1/sessions/s/events", self.send)
        app.router.add_get("/v1/sessions/s/events", self.listing)
        app.router.add_get("/v1/sessions/s/events/stream", self.stream)
        async with (
            Server(app, host="127.0.0.1") as server,
            anthropic.AsyncAnthropic(
                api_key="dummy",
                base_url=f"http://127.0.0.1:{server.port}",
                http_client=httpx2.AsyncClient(trust_env=False),
            ) as client,
        ):
            backoff = Backoff(attempts=2, first_delay=0)
            yield HostedTurn(client, "s", await relay_to(shop), "A lamp", backoff=backoff)


async def check_whole(shop, hosted, shown):
    assert [each.id for each in shown if not isinstance(each, TurnEvent)] == WHOLE
    assert [e.WhichOneof("event") for e in shown if isinstance(e, TurnEvent)] == ["cart_update"]
    assert hosted.received == ["message", "read", "add"]
    assert await shop.quantities() == {LAMP: 1}


@pytest.mark.parametrize(
    "trouble",
    [
        *({"lasts": events} for events in (0, 1, 2, 4, 5, 7)),
        {"lasts": 2, "reset": True},
        {"mishap": "result lost"},
        {"mishap": "receipt lost"},
    ],
    ids=str,
)
async def test_no_call_is_lost_or_doubled_wherever_the_connection_breaks(shop, trouble):
    hosted = Hosted(**trouble)
    async with hosted.turn(shop) as turn:
        await check_whole(shop, hosted, [each async for each in turn])


@pytest.mark.parametrize(
    ("status", "error"), [(503, StillcartError), (404, anthropic.NotFoundError)]
)
async def test_a_turn_that_cannot_be_followed_raises_and_can_be_taken_up_again(shop, status, error):
    hosted, shown = Hosted(lasts=2), []
    hosted.listing_status = status
    async with hosted.turn(shop) as turn:
        with pytest.raises(error):
            async for each in turn:
                shown.append(each)
        hosted.listing_status = 200
        await check_whole(shop, hosted, shown + [each async for each in turn])


@pytest.mark.parametrize("ending", [idle(), event("session.status_terminated")])
async def test_a_call_of_a_turn_that_ended_meanwhile_is_not_run(shop, ending):
    hosted = Hosted([[READ], [ADD, ASKED, ending]], lasts=2)
    async with hosted.turn(shop) as turn:
        *_, last = [each async for each in turn]

    assert (last.type, hosted.received) == (ending.type, ["message", "read"])
    assert await shop.quantities() == {}
