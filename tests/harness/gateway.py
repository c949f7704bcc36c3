"""An HTTP gateway on loopback that rewrites each request on its way to the simulator."""

import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer


def without_markers(value):
    if isinstance(value, dict):
        return {key: without_markers(item) for key, item in value.items() if key != "cache_control"}
    return [without_markers(item) for item in value] if isinstance(value, list) else value


def behind(simulator, url):
    """The simulator as a shop sees it through the gateway at `url`."""
    return SimpleNamespace(url=url, api_key=simulator.api_key, clock=simulator.clock)


@asynccontextmanager
async def gateway(target, rewrite=None, answer=bytes):
    """Yields the gateway's URL. `rewrite` takes a parsed request and returns the one to send.

    `answer` does the same for the bytes of a response.
    """
    async with ClientSession() as session:

        async def forward(request):
            body = json.dumps(rewrite(await request.json())) if rewrite else await request.read()
            headers = {
                name: request.headers[name] for name in ("authorization", "anthropic-version")
            }
            async with session.post(target + request.path, data=body, headers=headers) as got:
                return web.Response(
                    body=answer(await got.read()), status=got.status, content_type=got.content_type
                )

        app = web.Application(client_max_size=2**25)
        app.router.add_post("/v1/messages", forward)
        async with TestServer(app, host="127.0.0.1") as server:
            yield str(server.make_url(""))
