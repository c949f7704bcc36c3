"""Measures how the time of an import grows with the size of the catalogue."""

import csv
import gc
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from reference_store.importer import job
from reference_store.importer.options import Options

_HEADER = (
    *("Handle", "Title", "Body (HTML)", "Vendor", "Type", "Tags", "Published", "Option1 Name"),
    *("Option2 Name", "Option1 Value", "Option2 Value", "Variant SKU", "Variant Price"),
    *("Variant Inventory Tracker", "Variant Inventory Qty"),
)
_CHOICES = [(size, colour) for size in ("S", "M") for colour in ("Dark Moss", "Rust/Black")]
_KINDS = ("Jacket", "Boot", "Tent", "Stove", "Lamp", "Pack", "Glove", "Mat")


@dataclass(frozen=True)
class Timing:
    """The medians of one size's imports, in seconds."""

    variants: int
    wall: float
    cpu: float


def measure(sizes: Sequence[int], runs: int, announce: Callable[[str], None]) -> list[Timing]:
    """Imports a file of each size `runs` times, each time into a new database.

    The sizes take turns, so that a busy spell on the machine falls on all of them. A small import
    goes first, untimed: one-off costs would count against the smallest size and flatter the ratio.
    """
    samples: list[list[Timing]] = [[] for _ in sizes]
    with tempfile.TemporaryDirectory() as folder:
        files = {size: _write(Path(folder, f"{size}.csv"), size) for size in {100, *sizes}}
        _time(files[100], 100)
        for run in range(1, runs + 1):
            announce(f"Run {run} of {runs}...")
            for size, timings in zip(sizes, samples, strict=True):
                timings.append(_time(files[size], size))
    median = statistics.median
    return [
        Timing(size, median(t.wall for t in timings), median(t.cpu for t in timings))
        for size, timings in zip(sizes, samples, strict=True)
    ]


def _time(file: Path, variants: int) -> Timing:
    gc.collect()
    with tempfile.TemporaryDirectory() as folder:
        wall, cpu = time.perf_counter(), time.process_time()
        report = job.run(Path(folder, "store.db"), catalog=file, options=Options())
        timing = Timing(variants, time.perf_counter() - wall, time.process_time() - cpu)
    if report.catalog is None or report.catalog.variants != variants:
        raise RuntimeError(f"The import did not load all {variants:,} variants.")
    return timing


def _write(path: Path, variants: int) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([_HEADER, *_rows(variants)])
    return path


def _rows(variants: int) -> Iterator[Sequence[object]]:
    """A seeded Shopify export whose handles, like a real shop's, come in no order."""
    rng = random.Random(7)
    words = ["".join(rng.choices("aeioubdklmnprst", k=rng.randint(4, 9))) for _ in range(5_000)]

    def phrase(length: int) -> str:
        return " ".join(rng.choices(words, k=length))

    for n in range(variants):
        product, choice = divmod(n, len(_CHOICES))
        about = [""] * 8
        if choice == 0:
            kind = rng.choice(_KINDS)
            title, price = f"{phrase(2).title()} {kind}", f"{rng.randrange(5, 900)}.95"
            handle = f"{title.lower().replace(' ', '-')}-{product}"
            items = "".join(f"<li>{phrase(5)}</li>" for _ in range(4))
            body = f"<p>{phrase(30)}.</p>\n<ul>{items}</ul>"
            about = [title, body, rng.choice(words[:40]), kind, phrase(3), "true", "Size", "Colour"]
        yield (handle, *about, *_CHOICES[choice], f"SKU-{n}", price, "shopify", rng.randrange(40))
