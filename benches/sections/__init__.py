"""The sections of the benchmark. To add one, write a function that yields rows and list it here."""

from collections.abc import Callable, Iterator

from harness.bench import Bench
from harness.table import Row
from sections import (
    certificates,
    composing,
    counting,
    drawing,
    hints,
    large,
    repairing,
    scoring,
    small,
    solving,
    tactics,
    tilings,
    web,
)

SECTIONS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    section.__name__: section
    for section in (
        small.contest,
        small.small,
        small.startup,
        small.million,
        large.length,
        solving.puzzles,
        solving.verdicts,
        large.open20,
        large.shaped20,
        large.hard20,
        large.wide50,
        large.wide100,
        large.blank512,
        large.planted512,
        large.cpsat,
        large.fresh,
        tactics.tactics,
        tilings.tiled_puzzles,
        tilings.tiled_longest,
        tilings.tiled_cpsat,
        certificates.proofs,
        certificates.hard_proofs,
        counting.graphillion,
        counting.tiled_counts,
        counting.threads,
        counting.census,
        counting.drafts,
        counting.squares,
        composing.grading,
        scoring.scoring,
        composing.generating,
        composing.generating_more,
        composing.tiled_generating,
        repairing.repairing,
        repairing.typos,
        hints.hints,
        drawing.drawing,
        web.page,
    )
}
