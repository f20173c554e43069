"""What each part of the race is worth: the same boards with it, and with it switched off."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from harness.answers import Answer, Json, board_set
from harness.bench import Bench
from harness.table import Row
from sections.large import Case, foreknown, longest, summary

CAP = 1
SWITCHES = ("forced", "corners", "harden", "shrink", "joined")
"""Those of the program's hidden `--tuning`, besides the tactics."""


def tactics(bench: Bench) -> Iterator[Row]:
    """each tactic switched off in turn, 1 s a board"""

    def generated(rows: int, cols: int, count: int) -> list[Case]:
        return [(board, foreknown(board)) for board in bench.generate(rows, cols, count)]

    yield from worth(bench, "fresh 9×60 boards", generated(9, 60, 54))
    yield from worth(bench, "fresh 14×14 boards", generated(14, 14, 108))
    yield from worth(bench, "fresh 20×20 boards", generated(20, 20, 108))
    yield from worth(bench, "boards of `hard20`", board_set("hard20"))


def worth(bench: Bench, title: str, cases: Sequence[Case]) -> Iterator[Row]:
    """Total times. A board that is left unproved counts for the time that it was allowed."""

    def total(answers: Sequence[Answer]) -> list[float]:
        return [sum(answer.seconds if answer.settled else bench.cap(CAP) for answer in answers)]

    usual = longest(bench, cases, CAP, options=["--stats"])
    stats = [answer.stats for answer in usual if answer.stats]
    work: Counter[str] = Counter()
    for tactic in (tactic for it in stats for tactic in it["tactics"]):
        work[tactic["name"]] += tactic["work"]
    shares = ", ".join(f"{name} {amount / work.total():.0%}" for name, amount in work.most_common())
    notes = f"{summary(usual)}; work: {shares}; {credits(stats)}"
    yield Row(f"{len(usual)} {title}", total(usual), notes=notes)
    for name in (*sorted(work), *SWITCHES):
        without = longest(bench, cases, CAP, options=["--tuning", f"{name}=0"])
        yield Row("… the same", total(usual), f"without `{name}`", total(without), summary(without))


def credits(stats: Sequence[Json]) -> str:
    def tally(names: Iterable[str | None]) -> str:
        counts = Counter(filter(None, names)).most_common()
        return ", ".join(f"{name} {count}" for name, count in counts)

    loops, bounds = (tally(it[key] for it in stats) for key in ("loop_by", "bound_by"))
    return f"loops by {loops}; bounds by {bounds}"
