"""The pass-through, between a client and an upstream that both speak HTTP by hand."""

import asyncio
import gzip
import json
import socket
from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

import aiohttp
import pytest
from typer.testing import CliRunner

from service_kit.errors import StartupError
from workbench.cli import app
from workbench.recorder.exchange import MAX_BODY_BYTES
from workbench.recorder.lines import line_of
from workbench.recorder.proxy import passing_through
from workbench.recorder.upstream import Upstream

STREAM = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
START = b'data: {"type":"message_start","message":{"id":"msg_1","usage":{"input_tokens":7}}}\n\n'
POST = b"POST /v1/messages HTTP/1.1\r\nhost: a\r\ncontent-length: 2\r\n\r\n{}"


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


def whole(start, *headers, body=b""):
    return b"\r\n".join([start, *headers, b"content-length: %d" % len(body), b"", body])


async def read_message(reader):
    """Its first line, its headers and its body."""
    start, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    headers = [(name.lower(), value) for name, value in (line.split(": ", 1) for line in lines)]
    return start, headers, await reader.readexactly(int(dict(headers).get("content-length", 0)))


@asynccontextmanager
async def wired(base=""):
    connections, calls = asyncio.Queue(), asyncio.Queue()
    async with AsyncExitStack() as stack:

        def accept(reader, writer):
            stack.callback(writer.close)
            connections.put_nowait((reader, writer))

        server = await asyncio.start_server(accept, "127.0.0.1", 0)
        stack.callback(server.close)
        host = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        upstream = Upstream(f"http://{host}{base}")
        url = await stack.enter_async_context(passing_through(upstream, 0, calls.put_nowait))
        reader, writer = await asyncio.open_connection("127.0.0.1", url.rpartition(":")[2])
        stack.callback(writer.close)
        yield SimpleNamespace(
            reader=reader, writer=writer, accepted=connections.get, calls=calls, host=host
        )


@pytest.mark.parametrize("status", ["200 OK", "529 Overloaded", "307 Temporary Redirect"])
async def test_bodies_and_end_to_end_headers_pass_unchanged_and_none_is_added(status):
    sent, answer = gzip.compress(b'{"b": 1.50, "a": "\\u00e9"}'), gzip.compress(b"{}")
    own = [b"content-encoding: gzip", b"x-twice: 1", b"x-twice: 2"]
    hop = [b"connection: x-hop", b"x-hop: 1", b"keep-alive: timeout=5"]
    passed = [("content-encoding", "gzip"), ("x-twice", "1"), ("x-twice", "2")]
    async with wired("/gate/") as wire:
        start = b"POST /v1/messages?beta=true&q=%7e%2F+a HTTP/1.1"
        wire.writer.write(whole(start, b"host: a", *own, *hop, body=sent))
        reader, writer = await wire.accepted()
        assert await read_message(reader) == (
            "POST /gate/v1/messages?beta=true&q=%7e%2F+a HTTP/1.1",
            [("host", wire.host), *passed, ("content-length", str(len(sent)))],
            sent,
        )
        more = [b"location: /elsewhere", b"set-cookie: a=b"]
        writer.write(whole(f"HTTP/1.1 {status}".encode(), *own, *more, *hop, body=answer))
        passed += [("location", "/elsewhere"), ("set-cookie", "a=b")]
        assert await read_message(wire.reader) == (
            f"HTTP/1.1 {status}",
            [*passed, ("content-length", str(len(answer)))],
            answer,
        )
        assert bytes(line_of(await wire.calls.get()).request) == gzip.decompress(sent)

        wire.writer.write(b"GET /v1/models HTTP/1.1\r\nhost: a\r\n\r\n")
        assert (await read_message(reader))[1:] == ([("host", wire.host)], b"")


@pytest.mark.parametrize(
    "start",
    [
        "POST /v1/messages/count_tokens",
        "POST /v1/messages/batches",
        "PUT /v1/messages",
        "DELETE //v1/../files/a%2Fb%0A?x",
    ],
)
async def test_any_other_call_is_passed_on_and_not_logged(start):
    async with wired() as wire:
        wire.writer.write(whole(f"{start} HTTP/1.1".encode(), b"host: a", body=b"{}"))
        reader, writer = await wire.accepted()
        assert (await read_message(reader))[::2] == (f"{start} HTTP/1.1", b"{}")
        writer.write(whole(b"HTTP/1.1 200 OK", body=b"done"))
        assert (await read_message(wire.reader))[2] == b"done"
    assert wire.calls.empty()


