"""A board as a value: how it is made, read, written and shown. `_board` adds the questions."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeAlias

from . import _arguments, _native
from ._arguments import Clues, Spot
from ._errors import ParseError
from ._picture import Drawable
from ._types import Format, Wall

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

_BLANK = _native.Sheet.BLANK
_State: TypeAlias = tuple[int, int, bytes, str | None, list[Wall], list[Wall]]


def _sheets(reader: _native.Sheets) -> Iterator[tuple[_native.Sheet, int]]:
    """A reader's boards with their lines, each after the warnings that came with it."""
    while True:
        found = next(reader, None)
        for warning in reader.warnings():
            warnings.warn(warning, stacklevel=3)
        if found is None:
            return
        yield found


class Sheet(Drawable):
    __slots__ = ("_sheet",)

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
        marks = _arguments.walls("walls", walls), _arguments.walls("crosses", crosses)
        self._sheet = _native.Sheet(*_arguments.grid(clues), title, *marks)

    @classmethod
    def _of(cls, sheet: _native.Sheet) -> Self:
        board = cls.__new__(cls)
        board._sheet = sheet
        return board

    @classmethod
    def blank(cls, rows: int, cols: int) -> Self:
        """A board with no clue."""
        rows, cols = _arguments.size(rows, cols)
        return cls._of(_native.Sheet(rows, cols, bytes([_BLANK]) * rows * cols, None, [], []))

    @classmethod
    def parse(
        cls, text: str | bytes, format: Format | None = None, *, blank: str | None = None
    ) -> Self:
        """The one board in a text. Its format is recognised, unless it is given.

        `blank` is one more way to write a blank cell. It warns of text that reads two ways.
        """
        sheets = _sheets(_native.Sheets(_arguments.text(text), format, blank))
        first = next(sheets, None)
        if first is None:
            raise ParseError("the text holds no board")
        for _, line in sheets:
            raise ParseError(f"a second board starts on line {line}: use Board.parse_all", line)
        return cls._of(first[0])

    @classmethod
    def parse_all(
        cls, text: str | bytes, format: Format | None = None, *, blank: str | None = None
    ) -> Iterator[Self]:
        """The boards in a text. Those before a bad one come first, and then its `ParseError`."""
        sheets = _sheets(_native.Sheets(_arguments.text(text), format, blank))
        return (cls._of(sheet) for sheet, _ in sheets)

    @classmethod
    def read(
        cls, path: str | os.PathLike[str], format: Format | None = None, *, blank: str | None = None
    ) -> Iterator[Self]:
        """The boards in a file, as `parse_all` gives them."""
        return cls.parse_all(Path(path).read_bytes(), format, blank=blank)

    @property
    def rows(self) -> int:
        """The number of rows of cells."""
        return self._sheet.size()[0]

    @property
    def cols(self) -> int:
        """The number of columns of cells."""
        return self._sheet.size()[1]

    @property
    def clues(self) -> list[list[int | None]]:
        """A copy of its rows, with `None` for a blank."""
        cells, cols = [None if it == _BLANK else it for it in self._sheet.cells()], self.cols
        return [cells[start : start + cols] for start in range(0, len(cells), cols)]

    @property
    def title(self) -> str | None:
        """The caption of its picture."""
        return self._sheet.title()

    @property
    def walls(self) -> list[Wall]:
        """The marked walls, which its loops must use."""
        return self._sheet.marks()[0]

    @property
    def crosses(self) -> list[Wall]:
        """The crossed walls, which its loops must not use."""
        return self._sheet.marks()[1]

    def marked(
        self, walls: Iterable[Iterable[Spot]] = (), crosses: Iterable[Iterable[Spot]] = ()
    ) -> Self:
        """The same board, with these marks as well as its own."""
        rows, cols, cells, title, all_walls, all_crosses = self.__getstate__()
        all_walls += _arguments.walls("walls", walls)
        all_crosses += _arguments.walls("crosses", crosses)
        return self._of(_native.Sheet(rows, cols, cells, title, all_walls, all_crosses))

    def to_text(self, format: Format = "sized") -> str:
        """A file that holds the board. It warns of anything that the format has no place for."""
        text, losses = self._sheet.write(format)
        for loss in losses:
            warnings.warn(loss, stacklevel=2)
        return text

    def to_svg(self) -> str:
        return self._svg(note=None)

    def _svg(self, note: str | None) -> str:
        return self._sheet.svg(None, note)

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.int8]:
        """Its clues for `numpy.array`, with -1 for a blank."""
        import numpy as np

        if copy is False:
            raise ValueError("a board's clues can only be copied")
        cells = np.frombuffer(self._sheet.cells(), np.int8).reshape(self._sheet.size())
        return np.array(cells, dtype)

    def __getstate__(self) -> _State:
        sheet = self._sheet
        return *sheet.size(), sheet.cells(), sheet.title(), *sheet.marks()

    def __setstate__(self, state: _State) -> None:
        self._sheet = _native.Sheet(*state)

    def _key(self) -> tuple[object, ...]:
        return self._sheet.size(), self._sheet.cells(), *map(tuple, self._sheet.marks())

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Sheet) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        rows = ["".join("-" if it is None else str(it) for it in row) for row in self.clues]
        extras = {"title": self.title, "walls": self.walls, "crosses": self.crosses}
        keywords = "".join(f", {name}={value!r}" for name, value in extras.items() if value)
        return f"{type(self).__name__}({rows!r}{keywords})"

    def __str__(self) -> str:
        return self._sheet.text_picture(None).removesuffix("\n")
