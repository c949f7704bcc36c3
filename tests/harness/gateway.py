"""An HTTP gateway on loopback that rewrites each request on its way to the simulator."""

import json
from contextlib import asynccontextmanager

from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer


def without_markers(value):
    if isinstance(value, dict):
        return {key: without_markers(item) for key, item in value.items() if key != "cache_control"}
    return [without_markers(item) for item in value] if isinstance(value, list) else value


@asynccontextmanager
async def gateway(target, rewrite):
    """Yields the gateway's URL. `rewrite` takes a parsed request and returns the one to send."""
    async with ClientSession() as session:

        async def forward(request):
            body = json.dumps(rewrite(await request.json()))
            headers = {
                name: request.headers[name] for name in ("authorization", "anthropic-version")
            }
            async with session.post(target + request.path, data=body, headers=headers) as answer:
                return web.Response(
                    body=await answer.read(), status=answer.status, content_type=answer.content_type
                )

        app = web.Application(client_max_size=2**25)
        app.router.add_post("/v1/messages", forward)
        async with TestServer(app, host="127.0.0.1") as server:
            yield str(server.make_url(""))