@pytest.mark.parametrize("size", [32_000_000, MAX_BODY_BYTES + 1_000_000])
async def test_the_largest_body_is_kept_and_a_larger_one_is_left_to_the_api(size):
    async with wired() as wire:
        wire.writer.write(whole(b"POST /v1/messages HTTP/1.1", b"host: a", body=bytes(size)))
        reader, writer = await wire.accepted()
        assert len((await read_message(reader))[2]) == size
        writer.write(whole(b"HTTP/1.1 413 Too Large"))
        assert (await wire.calls.get()).request.too_large == (size > MAX_BODY_BYTES)


async def begin_stream(wire):
    """Returns once the agent has the first event, while the upstream has sent no more."""
    wire.writer.write(POST)
    reader, writer = await wire.accepted()
    await read_message(reader)
    writer.write(STREAM + chunk(START))
    await wire.reader.readuntil(chunk(START))
    return reader, writer


async def test_a_hang_up_in_mid_stream_reaches_the_upstream_and_the_usage_is_kept():
    async with wired() as wire:
        reader, _ = await begin_stream(wire)
        wire.writer.close()
        assert await reader.read() == b""
        line = line_of(await wire.calls.get())
    assert (line.status, line.usage) == (200, {"input_tokens": 7})
    assert "hung up" in line.error


async def test_a_hang_up_before_any_answer_reaches_the_upstream():
    async with wired() as wire:
        wire.writer.write(POST)
        reader, _ = await wire.accepted()
        await read_message(reader)
        wire.writer.close()
        assert await reader.read() == b""
        assert (await wire.calls.get()).status is None


async def test_a_broken_stream_arrives_broken():
    async with wired() as wire:
        _, writer = await begin_stream(wire)
        writer.close()
        assert await wire.reader.read() == b""  # A whole one ends with an empty chunk.
        line = line_of(await wire.calls.get())
    assert (line.id, line.error) == ("msg_1", "The upstream's response broke off.")


async def test_an_unreachable_upstream_is_a_502_in_the_apis_shape_that_quotes_no_path():
    calls = []
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{held.getsockname()[1]}"
        async with (
            passing_through(Upstream(f"{origin}/private"), 0, calls.append) as url,
            aiohttp.request("POST", f"{url}/v1/messages?key=private", data=b"{}") as response,
        ):
            status, body = response.status, json.loads(await response.read())
    said = f"stillcart record got no answer from {origin}: Connection refused."
    assert (status, body) == (
        502,
        {"type": "error", "error": {"type": "api_error", "message": said}},
    )
    assert [(line.status, line.error) for line in map(line_of, calls)] == [(502, said)]


async def test_a_taken_port_and_the_recorders_own_address_are_refused():
    async def start(port):
        async with passing_through(Upstream(f"http://127.0.0.1:{port}"), port, print):
            pass

    with socket.create_server(("127.0.0.1", 0)) as held:
        port = held.getsockname()[1]
        with pytest.raises(StartupError, match=r"Cannot listen on .*: Address already in use"):
            await start(port)
    with pytest.raises(StartupError, match="the recorder's own address"):
        await start(port)


def test_the_upstream_is_never_taken_from_the_environment(tmp_path):
    variables = dict.fromkeys(["ANTHROPIC_BASE_URL", "STILLCART_UPSTREAM"], "http://127.0.0.1:1")
    result = CliRunner().invoke(app, ["record", "--to", str(tmp_path)], env=variables)
    assert result.exit_code == 2 and "Missing option" in result.stderr


@pytest.mark.parametrize(
    "given",
    [
        "",
        "127.0.0.1:1",
        "ftp://127.0.0.1",
        "http://",
        "http://127.0.0.1:private",
        "http://[::1",
        "http://me:private@127.0.0.1",
        "http://127.0.0.1/?key=private",
    ],
)
def test_an_unusable_upstream_is_refused_and_not_quoted(given):
    with pytest.raises(StartupError, match="--upstream takes") as refusal:
        Upstream(given)
    assert "private" not in str(refusal.value)
