"""Checks on what callers give, and its conversion to what the native module takes."""

import math
import operator
import secrets
import sys
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from itertools import islice
from numbers import Real
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypeVar

from ._native import Sheet


class Array(Protocol):
    """What NumPy can make an array of."""

    def __array__(self) -> object: ...


Clues: TypeAlias = Iterable[object] | Array
Spot: TypeAlias = Iterable[SupportsIndex] | SupportsIndex
Cells: TypeAlias = Iterable[Spot] | Array
"""Some cells, or a boolean for each cell."""
Shape: TypeAlias = tuple[int, ...]
"""Of an array with an element for each cell: the rows and columns, or a map's number of cells."""
_Item = TypeVar("_Item")

_SIDES = f"a board has 1 to {Sheet.MAX_SIDE} cells a side"
# Twice the walls of the largest board, since a list of places may name one more than once. No map
# has more walls than that.
_MOST_PLACES = 4 * Sheet.MAX_SIDE * (Sheet.MAX_SIDE + 1)
# In an array of places, or of the cells of the largest tiling.
_MOST_ELEMENTS = 12 * Sheet.MAX_CELLS
_BLANKS = frozenset([None, -1, "-", ".", ""])
_CLUES: dict[object, int] = {
    spelling: clue for clue in range(Sheet.MAX_SIDES + 1) for spelling in (clue, str(clue))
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


def marks(
    walls: Iterable[Iterable[Spot]], crosses: Iterable[Iterable[Spot]], shape: Shape
) -> tuple[list[Any], list[Any]]:
    drawn, crossed = finite("walls", walls), finite("crosses", crosses)
    return [_wall(it, shape) for it in drawn], [_wall(it, shape) for it in crossed]


def shades(inside: Cells, outside: Cells, shape: Shape) -> tuple[list[Any], list[Any]]:
    lists = cells("inside", inside, shape), cells("outside", outside, shape)
    if both := set(lists[0]) & set(lists[1]):
        raise ValueError(f"{min(both)} is both inside and outside")
    return lists


def cells(name: str, value: Cells, shape: Shape) -> list[Any]:
    """Cells that are listed, or are true in an array or in lists of booleans, or of 0s and 1s."""
    if hasattr(value, "__array__"):
        value = listed(name, value)
    items: list[Any] = finite(name, value)
    first: Any = next(iter(items), None)
    if isinstance(first, Sequence) or getattr(first, "shape", None):
        first = next(iter(first), None)
    if _is_boolean(first) or _are_bits(items, shape):
        return mask(name, items, shape)
    return [spot(item, shape) for item in items]


def _are_bits(items: list[Any], shape: Shape) -> bool:
    """Whether they are a 0 or a 1 for each cell, and no list of different cells."""
    rows = [items] if len(shape) == 1 else items
    if len(items) != shape[0] or not all(
        isinstance(row, Collection) and len(row) == shape[-1] and all(map(_is_bit, row))
        for row in rows
    ):
        return False
    if len(shape) == 1:
        return len(set(items)) < len(items)
    return shape[1] != 2 or len(set(map(tuple, items))) < len(items)


def _is_bit(value: object) -> bool:
    return isinstance(value, Real) and value in (0, 1)


def mask(name: str, value: object, shape: Shape) -> list[Any]:
    """The cells that are true."""
    return [index if len(shape) == 2 else index[0] for index in ones(name, value, shape)]


def listed(name: str, value: object, most: int = _MOST_PLACES) -> list[Any]:
    """The items of a list or an array; of anything endless, no more than `most`."""
    return _items(name, value, most)


def ones(name: str, value: object, shape: Shape) -> list[tuple[int, ...]]:
    """The indices of the true elements in an array of that shape."""
    if not shape:
        if not (_is_boolean(value) or isinstance(value, Real)) or value not in (0, 1):
            raise ValueError(f"{name} is {value!r}, and must be true or false")
        return [()] if value else []
    items = listed(name, value)
    if len(items) != shape[0]:
        raise ValueError(f"{name} has {len(items)} items, and must have {shape[0]}")
    parts = (ones(f"{name}[{at}]", item, shape[1:]) for at, item in enumerate(items))
    return [(at, *index) for at, part in enumerate(parts) for index in part]


def _is_boolean(value: object) -> bool:
    return isinstance(value, bool) or type(value) is getattr(
        sys.modules.get("numpy"), "bool_", None
    )


def spot(value: Any, shape: Shape) -> Any:
    """A post or a cell, on a board of that shape."""
    if len(shape) == 1:
        return natural("a post or a cell of a map", value)
    try:
        row, col = value
    except (TypeError, ValueError):
        raise TypeError(f"a post or a cell is (row, column), not {value!r}") from None
    return natural("a row", row), natural("a column", col)


def _wall(value: Iterable[Spot], shape: Shape) -> tuple[Any, Any]:
    try:
        start, end = value
    except (TypeError, ValueError):
        raise TypeError(f"a wall is a pair of posts, not {value!r}") from None
    return spot(start, shape), spot(end, shape)


def text(value: str | bytes) -> bytes:
    if not isinstance(value, str | bytes):
        raise TypeError(f"text must be str or bytes, not {type(value).__name__}")
    return value.encode() if isinstance(value, str) else value


def grid(clues: Clues) -> tuple[int, int, list[int | None]]:
    """The rows, the columns, and each cell's clue."""
    if isinstance(clues, str | bytes):
        raise TypeError("clues must be rows of cells; for text, use Board.parse")
    rows = [_items(f"clues[{row}]", cells) for row, cells in enumerate(_items("clues", clues))]
    shape = size(len(rows), len(rows[0]) if rows else 0)
    cells: list[int | None] = []
    for row, values in enumerate(rows):
        if len(values) != shape[1]:
            raise ValueError(f"clues[{row}] has {len(values)} cells, and clues[0] has {shape[1]}")
        cells.extend(clue(value, 4, row, col) for col, value in enumerate(values))
    return *shape, cells


def _items(name: str, value: object, most: int | None = None) -> list[Any]:
    """The rows of an array or a list: at most so many, or as many as a board has."""
    # A data frame iterates over its labels, and a masked array's `__array__` drops the mask.
    if hasattr(value, "__array__") and not hasattr(value, "tolist"):
        value = value.__array__()
    if hasattr(value, "tolist"):
        # A broadcast or mapped array can be far larger than memory.
        most_elements = _MOST_ELEMENTS if most else Sheet.MAX_CELLS
        cause = f"{name} must fit a board" if most else _SIDES
        if math.prod(shape := getattr(value, "shape", ())) > most_elements:
            raise ValueError(f"{cause}, not {'×'.join(map(str, shape))}")
        value = value.tolist()
    if not isinstance(value, Iterable) or isinstance(value, Mapping | Set):
        raise TypeError(f"{name} must be a list or an array, not {type(value).__name__}")
    if isinstance(value, list):
        return value
    return finite(name, value, most) if most else finite(name, value, Sheet.MAX_SIDE, _SIDES)


def clue(value: object, most: int, *index: int) -> int | None:
    """The clue or blank at an index of `clues`."""
    if isinstance(value, int | str | None | Real) and not isinstance(value, bool):
        if value in _BLANKS or value != value:  # NaN
            return None
        if _CLUES.get(value, most + 1) <= most:
            return _CLUES[value]
    # Nobody has its missing value who has not imported it.
    if value is getattr(sys.modules.get("pandas"), "NA", None):
        return None
    raise ValueError(
        f"clues{''.join(f'[{at}]' for at in index)} is {value!r}: a cell is a clue from 0 to "
        f"{most}, or None, -1, NaN or '-' for a blank"
    )
