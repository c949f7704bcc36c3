"""A check, and the section that holds it. A number is never changed or given to another rule."""

from collections.abc import Callable
from dataclasses import dataclass, field

from workbench.conformance.store import Store

Probe = Callable[[Store], None]


@dataclass(frozen=True)
class Check:
    number: int
    section: str
    title: str
    probe: Probe
    writes: bool

    @property
    def rule(self) -> str:
        """The probe's docstring."""
        return " ".join((self.probe.__doc__ or self.title).split())


@dataclass(frozen=True)
class Section:
    name: str
    checks: list[Check] = field(default_factory=list)

    def check(self, number: int, title: str, *, writes: bool = False) -> Callable[[Probe], Probe]:
        def register(probe: Probe) -> Probe:
            self.checks.append(Check(number, self.name, title, probe, writes))
            return probe

        return register
