"""`repair`: how long it takes, and how few changes it makes. No other program does the job."""

import json
import random
from collections.abc import Iterator, Sequence

from harness import boards
from harness.bench import BOARDS, Bench
from harness.boards import Board
from harness.process import BenchError, run
from harness.table import Row

GRADES = ("easy", "medium", "hard", "expert")


def repairing(bench: Bench) -> Iterator[Row]:
    """the drafts of boards/drafts, with several seeds"""
    for name, options in (
        ("draft10", ""),
        ("draft10", "--grade medium --symmetry"),
        ("draft20", ""),
        ("draft32", ""),
        ("typo100", ""),
    ):
        [draft] = boards.read((BOARDS / "drafts" / f"{name}.txt").read_text())
        results = [repair(bench, draft, f"{options} --seed {seed}") for seed in bench.runs(5)]
        seconds, changes = zip(*results, strict=True)
        title = f"repair `{name}` {options}".strip()
        yield Row(title, seconds, notes=f"changes by seed: {', '.join(map(str, changes))}")


def typos(bench: Bench) -> Iterator[Row]:
    """puzzles of every grade in which 1 to 3 clues were changed"""
    rng = random.Random(bench.seed)
    for side, each in ((10, 25), (20, 10)):
        words = f"generate {side}x{side} -n {bench.some(each)} --seed {bench.seed} --grade".split()
        puzzles = boards.read("".join(run([bench.fences, *words, it], "").output for it in GRADES))
        for count in (1, 2, 3):
            results = [repair(bench, spoil(puzzle, count, rng), "") for puzzle in puzzles]
            seconds, changes = zip(*results, strict=True)
            local = sum(made <= count for made in changes)
            notes = f"{local} of {len(puzzles)} with no more changes; at most {max(changes)}"
            yield Row(f"repair {side}×{side}, {count} spoiled", seconds, notes=notes)


def spoil(puzzle: Board, count: int, rng: random.Random) -> Board:
    victims = rng.sample(list(puzzle.clues()), count)
    others = [(cell, rng.choice([it for it in range(4) if it != clue])) for cell, clue in victims]
    return changed(puzzle, others)


def changed(board: Board, changes: Sequence[tuple[Sequence[int], int | None]]) -> Board:
    rows = [list(line) for line in board.lines]
    for (row, col), clue in changes:
        rows[row][col] = "-" if clue is None else str(clue)
    return Board(tuple(map("".join, rows)))


def repair(bench: Bench, draft: Board, options: str) -> tuple[float, int]:
    """The seconds and the number of changes, which must leave one loop of the grade claimed."""
    words = f"repair --json --threads 1 {options}".split()
    result = run([bench.fences, *words], str(draft), timeout=60)
    reply = json.loads(result.output)
    mended = changed(draft, [(change["cell"], change["clue"]) for change in reply["changes"]])
    if run([bench.fences, "grade"], str(mended)).output.split()[0] != reply["grade"]:
        raise BenchError(f"the repair of this draft is not as it says:\n{draft}")
    return result.seconds, len(reply["changes"])
