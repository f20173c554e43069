"""A rectangle of squares."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import product
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from . import _arguments, _native
from ._arguments import Clues, Spot
from ._errors import ParseError
from ._questions import Questions
from ._types import Format, Post, Wall

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

_BLANK = 255
"""In a pickle."""
_State: TypeAlias = tuple[int, int, bytes, str | None, list[Wall], list[Wall]]


class Board(Questions[Post]):
    """A grid of squares, some with a clue, and perhaps a title and a player's marks.

    It never changes. Boards with the same clues and marks are equal.
    """

    __slots__ = ()

    def __init__(
        self,
        clues: Clues,
        *,
        title: str | None = None,
        walls: Iterable[Iterable[Spot]] = (),
        crosses: Iterable[Iterable[Spot]] = (),
    ) -> None:
        """A board from its rows: lists, strings, or an array of two dimensions.

        A cell is a clue from 0 to 4, or a blank: `None`, -1, NaN, `pandas.NA`, `"-"`, `"."`, `""`
        or masked.
        """
        sheet = _native.Sheet.of_squares(*_arguments.grid(clues))
        self._sheet = sheet.annotated(title, *_arguments.marks(walls, crosses, sheet.shape()))

    @classmethod
    def blank(cls, rows: int, cols: int) -> Self:
        """A board with no clue."""
        rows, cols = _arguments.size(rows, cols)
        return cls._of(_native.Sheet.of_squares(rows, cols, [None] * rows * cols))

    @classmethod
    def _read(cls, sheet: _native.Sheet, line: int) -> Self:
        if sheet.is_map():
            advice = "read it as a Map, or with the package's own parse, parse_all or read"
            raise ParseError(f"line {line}: this is no rectangle of squares: {advice}", line)
        return cls._of(sheet)

    @property
    def rows(self) -> int:
        """The number of rows of cells."""
        return self._shape[0]

    @property
    def cols(self) -> int:
        """The number of columns of cells."""
        return self._shape[1]

    @property
    def clues(self) -> list[list[int | None]]:
        """A copy of its rows, with `None` for a blank."""
        cells, cols = self._sheet.clues(), self.cols
        return [cells[start : start + cols] for start in range(0, len(cells), cols)]

    def to_text(self, format: Format = "sized") -> str:
        """A file that holds it. It warns of anything that the format has no place for."""
        return self._text(format)

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.int8]:
        """Its clues for `numpy.array`, with -1 for a blank."""
        return self._clue_array("int8" if dtype is None else dtype, copy)

    def _arrays(self) -> dict[str, NDArray[Any]]:
        return {"clues": self.__array__()}

    @classmethod
    def _of_arrays(cls, arrays: Mapping[str, Any]) -> Self:
        return cls(arrays["clues"])

    def _wall_slots(self) -> tuple[tuple[int, ...], dict[Wall, tuple[int, ...]]]:
        rows, cols = self._shape
        slots: dict[Wall, tuple[int, ...]] = {
            ((row, col), (row + down, col + 1 - down)): (down, row, col)
            for down in (0, 1)
            for row, col in product(range(rows + 1 - down), range(cols + down))
        }
        return (2, rows + 1, cols + 1), slots

    def _corners(self, cells: list[Post]) -> list[list[Post]]:
        return [[(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)] for r, c in cells]

    def _geometry(self) -> object:
        return self._shape

    def __getstate__(self) -> _State:
        clues = bytes(_BLANK if it is None else it for it in self._sheet.clues())
        return self.rows, self.cols, clues, self.title, *self._sheet.marks()

    def __setstate__(self, state: _State) -> None:
        clues = [None if it == _BLANK else it for it in state[2]]
        self._sheet = _native.Sheet.of_squares(*state[:2], clues).annotated(*state[3:])

    def __repr__(self) -> str:
        rows = ["".join("-" if it is None else str(it) for it in row) for row in self.clues]
        return self._call(rows)
