"""`solve` and `longest` on the named tilings, against CaDiCaL and CP-SAT. Needs `sgt-loopy`."""

from collections.abc import Iterator
from random import Random

from harness import maps
from harness.answers import Answer
from harness.bench import Bench
from harness.maps import Map
from harness.process import run
from harness.table import Row
from harness.tilings import TILINGS, Tiling, loopy
from sections import large
from sections.solving import against_cadical

FAMILIES = (
    (maps.planted, 0.1),
    (maps.planted, 0.3),
    (maps.planted, 0.5),
    (maps.scattered, 0.05),
    (maps.scattered, 0.1),
    (maps.scattered, 0.2),
)


def tiled_puzzles(bench: Bench) -> Iterator[Row]:
    """Loopy's hard puzzles on each tiling, against CaDiCaL"""
    for tiling in TILINGS:
        ids = loopy(tiling, tiling.side * 2 // 3, "h", bench.some(20), bench.seed).output
        batch = as_maps(bench, ids)
        name = f"solve, {len(batch)} hard puzzles of {len(batch[0].cells)} cells, `{tiling.name}`"
        yield against_cadical(bench, name, batch, rival_runs=1, text=ids)


def tiled_longest(bench: Bench) -> Iterator[Row]:
    """random boards of about 400 cells on each tiling, 1 s each"""
    for tiling in TILINGS:
        answers = longest(bench, tiling, repeats=5, cap=1)
        title = f"a board of `{tiling.name}`, 1 s allowed"
        yield Row(title, large.seconds(answers), notes=large.summary(answers))


def tiled_cpsat(bench: Bench) -> Iterator[Row]:
    """one such board of each family and tiling against CP-SAT, 10 s each"""
    answers = [answer for tiling in TILINGS for answer in longest(bench, tiling, 1, cap=10)]
    rivals = large.rival_answers(bench, answers, bench.cap(10))
    ours, theirs = large.seconds(answers), [taken for _, taken in rivals]
    notes = f"{large.summary(answers)}; CP-SAT proves {sum(it.proved for it, _ in rivals)}"
    yield Row("a board of any tiling, 10 s allowed", ours, "CP-SAT", theirs, notes)
    yield Row(f"all {len(ours)} of them", [sum(ours)], "CP-SAT", [sum(theirs)])


def longest(bench: Bench, tiling: Tiling, repeats: int, cap: float) -> list[Answer]:
    batch = random_boards(bench, tiling, repeats)
    return large.longest(bench, [(board, large.foreknown(board)) for board in batch], cap)


def random_boards(bench: Bench, tiling: Tiling, repeats: int) -> list[Map]:
    (blank,) = as_maps(bench, loopy(tiling, tiling.side, "e", 1, bench.seed).output)
    random = Random(f"{tiling.name} {bench.seed}")
    return [family(blank, density, random) for family, density in FAMILIES * repeats]


def as_maps(bench: Bench, ids: str) -> list[Map]:
    return maps.read(run([bench.fences, "convert", "--to", "json"], ids).output)
