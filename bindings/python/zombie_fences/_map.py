"""A board of any polygons."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from . import _arguments, _native, _polygons
from ._arguments import Array, Clues, Spot
from ._board import Board
from ._polygons import Outline
from ._questions import Questions
from ._types import Format, Tiling

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

_Wall: TypeAlias = tuple[int, int]
_Polygons: TypeAlias = tuple[list[tuple[float, float]], list[list[int]], list[int | None]]
_State: TypeAlias = tuple[_Polygons, str | None, list[_Wall], list[_Wall]]

_WHOLE = b"#"
"""The shape that cuts nothing away."""


class Map(Questions[int]):
    """Cells of any shapes: a tiling, a board cut to a shape, or polygons drawn freely.

    A post or a cell is its number, from 0, and a wall is two posts. It never changes. Maps with the
    same posts, cells, clues and marks are equal.
    """

    __slots__ = ()

    def __init__(
        self,
        posts: Iterable[Iterable[float]] | Array,
        cells: Iterable[Iterable[int]] | Array,
        clues: Clues | None = None,
        *,
        title: str | None = None,
        walls: Iterable[Iterable[Spot]] = (),
        crosses: Iterable[Iterable[Spot]] = (),
    ) -> None:
        """Each post is `(x, y)`, with y running down, and each cell lists its posts in order.

        In an array of cells, -1 fills up the shorter rows. `clues` has a number or a blank for each
        cell, as in a `Board`; without it, all are blank.
        """
        polygons = _polygons.cells(cells)
        given = [None] * len(polygons) if clues is None else _polygons.clues(clues)
        sheet = _native.Sheet.of_polygons(_polygons.posts(posts), polygons, given)
        self._sheet = sheet.annotated(title, *_arguments.marks(walls, crosses, sheet.shape()))

    @classmethod
    def blank(
        cls, rows: int, cols: int, tiling: Tiling = "squares", *, shape: Outline | None = None
    ) -> Self:
        """A tiling with no clue, perhaps `cut` to a shape. Its rows and columns count its motif."""
        whole = cls._of(_native.Sheet.of_tiling(tiling, *_arguments.size(rows, cols)))
        return whole if shape is None else whole.cut(shape)

    @classmethod
    def from_board(cls, board: Board) -> Self:
        """The same squares, title and marks. Posts and cells are numbered row by row."""
        if not isinstance(board, Board):
            raise TypeError(f"board must be a Board, not {type(board).__name__}")
        return cls._of(board._sheet.cut(_WHOLE))

    @classmethod
    def _read(cls, sheet: _native.Sheet, line: int) -> Self:
        return cls._of(sheet if sheet.is_map() else sheet.cut(_WHOLE))

    def cut(self, shape: Outline) -> Self:
        """The cells whose centres lie in a shape, which is stretched over the whole map.

        It is a picture with `#` and `.`, as text or as rows; or a boolean array. The cells that
        stay keep their order, clues and marks, and they and their posts are numbered anew.
        """
        return self._of(self._sheet.cut(_polygons.outline(shape)))

    def with_clues(self, clues: Clues) -> Self:
        """The same cells, title and marks, with these clues in place of its own."""
        sheet = self._sheet.with_clues(_polygons.clues(clues))
        return self._of(sheet.annotated(self.title, *self._sheet.marks()))

    @property
    def posts(self) -> list[tuple[float, float]]:
        """Where each post stands."""
        return self._sheet.posts()

    @property
    def cells(self) -> list[list[int]]:
        """Each cell's posts, in order round it."""
        return self._sheet.cells()

    @property
    def clues(self) -> list[int | None]:
        """Each cell's clue, or `None`."""
        return self._sheet.clues()

    @property
    def all_walls(self) -> list[_Wall]:
        """Every side of a cell, each once and in rising order. `walls` are only the marked ones."""
        return self._sheet.all_walls()

    @property
    def tiling(self) -> tuple[int, int, Tiling] | None:
        """The rows, columns and tiling from which `blank` makes these cells, if there are any."""
        return self._sheet.tiling()

    def to_text(self, format: Format = "json") -> str:
        """A file that holds it. It warns of anything that the format has no place for."""
        return self._text(format)

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.int16]:
        """Its clues for `numpy.array`, with -1 for a blank."""
        return self._clue_array("int16" if dtype is None else dtype, copy)

    def _arrays(self) -> dict[str, NDArray[Any]]:
        import numpy as np

        cells = self.cells
        sides = max(map(len, cells))
        filled = np.array([cell + [-1] * (sides - len(cell)) for cell in cells])
        return {"posts": np.array(self.posts), "cells": filled, "clues": np.array(self)}

    @classmethod
    def _of_arrays(cls, arrays: Mapping[str, Any]) -> Self:
        return cls(arrays["posts"], arrays["cells"], arrays["clues"])

    def _wall_slots(self) -> tuple[tuple[int, ...], dict[_Wall, tuple[int, ...]]]:
        walls = self.all_walls
        return (len(walls),), {wall: (index,) for index, wall in enumerate(walls)}

    def _corners(self, cells: list[int]) -> list[list[int]]:
        return list(map(self.cells.__getitem__, cells))

    def _geometry(self) -> object:
        return self.cells

    def __getstate__(self) -> _State:
        return (self.posts, self.cells, self.clues), self.title, *self._sheet.marks()

    def __setstate__(self, state: _State) -> None:
        self._sheet = _native.Sheet.of_polygons(*state[0]).annotated(*state[1:])

    def __repr__(self) -> str:
        return self._call(self.posts, self.cells, self.clues)
