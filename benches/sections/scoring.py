"""How well the score ranks the grades of others, on puzzles that it was not fitted to."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, product
from statistics import correlation, mean, median

from harness import boards
from harness.bench import Bench
from harness.process import BenchError, run
from harness.table import Row
from sections.composing import GRADES, LOOPY_GRADES, find_loopy

Graded = dict[str, list[tuple[str, int]]]
"""For each grade, easiest first, the size and the score of each puzzle."""


def scoring(bench: Bench) -> Iterator[Row]:
    """our scores for Loopy's grades, and for those in the .grade files of --puzzles"""
    if loopy := find_loopy():
        games = [
            (name, f"{side}×{side}", game)
            for name, letter in LOOPY_GRADES.items()
            for side, count in ((7, 100), (10, 200), (15, 20))
            # The weights were chosen on the seed `fit`, which no number is.
            for parameters in [f"{side}x{side}t0d{letter}#{bench.seed}"]
            for game in run(
                [loopy, "--generate", str(bench.some(count)), parameters], ""
            ).output.splitlines(keepends=True)
        ]
        yield ranked(bench, "Loopy", games)
    for labels in sorted(bench.puzzles.glob("*.grade")) if bench.puzzles else ():
        batch = boards.read(labels.with_suffix(".txt").read_text())
        puzzles = [
            (label, f"{board.rows}×{board.cols}", boards.write([board]))
            for label, board in zip(labels.read_text().split(), batch, strict=True)
        ]
        if unknown := {label for label, _, _ in puzzles} - set(GRADES):
            raise BenchError(f"{labels} has grades with no known order: {sorted(unknown)}")
        puzzles.sort(key=lambda puzzle: GRADES.index(puzzle[0]))
        yield ranked(bench, f"`{labels.stem}`", puzzles)


def ranked(bench: Bench, name: str, puzzles: Sequence[tuple[str, str, str]]) -> Row:
    """Each puzzle is its grade, its size and its text. The easiest grade comes first."""
    text = "".join(text for _, _, text in puzzles)
    result = run([bench.fences, "grade", "--score", "--threads", "1"], text)
    graded: Graded = defaultdict(list)
    for (grade, size, _), score in zip(puzzles, result.output.split(), strict=True):
        graded[grade].append((size, int(score)))
    ranks = [rank for rank, group in enumerate(graded.values()) for _ in group]
    scores = [score for group in graded.values() for _, score in group]
    spearman = correlation(midranks(ranks), midranks(scores))
    middles = {grade: median(it for _, it in group) for grade, group in graded.items()}
    if not bench.quick and any(low >= high for low, high in pairwise(middles.values())):
        raise BenchError(f"the scores do not follow the grades of {name}: {middles}")
    medians = (f"{grade} {middle:.0f}" for grade, middle in middles.items())
    pairs = (in_order(graded, *pair) for pair in combinations(graded, 2))
    notes = f"Spearman {spearman:.2f}; medians {', '.join(medians)}; in order: {'; '.join(pairs)}"
    return Row(f"score, all {len(puzzles)} of {name}", [result.seconds], notes=notes)


def midranks(values: Sequence[int]) -> list[float]:
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, it) + bisect_right(ordered, it)) / 2 for it in values]


def in_order(graded: Graded, easier: str, harder: str) -> str:
    """The share of pairs in which the harder puzzle scores more, with a tie as a half."""
    pairs = [
        (size == other, ((low < high) + (low <= high)) / 2)
        for (size, low), (other, high) in product(graded[easier], graded[harder])
    ]
    alike = mean([value for is_alike, value in pairs if is_alike] or [float("nan")])
    return f"{easier} < {harder} {mean(it for _, it in pairs):.1%} ({alike:.1%} of one size)"
