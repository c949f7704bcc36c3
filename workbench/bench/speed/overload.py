"""One shopping process on default settings, offered more than it can serve."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal
from uuid import uuid4

import grpc

from stillcart import ErrorReason, StillcartError, customer
from stillcart.agent.v1.agent_pb2 import RunTurnRequest
from stillcart.agent.v1.agent_pb2_grpc import AgentServiceStub
from stillcart.channels import open_async_channel
from workbench.bench.speed import unguarded
from workbench.bench.speed.arena import Arena
from workbench.bench.speed.endpoint import BURST, LIFELIKE
from workbench.bench.speed.services import Services
from workbench.bench.speed.tables import Table, ratio
from workbench.bench.speed.workload import QUESTION

if TYPE_CHECKING:
    from stillcart.agent.v1.agent_pb2_grpc import AgentServiceAsyncStub

_TIMES_THE_PEAK = 3
_CROWDS = (100, 200, 400, 800)
_WORTH_A_LARGER_CROWD = 1.05
_SETTLING_S = 6.0
_DEADLINE_S = 120


@dataclass
class _Call:
    sent_at: float
    answered_at: float = math.inf
    ended_at: float = math.inf
    outcome: Literal["completed", "refused", "cancelled", "failed"] = "failed"
    rounds: int = 0
    lost_context: bool = False


async def overload(arena: Arena, seconds: float, burst: int) -> list[Table]:
    async with arena.services(unguarded.__name__) as services, _warm(arena, services) as stub:
        peak = await _peak(arena, stub, seconds / 3)
    rate = _TIMES_THE_PEAK * peak
    async with arena.services() as services, _warm(arena, services) as stub:
        arena.progress(f"Offering {rate:.0f} turns a second...")
        settled_at = time.monotonic() + _SETTLING_S
        steady = await _offer(stub, [n / rate for n in range(int(rate * (_SETTLING_S + seconds)))])
        arena.progress(f"Offering {burst:,} turns at once...")
        await arena.set_pace(replace(LIFELIKE, rounds=3))
        at_once = await _offer(stub, [0] * burst)
    served = _throughput(steady, settled_at, seconds)
    columns = [_summary(steady), _summary(at_once)]
    rows: list[list[str | float]] = [[name, *(it[name] for it in columns)] for name in columns[0]]
    rows += [
        ["Peak turns a second, with nothing refused", peak, ""],
        ["Turns a second", served, ""],
        ["÷ the peak (target: above 0.8)", ratio(served, peak), ""],
    ]
    heads = ["Measure", f"{_TIMES_THE_PEAK} times the peak, {seconds:g} s", f"{burst:,} at once"]
    return [Table("Overload of one shopping process", heads, rows)]


@asynccontextmanager
async def _warm(arena: Arena, services: Services) -> AsyncIterator["AgentServiceAsyncStub"]:
    """The bare stub: it retries nothing, and takes less of the machine than the client."""
    async with open_async_channel(services.shopping.address) as channel:
        stub = AgentServiceStub(channel)
        await arena.set_pace(BURST)
        if (await _turn(stub, time.monotonic())).outcome != "completed":
            raise RuntimeError(f"An idle replica failed: {services.shopping.log.read_text()}")
        await arena.set_pace(LIFELIKE)
        yield stub


async def _peak(arena: Arena, stub: "AgentServiceAsyncStub", seconds: float) -> float:
    """Doubles a crowd for as long as that raises the throughput."""
    best = 0.0
    for size in _CROWDS:
        served = await _closed_loop(stub, size, seconds)
        arena.progress(f"{size} open turns: {served:.1f} a second")
        if served < best * _WORTH_A_LARGER_CROWD:
            return max(best, served)
        best = served
    return best


async def _closed_loop(stub: "AgentServiceAsyncStub", size: int, seconds: float) -> float:
    calls: list[_Call] = []
    settled_at = time.monotonic() + _SETTLING_S

    async def keep_asking(number: int) -> None:
        await asyncio.sleep(number / size * _SETTLING_S / 2)
        while (now := time.monotonic()) < settled_at + seconds:
            calls.append(await _turn(stub, now))

    await asyncio.gather(*map(keep_asking, range(size)))
    return _throughput(calls, settled_at, seconds)


async def _offer(stub: "AgentServiceAsyncStub", offsets: Sequence[float]) -> list[_Call]:
    """Sends on schedule whatever comes back. A call that goes out late is timed from when due."""
    started, calls = time.monotonic(), []
    for offset in offsets:
        if (early := started + offset - time.monotonic()) > 0:
            await asyncio.sleep(early)
        calls.append(asyncio.create_task(_turn(stub, started + offset)))
    return await asyncio.gather(*calls)


async def _turn(stub: "AgentServiceAsyncStub", due: float) -> _Call:
    call, name = _Call(due), uuid4().hex
    request = RunTurnRequest(principal=customer(name), request_id=name, message=QUESTION)
    try:
        async for event in stub.RunTurn(request, timeout=_DEADLINE_S):
            call.answered_at = min(call.answered_at, time.monotonic())
            match event.WhichOneof("event"):
                case "context_missing":
                    call.lost_context = True
                case "turn_complete":
                    call.outcome, call.rounds = "completed", event.turn_complete.rounds
    except grpc.aio.AioRpcError as error:
        if error.code() is grpc.StatusCode.CANCELLED:
            call.outcome = "cancelled"
        elif StillcartError.from_rpc_error(error).reason == ErrorReason.ERROR_REASON_TOO_MANY_TURNS:
            call.outcome = "refused"
    call.ended_at = time.monotonic()
    call.answered_at = min(call.answered_at, call.ended_at)
    return call


def _throughput(calls: Sequence[_Call], since: float, seconds: float) -> float:
    ends = (call.ended_at for call in calls if call.outcome == "completed")
    return sum(since <= end < since + seconds for end in ends) / seconds


def _summary(calls: Sequence[_Call]) -> dict[str, float]:
    outcomes = [call.outcome for call in calls]
    slowest = max((call.answered_at - call.sent_at for call in calls), default=math.nan)
    return {
        "Calls": len(calls),
        "Completed": outcomes.count("completed"),
        "Their model calls": sum(call.rounds for call in calls),
        "Refused with TOO_MANY_TURNS": outcomes.count("refused"),
        "CANCELLED (target: 0)": outcomes.count("cancelled"),
        "Failed otherwise": outcomes.count("failed"),
        "Admitted and lost context (target: 0)": sum(call.lost_context for call in calls),
        "Slowest first event or refusal, s (target: 5)": slowest,
    }
