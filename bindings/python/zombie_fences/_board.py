"""A rectangle of squares."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import product
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from . import _arguments, _native
from ._arguments import Clues, Spot
from ._questions import Questions
from ._types import Post, Wall

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

_BLANK = _native.Sheet.BLANK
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
        return cls._of(_native.Sheet.of_squares(rows, cols, bytes([_BLANK]) * rows * cols))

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
        cells, cols = [None if it == _BLANK else it for it in self._sheet.clues()], self.cols
        return [cells[start : start + cols] for start in range(0, len(cells), cols)]

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.int8]:
        """Its clues for `numpy.array`, with -1 for a blank."""
        import numpy as np

        if copy is False:
            raise ValueError("a board's clues can only be copied")
        cells = np.frombuffer(self._sheet.clues(), np.int8).reshape(self._shape)
        return np.array(cells, dtype)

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
        return self.rows, self.cols, self._sheet.clues(), self.title, *self._sheet.marks()

    def __setstate__(self, state: _State) -> None:
        self._sheet = _native.Sheet.of_squares(*state[:3]).annotated(*state[3:])

    def __repr__(self) -> str:
        rows = ["".join("-" if it is None else str(it) for it in row) for row in self.clues]
        return self._call(rows)
