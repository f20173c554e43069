"""`grade` and `generate`: against the grades of others, and against Loopy's generator."""

import json
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import mean, median
from typing import Any

from harness import boards, tilings
from harness.bench import Bench
from harness.process import BenchError, run
from harness.table import Row

GRADES = ("easy", "medium", "hard", "expert")
LOOPY_GRADES = {"easy": "e", "normal": "n", "tricky": "t", "hard": "h"}
HEART = (
    "............... ..####...####.. .######.######. ############### ############### "
    "############### ############### .#############. ..###########.. ...#########... "
    "....#######.... .....#####..... ......###...... .......#....... "
)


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
            ours, text = generated(bench, f"{side}x{side}", grade, seeds)
            if run([bench.fences, "count"], text).output.split() != ["1"] * len(seeds):
                raise BenchError(f"not all of these have one loop:\n{text}")
            name = f"generate {side}×{side}, {grade}"
            notes = f"{len(seeds)} puzzles, each counted by the sweep"
            if loopy and grade == "hard" and side <= 20:
                games = ([loopy, "--generate", "1", f"{side}x{side}t0dh#{seed}"] for seed in seeds)
                start = start_of(loopy)
                theirs = [run(game, "").seconds - start for game in games]
                yield Row(name, ours, "Loopy's hard, less its start", theirs, notes)
            else:
                yield Row(name, ours, notes=notes)


def generating_more(bench: Bench) -> Iterator[Row]:
    """large boards, a mask with wide gaps, and the ends of the published styles"""
    seeds = range(bench.seed, bench.seed + bench.some(5))
    with tempfile.TemporaryDirectory() as folder:
        mask = Path(folder, "heart.txt")
        mask.write_text(HEART.replace(" ", "\n"))
        yield Row("generate, a heart of clues", generated(bench, f"--mask {mask}", None, seeds)[0])
    for options, grade in (
        ("64x64", "hard"),
        ("100x100", "hard"),
        ("10x10 --density 0.35 --symmetry rotate", "medium"),
        ("10x10 --density 0.35 --fill 0.72 --mix 0=0.18", "medium"),
        ("10x10 --density 0.51 --fill 0.96 --mix 0=0.02", "medium"),
        ("10x10 --score 320-380 --vary", "hard"),
    ):
        yield Row(f"generate `{options}`, {grade}", generated(bench, options, grade, seeds)[0])


def tiled_generating(bench: Bench) -> Iterator[Row]:
    """a hard 10×10 on every tiling, against Loopy"""
    loopy, side = find_loopy(), 5 if bench.quick else 10
    seeds, start = range(bench.seed, bench.seed + 3), start_of(loopy) if loopy else 0
    for tiling in tilings.TILINGS:
        name = f"generate {side}×{side} {tiling.name}, hard"
        ours, _ = generated(bench, f"{side}x{side} --tiling {tiling.name}", "hard", seeds)
        games = (tilings.loopy(tiling, side, "h", 1, seed) for seed in seeds if loopy)
        theirs = [game.seconds - start for game in games]
        yield Row(name, ours, "Loopy's hard, less its start" if loopy else "", theirs)


def generated(
    bench: Bench, options: str, grade: str | None, seeds: range
) -> tuple[list[float], str]:
    """The time of a process for each puzzle, and their text. Each has one loop and the grade."""
    words = f"generate {options} --threads 1 {f'--grade {grade}' if grade else ''} --seed".split()
    runs = [run([bench.fences, *words, str(seed)], "") for seed in seeds]
    text = "".join(result.output for result in runs)
    grades = [line.split()[0] for line in run([bench.fences, "grade"], text).output.splitlines()]
    if len(grades) != len(seeds) or not set(grades) <= set([grade] if grade else GRADES):
        raise BenchError(f"not all of these are {grade or 'puzzles'} with one loop:\n{text}")
    return [result.seconds for result in runs], text


def start_of(loopy: str) -> float:
    return median(run([loopy, "--version"], "").seconds for _ in range(5))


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
