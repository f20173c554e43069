"""Checks on what callers give for a map. Whether its cells fit together is for the library."""

from collections.abc import Iterable
from numbers import Real
from typing import TypeAlias

from . import _arguments
from ._native import Sheet

Outline: TypeAlias = str | bytes | Iterable[str] | Iterable[Iterable[bool]] | _arguments.Array


def posts(value: object) -> list[tuple[float, float]]:
    items = _arguments.listed("posts", value, Sheet.MAX_POSTS)
    return [_point(f"posts[{index}]", item) for index, item in enumerate(items)]


def cells(value: object) -> list[list[int]]:
    items = _arguments.listed("cells", value, Sheet.MAX_CELLS)
    return [_cell(f"cells[{index}]", item) for index, item in enumerate(items)]


def clues(value: object) -> list[int | None]:
    items = _arguments.listed("clues", value, Sheet.MAX_CELLS)
    return [_arguments.clue(item, Sheet.MAX_SIDES, index) for index, item in enumerate(items)]


def outline(value: Outline) -> bytes:
    """A shape, as the text that the library reads."""
    if isinstance(value, str | bytes):
        return _arguments.text(value)
    rows = _arguments.listed("shape", value, Sheet.MAX_SIDE)
    if rows and all(isinstance(row, str) for row in rows):
        return "\n".join(rows).encode()
    cols = len(_arguments.listed("shape[0]", rows[0], Sheet.MAX_SIDE)) if rows else 0
    picture = [bytearray(b"." * cols) for _ in rows]
    for row, col in _arguments.ones("shape", rows, _arguments.size(len(rows), cols)):
        picture[row][col] = ord("#")
    return b"\n".join(picture)


def _point(name: str, value: object) -> tuple[float, float]:
    pair = _arguments.listed(name, value, 3)
    if len(pair) != 2 or not all(isinstance(it, Real) for it in pair):
        raise TypeError(f"{name} must be two numbers (x, y), not {value!r}")
    try:
        return float(pair[0]), float(pair[1])
    except OverflowError:
        raise ValueError(f"{name} is out of range") from None


def _cell(name: str, value: object) -> list[int]:
    corners = list(_arguments.listed(name, value, Sheet.MAX_SIDES))
    while corners and isinstance(corners[-1], Real) and corners[-1] == -1:
        corners.pop()
    return [_arguments.natural(f"a post of {name}", post) for post in corners]
