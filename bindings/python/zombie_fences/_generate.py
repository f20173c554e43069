"""New puzzles."""

from collections.abc import Iterable
from typing import Unpack

from . import _arguments, _native
from ._board import Board
from ._loop import Loop
from ._puzzle import Puzzle
from ._types import Grade, Limits, Symmetry


def generate(
    rows: int,
    cols: int,
    *,
    grade: Grade | None = None,
    symmetry: Symmetry = "none",
    mask: _arguments.Cells | None = None,
    needs: str | Iterable[str] = (),
    hiding: Loop | None = None,
    seed: int | None = None,
    **limits: Unpack[Limits],
) -> Puzzle:
    """A puzzle with exactly one loop. Within a version, a seed gives the same one everywhere.

    Without a `grade`, it is medium if it can be. The places of its clues have the `symmetry`, or
    are exactly the cells of the `mask`, a list or a boolean array. Its explanation uses each
    technique that it `needs`, and its solution is the loop that it is `hiding`.

    Raises `ValueError` if no puzzle can be so, and `GaveUpError` if none is found.
    """
    rows, cols = _arguments.size(rows, cols)
    seed = _arguments.seed(seed)
    if not isinstance(hiding, Loop | None):
        raise TypeError(f"hiding must be a Loop, not {type(hiding).__name__}")
    recipe: _native._Recipe = {
        "rows": rows,
        "cols": cols,
        "grade": grade,
        "symmetry": symmetry,
        "mask": None if mask is None else _arguments.cells("mask", mask, (rows, cols)),
        "needs": [needs] if isinstance(needs, str) else _arguments.finite("needs", needs),
        "hiding": None if hiding is None else hiding._fence,
    }
    sheet, fence, grade = _native.generate(recipe, seed, _native.Allowance(**limits))
    board = Board._of(sheet)
    return Puzzle(board, Loop._of(board, fence), grade, seed)
