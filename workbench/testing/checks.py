"""Three checks of a deployment. Each covers every role, and raises AssertionError with the causes.

A configuration that does not load raises `StartupError` instead. The services and the simulator
are imported by the check that needs them, so that enabling the plugin costs a suite little.
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from service_kit.comparison import shared_length
from service_kit.config import Config, load_config

_EXCERPT = 40


def as_config(config: Config | Path | str) -> Config:
    return config if isinstance(config, Config) else load_config(Path(config))


def assert_builds_are_equal(config: Config | Path | str) -> None:
    """Built in two processes with different hash seeds, bundles and requests are the same bytes."""
    __tracebackhide__ = True
    from workbench.testing.builds import build_apart

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(partial(build_apart, as_config(config)), (1, 2))
    faults = []
    for role, parts in first.items():
        if name := next((name for name in parts if parts[name] != second[role][name]), None):
            faults.append(f"{role}: {name} {_divergence(parts[name], second[role][name])}")
    _require_none("Two builds differ, so replicas would not share a cache.", faults)


def assert_markers_are_in_place(config: Config | Path | str) -> None:
    """Over three turns, each marker is in its place, none is stored, and the prefix holds."""
    __tracebackhide__ = True
    from assembly_service.server import load_served_bundles
    from workbench.testing.markers import marker_faults

    served = load_served_bundles(as_config(config)).all()
    _require_none(
        "A conversation would not be cached as it should.",
        (f"{each.bundle.label}: {fault}" for each in served for fault in marker_faults(each)),
    )


def assert_non_prompt_settings_change_nothing(config: Config | Path | str) -> None:
    """Each setting that is not prompt bytes can change without touching the tools or the text."""
    __tracebackhide__ = True
    from assembly_service.compiling.source_files import read_roles
    from workbench.testing.settings import setting_faults

    loaded = as_config(config)
    _require_none(
        "A change of setting would lose the cache without warning.",
        (
            f"{source.label}: {fault}"
            for source in read_roles(loaded)
            for fault in setting_faults(source, loaded.models)
        ),
    )


def _divergence(first: str, second: str) -> str:
    at = shared_length(first, second)
    around = slice(max(at - _EXCERPT, 0), at + _EXCERPT)
    return f"differs at character {at:,}: {first[around]!r} against {second[around]!r}"


def _require_none(consequence: str, faults: Iterable[str]) -> None:
    __tracebackhide__ = True
    if found := list(faults):
        raise AssertionError("\n  ".join([consequence, *found]))
