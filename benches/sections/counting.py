"""`count` and `sample`: blank boards against Graphillion and by size; puzzles and drafts."""

import json
import random
import sys
from collections.abc import Iterator
from statistics import median

from harness import boards, maps
from harness.answers import replies, require
from harness.bench import Bench
from harness.boards import Board
from harness.process import Command, Run, run, run_weighed
from harness.table import Row, duration
from harness.tilings import TILINGS

RIVAL_SIDE = 12
THREADS_SIDE = 16
QUICK_SIDE = 6
TILED_CELLS = 100


def graphillion(bench: Bench) -> Iterator[Row]:
    """the loops of a blank 12×12 board on one thread, against Graphillion"""
    side = QUICK_SIDE if bench.quick else RIVAL_SIDE
    rival = ["env", "OMP_NUM_THREADS=1", *bench.python("rivals.zdd", str(side))]
    theirs = [run_weighed(rival, "") for _ in bench.runs(3)]
    ours = [run_weighed(count(bench, threads=1), blank(side)) for _ in bench.runs(9)]
    counts = {result.output.split()[0] for result, _ in theirs + ours}
    require(len(counts) == 1, f"the counts differ: {counts}")
    our_mib, their_mib = (max(mib for _, mib in runs) for runs in (ours, theirs))
    yield Row(
        f"count, blank {side}×{side}",
        [result.seconds for result, _ in ours],
        "Graphillion, counting alone",
        [float(result.output.split()[1]) for result, _ in theirs],
        f"{our_mib:.1f} MiB against {their_mib:,.0f} MiB, 1/{their_mib / our_mib:.0f}",
    )


def tiled_counts(bench: Bench) -> Iterator[Row]:
    """the loops of a blank board of about 100 cells on each tiling, against Graphillion"""
    rival = ["env", "OMP_NUM_THREADS=1", *bench.python("rivals.zdd")]
    for tiling in TILINGS[: bench.some(len(TILINGS))]:
        board = nearest(bench, tiling.name, QUICK_SIDE**2 if bench.quick else TILED_CELLS)
        theirs = [run(rival, str(board)).output.split() for _ in bench.runs(3)]
        # One count can take less time than the start of a process, which the rival is not charged.
        copies = max(1, round(bench.cap(2) / float(theirs[0][1])))
        ours = [run(count(bench, threads=1), str(board) * copies) for _ in bench.runs(3)]
        counts = {loops for loops, _ in theirs}.union(*(result.output.split() for result in ours))
        require(len(counts) == 1, f"the counts differ: {counts}")
        yield Row(
            f"count, {len(board.cells)} blank cells of `{tiling.name}`",
            [result.seconds / copies for result in ours],
            "Graphillion, counting alone",
            [float(seconds) for _, seconds in theirs],
        )


def nearest(bench: Bench, tiling: str, cells: int) -> maps.Map:
    """The blank board with nearest so many cells, whose rows and columns differ by one at most."""
    sizes = ({"rows": rows, "cols": rows + more} for rows in range(2, 12) for more in (0, 1))
    text = "".join(json.dumps({"tiling": tiling, **size}) + "\n" for size in sizes)
    made = maps.read(run([bench.fences, "convert", "--to", "json"], text).output)
    return min(made, key=lambda board: abs(len(board.cells) - cells))


def threads(bench: Bench) -> Iterator[Row]:
    """the loops of a blank 16×16 board on two threads, against one, by the clock"""
    side = QUICK_SIDE if bench.quick else THREADS_SIDE
    pairs = [[run(count(bench, n), blank(side)) for n in (2, 1)] for _ in bench.runs(3)]
    require(len({result.output for pair in pairs for result in pair}) == 1, "two runs differ")
    two, one = ([pair[index].elapsed for pair in pairs] for index in (0, 1))
    yield Row(f"count, blank {side}×{side}, two threads", two, "one thread", one, "by the clock")


def squares(bench: Bench) -> Iterator[Row]:
    """the loops of blank boards from 10×10 to --largest, on all cores, by the clock"""
    for side in range(10, 11 if bench.quick else bench.largest + 1):
        command: Command = [bench.fences, "count"]
        result, mib = run_weighed(command, blank(side), timeout=4 * 3600)
        notes = f"{mib:,.0f} MiB; {result.output.strip()}"
        print(f"  {side}×{side}: {duration(result.elapsed)}, {notes}", file=sys.stderr)
        yield Row(f"count, blank {side}×{side}", [result.elapsed], notes=notes)


def census(bench: Bench) -> Iterator[Row]:
    """a blank 12×12 board by length, by wall and sampled, on one thread"""
    side = QUICK_SIDE if bench.quick else RIVAL_SIDE
    totals = set()
    for words in (
        "count --by-length",
        "count --by-wall",
        "sample -n 1000",
        "sample -n 1000 --length longest",
    ):
        command: Command = [bench.fences, *words.split(), "--json", "--threads", "1"]
        runs = [run_weighed(command, blank(side)) for _ in bench.runs(3)]
        for reply in replies(runs[0][0]):
            require(reply["status"] in ("exact", "sampled"), f"`{words}` gave no answer")
            totals.add(reply.get("count"))
        notes = f"{max(mib for _, mib in runs):.0f} MiB"
        yield Row(f"{words}, blank {side}×{side}", [r.seconds for r, _ in runs], notes=notes)
    require(len(totals - {None}) == 1, f"the counts differ: {totals}")


def drafts(bench: Bench) -> Iterator[Row]:
    """counts of the --puzzles, and of those that are 20×20 with a tenth of their clues removed"""
    if bench.puzzles is None:
        print("skipped: no folder was given as --puzzles", file=sys.stderr)
        return
    files = sorted(bench.puzzles.glob("*.txt"))
    puzzles = [board for path in files for board in boards.read(path.read_text())]
    rng = random.Random(bench.seed)
    loosened = [loosen(board, rng) for board in puzzles if board.rows == board.cols == 20]
    for name, batch in (("puzzle", puzzles), ("20×20 draft", loosened)):
        command = [*count(bench, threads=1), "--quiet", "--time-limit", str(bench.cap(30))]
        runs = [run(command, str(board)) for board in batch[: bench.some(len(batch))]]
        require(all(result.output != "0\n" for result in runs), "a puzzle has lost its loop")
        if runs:
            yield Row(f"count, a {name}", [result.seconds for result in runs], notes=tally(runs))


def tally(runs: list[Run]) -> str:
    counts = [result.output.strip() for result in runs if result.output != "unknown\n"]
    quick = sum(result.output != "unknown\n" and result.seconds < 1 for result in runs)
    return (
        f"of {len(runs):,}, {quick:,} in under 1 s and {len(counts):,} in all; "
        f"{counts.count('1'):,} count to 1; the median count has "
        f"{median(map(len, counts or [''])):.0f} digits"
    )


def loosen(board: Board, rng: random.Random) -> Board:
    """The board without a tenth of its clues."""
    cells = [cell for cell, _ in board.clues()]
    removed = set(rng.sample(cells, round(len(cells) / 10)))
    return Board(
        tuple(
            "".join("-" if (row, col) in removed else clue for col, clue in enumerate(line))
            for row, line in enumerate(board.lines)
        )
    )


def count(bench: Bench, threads: int) -> Command:
    return [bench.fences, "count", "--threads", str(threads)]


def blank(side: int) -> str:
    return str(Board(("-" * side,) * side))
