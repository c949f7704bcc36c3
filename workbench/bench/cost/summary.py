"""A measurement as lines of text."""

from collections.abc import Iterable, Iterator

from workbench.bench.cost.measurement import POLICIES, Measurement

_RATIOS = (
    ("append_only_5m", "context_block"),
    ("append_only_5m", "frameworks_5m"),
    ("append_only_1h", "frameworks_1h"),
)


def summary(measured: Measurement) -> Iterator[str]:
    costs = measured.usd_per_session
    yield f"Simulated input cost in US cents a session, at the list prices of {measured.model}"
    yield f"Sessions a profile: {measured.sessions}. Seed: {measured.seed}."
    yield ""
    yield _row("", costs)
    for policy, label in POLICIES.items():
        yield _row(label, (f"{cost[policy] * 100:.2f}" for cost in costs.values()))
    yield ""
    for ours, theirs in _RATIOS:
        ratios = (f"{cost[ours] / cost[theirs]:.3f}" for cost in costs.values())
        yield _row(f"{ours} / {theirs}", ratios)
    yield ""
    yield f"Mean characters: {_listed(measured.mean_chars)}"
    yield f"Static prefix in tokens: {_listed(measured.static_prefix_tokens)}"
    for run in measured.thinking:
        yield (
            f"{run.layout} on {run.model} with signed thinking: "
            f"{run.refused:,} of {run.requests:,} requests got a 400"
        )


def _row(label: str, cells: Iterable[str]) -> str:
    return f"{label:<32}" + "".join(f"{cell:>10}" for cell in cells)


def _listed(counts: dict[str, int]) -> str:
    return "; ".join(f"{name} {count:,}" for name, count in counts.items())
