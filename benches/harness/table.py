"""The comparison table, in Markdown. A section adds to it by yielding rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

HEADER = """\
| benchmark | fences, median | worst | rival | median | worst | ratio | notes |
|---|--:|--:|---|--:|--:|--:|---|"""


@dataclass(frozen=True)
class Row:
    """Times in seconds, one for each run or for each board. The ratio is that of the medians."""

    name: str
    ours: Sequence[float]
    rival: str = ""
    theirs: Sequence[float] = ()
    notes: str = ""

    def __str__(self) -> str:
        ratio = f"{figure(median(self.theirs) / median(self.ours))}×" if self.theirs else ""
        cells = [self.name, *spread(self.ours), self.rival, *spread(self.theirs), ratio, self.notes]
        return f"| {' | '.join(cells)} |"


def spread(times: Sequence[float]) -> tuple[str, str]:
    """The median and, if there is a choice, the worst."""
    return duration(median(times)) if times else "", duration(max(times)) if times[1:] else ""


def duration(seconds: float) -> str:
    if abs(seconds) < 1e-3:
        return f"{seconds * 1e6:.0f} µs"
    return f"{figure(seconds * 1e3)} ms" if abs(seconds) < 1 else f"{figure(seconds)} s"


def figure(number: float) -> str:
    """About three digits, and no exponent."""
    return f"{number:,.{0 if number >= 100 else 1 if number >= 10 else 2}f}"
