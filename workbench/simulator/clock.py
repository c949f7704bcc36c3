"""Time as the cache sees it."""

from collections.abc import Callable
from datetime import datetime

Clock = Callable[[], float]
"""Gives the time in POSIX seconds, as `time.time` does."""


class ManualClock:
    """A clock that moves only when told to. It starts at 2026-01-01 10:00 UTC by default."""

    def __init__(self, start: float | datetime = 1_767_261_600.0) -> None:
        self._now = start.timestamp() if isinstance(start, datetime) else float(start)

    def __call__(self) -> float:
        return self._now

    def advance(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError(f"A clock cannot go back: pass 0 seconds or more, not {seconds}.")
        self._now += seconds
