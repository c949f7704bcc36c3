"""CPU for each model call, and the wait for its first text: Stillcart beside its peers."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import product
from multiprocessing import get_context
from statistics import median, quantiles

from workbench.bench.speed import peers
from workbench.bench.speed.arena import Arena, shuffled
from workbench.bench.speed.endpoint import BURST, PACED, Pace
from workbench.bench.speed.peers import PEERS, SDK
from workbench.bench.speed.samples import Load, Sample
from workbench.bench.speed.services import STILLCART
from workbench.bench.speed.tables import Table

Contestant = Callable[[Load], Awaitable[Sample]]

_PACES = {"burst": BURST, "paced": PACED}
_TURNS = 3
_WAIT_SIZE = 200_000
_CALLS_ALONE = 20


async def cpu(arena: Arena) -> list[Table]:
    samples: defaultdict[tuple[str, str], list[Sample]] = defaultdict(list)
    async with _contestants(arena, PEERS) as contestants:
        for number in range(1, arena.rounds + 1):
            arena.progress(f"CPU, round {number} of {arena.rounds}...")
            for pace, size, name in shuffled(product(_PACES, arena.sizes, contestants)):
                load = Load(arena.sizes[size], arena.at_once, _TURNS)
                sample = await _checked(arena, contestants[name], load, _PACES[pace])
                samples[f"{size}, {pace}", name].append(sample)

    def rows(seconds: Callable[[Sample], float]) -> Iterator[list[str | float]]:
        for pace, size in product(_PACES, arena.sizes):
            case = f"{size}, {pace}"
            ms = [1000 * median(map(seconds, samples[case, name])) for name in contestants]
            ours, sdk, *frameworks = ms
            yield [case, *ms, ours / sdk, ours / min(frameworks)]

    heads = ["History", *contestants, "÷ SDK", "÷ faster framework"]
    first = "The same for a conversation's first call in a process"
    return [
        Table("CPU for each model call, in ms", heads, list(rows(lambda each: each.cpu))),
        Table(first, heads, list(rows(lambda each: each.first_call_cpu))),
    ]


async def wait(arena: Arena) -> list[Table]:
    loads = [Load(_WAIT_SIZE, 1, _CALLS_ALONE), Load(_WAIT_SIZE, arena.at_once, _TURNS)]
    waits: defaultdict[tuple[Load, str], list[float]] = defaultdict(list)
    async with _contestants(arena, [SDK]) as contestants:
        for number in range(1, arena.rounds + 1):
            arena.progress(f"First text, round {number} of {arena.rounds}...")
            for load, name in shuffled(product(loads, contestants)):
                waits[load, name] += (await _checked(arena, contestants[name], load, PACED)).waits
    rows: list[list[str | float]] = []
    for load, percentile in product(loads, (50, 99)):
        ours, sdk = (
            1000 * quantiles(waits[load, name], n=100, method="inclusive")[percentile - 1]
            for name in contestants
        )
        rows.append([f"{load.at_once} at a time, p{percentile}", ours, sdk, ours - sdk])
    title = "Time to the first text at 200 KB, paced, in ms"
    return [Table(title, ["Calls", *contestants, "Added"], rows)]


async def _sample_in(worker: ProcessPoolExecutor, load: Load) -> Sample:
    return await asyncio.wrap_future(worker.submit(peers.sample, load))


async def _checked(arena: Arena, contestant: Contestant, load: Load, pace: Pace) -> Sample:
    """A sample, unless the contestant spared itself a call or some of the prompt."""
    await arena.set_pace(pace)
    sample = await contestant(load)
    sizes = (await arena.set_pace(pace)).sizes
    least = 0.9 * load.size + len(arena.prompt.system)
    if len(sizes) != load.at_once * (1 + load.turns) or min(sizes) < least:
        raise RuntimeError(f"For {load}, the model got requests of these sizes: {sizes}.")
    return sample


@asynccontextmanager
async def _contestants(arena: Arena, names: Iterable[str]) -> AsyncIterator[dict[str, Contestant]]:
    """Stillcart first, then those peers. Each has made some calls, so its imports are done."""
    async with AsyncExitStack() as stack:
        services = await stack.enter_async_context(arena.services())
        contestants: dict[str, Contestant] = {STILLCART: services.sample}
        for name in names:
            start = partial(peers.start_worker, name, arena.prompt, arena.model_url)
            pool = stack.enter_context(ProcessPoolExecutor(1, get_context("spawn"), start))
            contestants[name] = partial(_sample_in, pool)
        for contestant in contestants.values():
            await _checked(arena, contestant, Load(5_000, arena.at_once, 1), BURST)
        yield contestants
