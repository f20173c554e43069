"""`grade` and `generate`: against the grades of others, and against Loopy's generator."""

import json
import shutil
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mean, median
from typing import Any

from harness import boards
from harness.bench import Bench
from harness.process import BenchError, run
from harness.table import Row

GRADES = ("easy", "medium", "hard", "expert")
LOOPY_GRADES = {"easy": "e", "normal": "n", "tricky": "t", "hard": "h"}


def grading(bench: Bench) -> Iterator[Row]:
    """our grades for Loopy's, and for those in the .grade files of --puzzles"""
    if loopy := find_loopy():
        ranks = []
        for name, letter in LOOPY_GRADES.items():
            params = f"10x10t0d{letter}#{bench.seed}"
            games = run([loopy, "--generate", str(bench.some(200)), params], "").output
            row, rank = graded(bench, f"Loopy's {name} 10×10", games.splitlines())
            ranks.append(rank)
            yield row
        in_order = all(mean(easier) < mean(harder) for easier, harder in pairwise(ranks))
        if not bench.quick and not (in_order and median(ranks[-1]) >= GRADES.index("hard")):
            raise BenchError("Loopy's grades are not ranked in order")
    for path in sorted(bench.puzzles.glob("*.txt")) if bench.puzzles else ():
        batch, labels = boards.read(path.read_text()), path.with_suffix(".grade")
        theirs = labels.read_text().split() if labels.exists() else ["all"] * len(batch)
        groups = defaultdict(list)
        for label, board in zip(theirs, batch, strict=True):
            groups[label].append(boards.write([board]))
        for label, texts in groups.items():
            yield graded(bench, f"`{path.stem}`, {label}", texts[: bench.some(len(texts))])[0]


def generating(bench: Bench) -> Iterator[Row]:
    """puzzles of each grade on one thread, and hard ones against Loopy"""
    loopy = find_loopy()
    for side, count in ((10, 100), (20, 20), (30, 5)):
        seeds = range(bench.seed, bench.seed + bench.some(count))
        for grade in GRADES:
            words = f"generate {side}x{side} --grade {grade} --threads 1 --seed".split()
            runs = [run([bench.fences, *words, str(seed)], "") for seed in seeds]
            text = "".join(result.output for result in runs)
            counts = run([bench.fences, "count"], text).output.split()
            grades = [
                line.split()[0] for line in run([bench.fences, "grade"], text).output.splitlines()
            ]
            if counts != ["1"] * len(seeds) or grades != [grade] * len(seeds):
                raise BenchError(f"not all of these are {grade} with one loop:\n{text}")
            name, ours = f"generate {side}×{side}, {grade}", [result.seconds for result in runs]
            notes = f"{len(seeds)} puzzles, each counted by the sweep"
            if loopy and grade == "hard" and side <= 20:
                games = ([loopy, "--generate", "1", f"{side}x{side}t0dh#{seed}"] for seed in seeds)
                start = median(run([loopy, "--version"], "").seconds for _ in range(5))
                theirs = [run(game, "").seconds - start for game in games]
                yield Row(name, ours, "Loopy's hard, less its start", theirs, notes)
            else:
                yield Row(name, ours, notes=notes)


def graded(bench: Bench, name: str, texts: Sequence[str]) -> tuple[Row, list[int]]:
    """A process for each puzzle. Also gives their grades, from 0 for easy."""
    runs = [run([bench.fences, "grade", "--json", "--threads", "1"], text) for text in texts]
    replies = [json.loads(result.output) for result in runs]
    if any(reply["status"] != "graded" for reply in replies):
        raise BenchError(f"a puzzle of {name} has no grade")
    for reply, text in zip(replies, texts, strict=True):
        check_steps(bench, reply["steps"], text)
    tally = Counter(reply["grade"] for reply in replies)
    beyond = {"nested-what-if", "search"}
    nested = sum(
        any(use["technique"] in beyond for use in reply["techniques"]) for reply in replies
    )
    notes = ", ".join(f"{tally[grade]} {grade}" for grade in GRADES) + f"; {nested} nested"
    row = Row(f"grade, {name}", [result.seconds for result in runs], notes=notes)
    return row, [GRADES.index(reply["grade"]) for reply in replies]


def check_steps(bench: Bench, steps: list[dict[str, Any]], text: str) -> None:
    """The steps must draw the loop that the search finds, and cross none of its walls."""
    posts = json.loads(run([bench.fences, "solve", "--json"], text).output)["loop"]
    loop = sorted(sorted(ends) for ends in pairwise([*posts, posts[0]]))
    walls = sorted(wall for step in steps for wall in step["walls"])
    crosses = {str(wall) for step in steps for wall in step["crosses"]}
    if walls != loop or not crosses.isdisjoint(map(str, loop)):
        raise BenchError(f"the steps do not agree with the solution of\n{text}")


def find_loopy() -> str | None:
    loopy = shutil.which("sgt-loopy") or shutil.which("/usr/games/sgt-loopy")
    if loopy is None:
        print("Loopy is left out: Debian's sgt-puzzles has sgt-loopy", file=sys.stderr)
    return loopy
