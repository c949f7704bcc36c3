"""A measurement's result."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    title: str
    heads: list[str]
    rows: list[list[str | float]]

    def markdown(self) -> str:
        lines = [self.heads, ["---"] * len(self.heads), *([*map(_cell, row)] for row in self.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        text = (f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
        return "\n".join([self.title, "", *text, ""])


def _cell(value: str | float) -> str:
    if isinstance(value, float):
        return f"{value:.2f}" if abs(value) < 10 else f"{value:,.1f}"
    return value if isinstance(value, str) else f"{value:,}"


def ratio(ours: float, theirs: float) -> float:
    """A small run may be over before the clock has ticked."""
    return ours / theirs if theirs else math.nan
