"""Stillcart beside a bare gRPC echo: what Assemble adds, and how costs grow with the history."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import pairwise, product
from statistics import median

import grpc

from stillcart.assembly.v1.assembly_pb2 import AssembleRequest, ContextSection
from stillcart.channels import open_async_channel
from workbench.bench.speed import echo, workload
from workbench.bench.speed.arena import Arena, shuffled
from workbench.bench.speed.endpoint import BURST, PACED
from workbench.bench.speed.processes import Server, cpu_seconds, peak_bytes, resident_bytes
from workbench.bench.speed.samples import Load, play
from workbench.bench.speed.tables import Table, ratio

_ASSEMBLE = "/stillcart.assembly.v1.AssemblyService/Assemble"
_TURNS = 3
# Processes' CPU time comes in ticks of 10 ms, so a sample needs many calls.
_BYTES_A_CALLER = 4_000_000
_MOST_CALLS = 20

Requests = list[list[bytes]]
"""Each caller's, in order."""


async def assemble(arena: Arena) -> list[Table]:
    kinds = {"a history that grows": _growing, "a new history each time": _unrelated}
    ms: defaultdict[tuple[str, str, str], list[float]] = defaultdict(list)
    async with arena.services() as services, arena.echo() as bare:
        servers = {_ASSEMBLE: services.assembly, echo.METHOD: bare}
        for number in range(1, arena.rounds + 1):
            arena.progress(f"Assemble, round {number} of {arena.rounds}...")
            for kind, size in shuffled(product(kinds, arena.sizes)):
                requests = kinds[kind](_load(arena, size))
                for method in shuffled(servers):
                    ms[kind, size, method].append(await _cpu(servers[method], method, requests))
    rows: list[list[str | float]] = []
    for kind, size in product(kinds, arena.sizes):
        ours, theirs = (median(ms[kind, size, method]) for method in servers)
        rows.append([f"{size}, {kind}", ours, theirs, ratio(ours, theirs)])
    return [Table("Server CPU for each call, in ms", ["History", "Assemble", "Echo", "÷"], rows)]


async def growth(arena: Arena) -> list[Table]:
    """Each size has new processes, since a process keeps memory that it has once needed."""
    costs = {}
    for size in shuffled(arena.sizes):
        arena.progress(f"Growth, {size}...")
        costs[size] = await _net_costs(arena, size)
    rows: list[list[str | float]] = [[size, *costs[size]] for size in arena.sizes]
    for small, large in pairwise(arena.sizes):
        ratios = map(ratio, costs[large], costs[small])
        rows.append([f"{large} ÷ {small}", *ratios])
    heads = ["History", "CPU, ms a call", "Echo", "Net", "Memory, MB", "Echo", "Net"]
    return [Table("All three services as the history grows", heads, rows)]


async def _net_costs(arena: Arena, size: str) -> list[float]:
    load = Load(arena.sizes[size], arena.at_once, _TURNS)
    requests = _growing(_load(arena, size))
    async with arena.services() as services, arena.echo() as bare:
        await arena.set_pace(PACED)
        await services.sample(Load(5_000, 1, 1))
        await _send(bare, echo.METHOD, [[b""]])
        async with services.conversations(load) as conversations:
            ours = await _added_mb(services.all, partial(play, conversations, _TURNS))
        theirs = await _added_mb([bare], partial(_send, bare, echo.METHOD, requests))
        await arena.set_pace(BURST)
        cpu = 1000 * median([(await services.sample(load)).cpu for _ in range(arena.rounds)])
        echo_cpu = median([await _cpu(bare, echo.METHOD, requests) for _ in range(arena.rounds)])
    return [cpu, echo_cpu, cpu - echo_cpu, ours, theirs, ours - theirs]


async def _added_mb(servers: list[Server], work: Callable[[], Awaitable[object]]) -> float:
    idle = resident_bytes(servers)
    return (await peak_bytes(servers, work()) - idle) / 1e6


async def _cpu(server: Server, method: str, requests: Requests) -> float:
    """Milliseconds for each call but a caller's first."""
    await _send(server, method, [calls[:1] for calls in requests])
    before = cpu_seconds([server])
    await _send(server, method, [calls[1:] for calls in requests])
    return 1000 * (cpu_seconds([server]) - before) / sum(len(calls) - 1 for calls in requests)


async def _send(server: Server, method: str, requests: Requests) -> None:
    async with open_async_channel(server.address) as channel:
        send: grpc.aio.UnaryUnaryMultiCallable[bytes, bytes] = channel.unary_unary(method)

        async def caller(calls: list[bytes]) -> None:
            for request in calls:
                await send(request)

        await asyncio.gather(*map(caller, requests))


def _load(arena: Arena, size: str) -> Load:
    calls = min(_MOST_CALLS, max(_TURNS, _BYTES_A_CALLER // arena.sizes[size]))
    return Load(arena.sizes[size], arena.at_once, 1 + calls)


def _growing(load: Load) -> Requests:
    """Each request is the one before it and one more turn, as in a conversation."""
    requests = []
    for _ in range(load.at_once):
        history, calls = workload.history(load.size), []
        for turn in range(load.turns):
            history += workload.exchange(turn)
            calls.append(_request(history))
        requests.append(calls)
    return requests


def _unrelated(load: Load) -> Requests:
    return [
        [_request(workload.history(load.size) + workload.exchange(0)) for _ in range(load.turns)]
        for _ in range(load.at_once)
    ]


def _request(history: list[bytes]) -> bytes:
    request = AssembleRequest(role="shopping", messages=history)
    request.round.stream = True
    request.context.local_time = "2026-03-14T10:58:10+01:00"
    request.context.sections.extend(
        ContextSection(name=name, json=b'{"lines":[],"signed_in":true}')
        for name in ("account", "cart", "memory", "page", "preferences")
    )
    return request.SerializeToString()
