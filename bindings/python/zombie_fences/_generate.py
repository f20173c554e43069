"""New puzzles."""

from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any, TypeAlias, Unpack, overload

from . import _arguments, _native
from ._board import Board
from ._loop import Loop
from ._puzzle import Puzzle
from ._questions import Questions
from ._types import Grade, K, Limits, Symmetry

Share: TypeAlias = float | tuple[float, float]


class Style(Limits, total=False):
    """The limits, and the keywords that are each a value or a range `(least, most)`."""

    score: int | tuple[int, int] | None
    density: Share | None
    fill: Share | None
    mix: Mapping[int, Share] | None
    vary: bool


class Recipe(Style, total=False):
    """Every keyword of `generate`."""

    grade: Grade | None
    symmetry: Symmetry
    mask: _arguments.Cells | None
    needs: str | Iterable[str]
    hiding: Loop[Any] | None
    seed: int | None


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
    **limits: Unpack[Style],
) -> Puzzle:
    """A puzzle with exactly one loop. Within a version, a seed gives the same one everywhere.

    Without a `grade`, it is medium if it can be. The places of its clues have the `symmetry`, or
    are exactly the cells of the `mask`, a list or a boolean array. Its explanation uses each
    technique that it `needs`, and its solution is the loop that it is `hiding`.

    Its `score`, its `density` (the share of cells with a clue), its `fill` (the share of posts on
    the loop) and each share in its `mix` of clues, such as `{0: 0.15}`, is a value or a range
    `(least, most)`, in which the seed picks an aim. With `vary`, they range as published ones do.

    Raises `ValueError` if no puzzle can be so, and `GaveUpError` if none is found.
    """
    return generate_on(
        Board.blank(rows, cols),
        grade=grade,
        symmetry=symmetry,
        mask=mask,
        needs=needs,
        hiding=hiding,
        seed=seed,
        **limits,
    )


def generate_on(board: K, **options: Unpack[Recipe]) -> Puzzle[K]:
    """As `generate`, on the cells of a `Map` or a `Board`, whose clues and marks play no part."""
    return _series(1, board, False, options)[0]


@overload
def generate_series(
    count: int, rows: int, cols: int, /, *, rising: bool = False, **options: Unpack[Recipe]
) -> list[Puzzle]: ...
@overload
def generate_series(
    count: int, board: K, /, *, rising: bool = False, **options: Unpack[Recipe]
) -> list[Puzzle[K]]: ...
def generate_series(
    count: int, /, *board: Any, rising: bool = False, **options: Unpack[Recipe]
) -> list[Puzzle[Any]]:
    """So many puzzles, of some rows and columns or on a board. Each has its own seed and limits.

    It takes the keywords of `generate`. If it is `rising`, the scores rise evenly through the range
    of `score`, or through the grade, or else from easy to hard.
    """
    if len(board) not in (1, 2):
        raise TypeError("after the count come the rows and columns, or a board")
    return _series(count, board[0] if len(board) == 1 else Board.blank(*board), rising, options)


def _series(count: int, blank: K, rising: bool, options: Recipe) -> list[Puzzle[K]]:
    if not isinstance(blank, Questions):
        raise TypeError(f"board must be a Board or a Map, not {type(blank).__name__}")
    hiding, mask = options.pop("hiding", None), options.pop("mask", None)
    needs, mix = options.pop("needs", ()), options.pop("mix", None)
    score = options.pop("score", None)
    density, fill = options.pop("density", None), options.pop("fill", None)
    if not isinstance(hiding, Loop | None):
        raise TypeError(f"hiding must be a Loop, not {type(hiding).__name__}")
    if not isinstance(mix, Mapping | None):
        raise TypeError(f"mix must map clues to shares, such as {{0: 0.15}}, not {mix!r}")
    recipe: _native._Recipe = {
        "grade": options.pop("grade", None),
        "symmetry": options.pop("symmetry", "none"),
        "mask": None if mask is None else _arguments.cells("mask", mask, blank._shape),
        "needs": [needs] if isinstance(needs, str) else _arguments.finite("needs", needs),
        "hiding": None if hiding is None else hiding._fence,
        "score": None if score is None else _scores(score),
        "density": None if density is None else _range("density", density),
        "fill": None if fill is None else _range("fill", fill),
        "mix": [(_clue(clue), _range(f"mix[{clue}]", it)) for clue, it in (mix or {}).items()],
        "vary": bool(options.pop("vary", False)),
        "rising": bool(rising),
    }
    first, count = _arguments.seed(options.pop("seed", None)), _arguments.natural("count", count)
    # Only the limits are left, and any keyword that is unknown.
    allowance = _native.Allowance(**options)  # type: ignore[misc]
    made = _native.generate(blank._sheet, recipe, first, count, allowance)
    return [
        Puzzle(board := blank._of(sheet), Loop._of(board, fence), grade, seed)
        for sheet, fence, grade, seed in made
    ]


def _range(name: str, value: object) -> tuple[float, float]:
    ends = value if isinstance(value, tuple | list) else (value, value)
    if len(ends) != 2 or not all(isinstance(end, Real) for end in ends):
        raise TypeError(f"{name} must be a number or a range (least, most), not {value!r}")
    return float(ends[0]), float(ends[1])


def _scores(value: object) -> tuple[int, int]:
    least, most = ends = _range("score", value)
    if not all(end.is_integer() and 0 <= end < 2**32 for end in ends):
        raise ValueError(f"scores are whole numbers from 100 to 499, not {value!r}")
    return int(least), int(most)


def _clue(value: int) -> int:
    clue = _arguments.natural("a clue in mix", value)
    if clue > 255:
        raise ValueError(f"no cell can have the clue {clue}")
    return clue
