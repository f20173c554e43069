"""The named tilings, and the puzzles that Simon Tatham's Loopy makes on them."""

import os
from typing import NamedTuple

from harness.process import Run, run


class Tiling(NamedTuple):
    name: str
    number: int
    """In Loopy's IDs."""
    side: int
    """The rows and columns that make about 400 cells."""


TILINGS = (
    Tiling("triangles", 1, 14),
    Tiling("hexagons", 2, 20),
    Tiling("snub-squares", 3, 12),
    Tiling("cairo", 4, 15),
    Tiling("great-hexagons", 5, 9),
    Tiling("octagons", 6, 15),
    Tiling("kites", 7, 8),
    Tiling("florets", 8, 8),
    Tiling("dodecagons", 9, 12),
    Tiling("great-dodecagons", 10, 9),
    Tiling("great-great-dodecagons", 13, 6),
    Tiling("kagome", 14, 12),
    Tiling("compass-dodecagons", 15, 9),
)


def loopy(tiling: Tiling, side: int, level: str, count: int, seed: int) -> Run:
    """Game IDs, a line each. The levels are e, n, t and h."""
    parameters = f"{side}x{side}t{tiling.number}d{level}#{seed}"
    path = f"PATH={os.environ['PATH']}:/usr/games"
    return run(["env", path, "sgt-loopy", "--generate", str(count), parameters], "")
