"""Runs the traffic in batches, and adds up what each policy costs."""

import asyncio
import multiprocessing
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field

from assembly_service.bundles.models import find_model
from service_kit.errors import StartupError
from workbench.bench.cost import policies
from workbench.bench.cost.billing import input_micro_usd, replay, static_prefix_tokens, uncached
from workbench.bench.cost.playback import Setup, running_player
from workbench.bench.cost.sizes import sizes
from workbench.bench.cost.traffic import Profile, Session, draw_session
from workbench.simulator import Call, Usage

THINKING_MODEL = "claude-sonnet-5-5"
POLICIES = {
    "no_caching": "No caching",
    "automatic": "Automatic, context in system",
    "context_block": "context_block",
    "frameworks_5m": "Frameworks, 5 minutes",
    "frameworks_1h": "Frameworks, 1 hour",
    "append_only_5m": "append_only, 5 minutes",
    "append_only_1h": "append_only, 1 hour",
    "limit": "Limit: nothing expires",
}

_LAYOUTS = ("context_block", "append_only")
_BATCH_SESSIONS = 20


@dataclass(frozen=True)
class ThinkingRun:
    model: str
    layout: str
    requests: int
    refused: int
    """Requests that got a 400, even if the service then recovered."""


@dataclass(frozen=True)
class Measurement:
    model: str
    sessions: int
    seed: int
    usd_per_session: dict[str, dict[str, float]]
    """Mean input cost, by profile and then by policy."""
    mean_chars: dict[str, int]
    static_prefix_tokens: dict[str, int]
    thinking: list[ThinkingRun]
    simulated: bool = True


@dataclass(frozen=True)
class _Batch:
    setup: Setup
    profile: Profile
    sessions: Sequence[Session]

    @property
    def turns(self) -> int:
        return self.profile.turns * len(self.sessions)


@dataclass
class _Tally:
    micro_usd: Counter[tuple[str, str]] = field(default_factory=Counter)
    sizes: list[tuple[str, int]] = field(default_factory=list)
    prefix_tokens: dict[str, int] = field(default_factory=dict)
    requests: Counter[str] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)

    def add(self, other: "_Tally") -> None:
        self.micro_usd += other.micro_usd
        self.sizes += other.sizes
        self.prefix_tokens |= other.prefix_tokens
        self.requests += other.requests
        self.refused += other.refused


def measure(
    profiles: Sequence[Profile],
    *,
    sessions: int,
    seed: int,
    model: str,
    workers: int,
    progress: Callable[[str], None],
) -> Measurement:
    """Sessions share no cache, so the figures do not depend on batches or workers."""
    if find_model(model, {}).prices is None:
        raise StartupError(
            f"There are no prices for the model {model!r}. Name one such as claude-sonnet-5."
        )
    batches = sorted(_batches(profiles, sessions, seed, model), key=lambda batch: -batch.turns)
    total, played, turns = _Tally(), 0, sum(batch.turns for batch in batches)
    progress(f"Playing {turns:,} turns")
    for batch, tally in zip(batches, _tallies(batches, workers), strict=True):
        total.add(tally)
        played += batch.turns
        progress(f"{played:,} of {turns:,} turns")
    chars = {name: [n for of, n in total.sizes if of == name] for name in dict(total.sizes)}
    return Measurement(
        model=model,
        sessions=sessions,
        seed=seed,
        usd_per_session={
            profile.name: {
                policy: round(total.micro_usd[profile.name, policy] / sessions / 1e6, 6)
                for policy in POLICIES
            }
            for profile in profiles
        },
        mean_chars={name: round(sum(seen) / len(seen)) for name, seen in sorted(chars.items())},
        static_prefix_tokens=total.prefix_tokens,
        thinking=[
            ThinkingRun(THINKING_MODEL, layout, total.requests[layout], total.refused[layout])
            for layout in _LAYOUTS
        ],
    )


def _batches(profiles: Sequence[Profile], count: int, seed: int, model: str) -> Iterator[_Batch]:
    for profile in profiles:
        sessions = [draw_session(profile, number, seed) for number in range(count)]
        for start in range(0, count, _BATCH_SESSIONS):
            some = sessions[start : start + _BATCH_SESSIONS]
            for layout in _LAYOUTS:
                yield _Batch(Setup(model, layout), profile, some)
                yield _Batch(Setup(THINKING_MODEL, layout, thinks=True), profile, some)


def _tallies(batches: Sequence[_Batch], workers: int) -> Iterator[_Tally]:
    if workers == 1:
        yield from map(_run, batches)
        return
    # gRPC does not survive a fork.
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(_run, batches)


def _run(batch: _Batch) -> _Tally:
    return asyncio.run(_play(batch))


async def _play(batch: _Batch) -> _Tally:
    tally, layout = _Tally(), batch.setup.layout
    async with running_player(batch.setup, batch.sessions) as player:
        for session in batch.sessions:
            calls = await player.play(session)
            if batch.setup.thinks:
                tally.requests[layout] += len(calls)
                tally.refused[layout] += sum(call.status == 400 for call in calls)
                continue
            for policy, usages in _bills(layout, calls).items():
                cost = input_micro_usd(usages, player.deployment.model)
                tally.micro_usd[batch.profile.name, policy] += cost
            tally.prefix_tokens[layout] = static_prefix_tokens(policies.as_sent(calls[:1])[0])
            if layout == "context_block":
                tally.sizes += sizes(calls)
    return tally


def _bills(layout: str, calls: Sequence[Call]) -> dict[str, list[Usage]]:
    """Every policy that follows from a session on this layout."""
    sent = policies.as_sent(calls)
    if layout == "append_only":
        return {
            "append_only_5m": replay(sent),
            "append_only_1h": replay(policies.for_an_hour(sent)),
            "limit": replay(policies.without_pauses(sent)),
        }
    automatic, frameworks = replay(policies.automatic(sent)), policies.frameworks(sent)
    return {
        "no_caching": uncached(automatic),
        "automatic": automatic,
        "context_block": replay(sent),
        "frameworks_5m": replay(frameworks),
        "frameworks_1h": replay(policies.for_an_hour(frameworks)),
    }
