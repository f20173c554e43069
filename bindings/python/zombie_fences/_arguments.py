"""Checks on what callers give, and its conversion to what the native module takes."""

import math
import operator
import secrets
import sys
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from numbers import Real
from typing import Protocol, SupportsIndex, TypeAlias, TypeVar

from ._native import Sheet
from ._types import Cell, Post, Wall


class Array(Protocol):
    """What NumPy can make an array of."""

    def __array__(self) -> object: ...


Clues: TypeAlias = Iterable[object] | Array
Spot: TypeAlias = Iterable[SupportsIndex]
_Item = TypeVar("_Item")

_SIDES = f"a board has 1 to {Sheet.MAX_SIDE} cells a side"
# Twice the walls of the largest board, since a list of places may name one more than once.
_MOST_PLACES = 4 * Sheet.MAX_SIDE * (Sheet.MAX_SIDE + 1)
_CELLS: dict[object, int] = {
    **dict.fromkeys([None, -1, "-", ".", ""], Sheet.BLANK),
    **{spelling: clue for clue in range(5) for spelling in (clue, str(clue))},
}


def natural(name: str, value: SupportsIndex) -> int:
    """A whole number that fits in 64 bits."""
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    number = operator.index(value)
    if not 0 <= number < 2**64:
        raise ValueError(f"{name} must be from 0 to 2**64 - 1, not {number}")
    return number


def seed(value: SupportsIndex | None) -> int:
    """A random seed is short enough to pass through a float unchanged."""
    return secrets.randbits(53) if value is None else natural("seed", value)


def size(rows: SupportsIndex, cols: SupportsIndex) -> tuple[int, int]:
    rows, cols = operator.index(rows), operator.index(cols)
    if not (1 <= rows <= Sheet.MAX_SIDE and 1 <= cols <= Sheet.MAX_SIDE):
        raise ValueError(f"{_SIDES}, not {rows}×{cols}")
    return rows, cols


def finite(
    name: str, items: Iterable[_Item], most: int = _MOST_PLACES, why: str = "no board has so many"
) -> list[_Item]:
    """The items, which are followed only so far: an iterable may have no end."""
    taken = list(islice(items, most + 1))
    if len(taken) > most:
        raise ValueError(f"{name} has over {most} items: {why}")
    return taken


def walls(name: str, values: Iterable[Iterable[Spot]]) -> list[Wall]:
    return list(map(_wall, finite(name, values)))


def shades(inside: Iterable[Spot], outside: Iterable[Spot]) -> tuple[list[Cell], list[Cell]]:
    cells = list(map(spot, finite("inside", inside))), list(map(spot, finite("outside", outside)))
    if both := set(cells[0]) & set(cells[1]):
        raise ValueError(f"{min(both)} is both inside and outside")
    return cells


def spot(value: Spot) -> Post:
    """A post or a cell."""
    try:
        row, col = value
    except (TypeError, ValueError):
        raise TypeError(f"a post or a cell is (row, column), not {value!r}") from None
    return natural("a row", row), natural("a column", col)


def _wall(value: Iterable[Spot]) -> Wall:
    try:
        start, end = value
    except (TypeError, ValueError):
        raise TypeError(f"a wall is a pair of posts, not {value!r}") from None
    return spot(start), spot(end)


def text(value: str | bytes) -> bytes:
    if not isinstance(value, str | bytes):
        raise TypeError(f"text must be str or bytes, not {type(value).__name__}")
    return value.encode() if isinstance(value, str) else value


def grid(clues: Clues) -> tuple[int, int, bytes]:
    """The rows, the columns, and a byte for each cell."""
    if isinstance(clues, str | bytes):
        raise TypeError("clues must be rows of cells; for text, use Board.parse")
    rows = [_items(f"clues[{row}]", cells) for row, cells in enumerate(_items("clues", clues))]
    shape = size(len(rows), len(rows[0]) if rows else 0)
    cells = bytearray()
    for row, values in enumerate(rows):
        if len(values) != shape[1]:
            raise ValueError(f"clues[{row}] has {len(values)} cells, and clues[0] has {shape[1]}")
        cells.extend(_cell(value, row, col) for col, value in enumerate(values))
    return *shape, bytes(cells)


def _items(name: str, value: object) -> list[object]:
    # A data frame iterates over its labels, and a masked array's `__array__` drops the mask.
    if hasattr(value, "__array__") and not hasattr(value, "tolist"):
        value = value.__array__()
    if hasattr(value, "tolist"):
        # A broadcast or mapped array can be far larger than memory.
        if math.prod(shape := getattr(value, "shape", ())) > Sheet.MAX_SIDE**2:
            raise ValueError(f"{_SIDES}, not {'×'.join(map(str, shape))}")
        value = value.tolist()
    if not isinstance(value, Iterable) or isinstance(value, Mapping | Set):
        raise TypeError(f"{name} must be a list or an array, not {type(value).__name__}")
    return value if isinstance(value, list) else finite(name, value, Sheet.MAX_SIDE, _SIDES)


def _cell(value: object, row: int, col: int) -> int:
    if isinstance(value, int | str | None | Real) and not isinstance(value, bool):
        if value in _CELLS:
            return _CELLS[value]
        if value != value:  # NaN
            return Sheet.BLANK
    # Nobody has its missing value who has not imported it.
    if value is getattr(sys.modules.get("pandas"), "NA", None):
        return Sheet.BLANK
    raise ValueError(
        f"clues[{row}][{col}] is {value!r}: a cell is a clue from 0 to 4, "
        "or None, -1, NaN or '-' for a blank"
    )
