"""A board as a value: how it is made, read, written and shown. `_questions` adds the rest."""

from __future__ import annotations

import os
import warnings
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self

from . import _arguments, _native, _reading
from ._arguments import Spot
from ._picture import Drawable
from ._types import Format, P

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray


class Sheet(Drawable, Generic[P]):
    __slots__ = ("_sheet",)
    _sheet: _native.Sheet

    @classmethod
    def _of(cls, sheet: _native.Sheet) -> Self:
        board = cls.__new__(cls)
        board._sheet = sheet
        return board

    @classmethod
    @abstractmethod
    def _read(cls, sheet: _native.Sheet, line: int) -> Self:
        """Of a sheet that starts on that line of a text, and may be of the other kind."""

    @classmethod
    def parse(
        cls, text: str | bytes, format: Format | None = None, *, blank: str | None = None
    ) -> Self:
        """The one board in a text. Its format is recognised, unless it is given.

        `blank` is one more way to write a blank cell. It warns of text that reads two ways.
        """
        sheet, line, _ = _reading.only(text, format, blank)
        return cls._read(sheet, line)

    @classmethod
    def from_json(cls, text: _reading.Json) -> Self:
        """The board in a JSON object, or in the `dict` that was loaded from one."""
        return cls.parse(_reading.json_text(text), "json")

    @classmethod
    def parse_all(
        cls, text: str | bytes, format: Format | None = None, *, blank: str | None = None
    ) -> Iterator[Self]:
        """The boards in a text. Those before a bad one come first, and then its `ParseError`."""
        return (cls._read(sheet, line) for sheet, line, _ in _reading.each(text, format, blank))

    @classmethod
    def read(
        cls, path: str | os.PathLike[str], format: Format | None = None, *, blank: str | None = None
    ) -> Iterator[Self]:
        """The boards in a file, as `parse_all` gives them."""
        return cls.parse_all(Path(path).read_bytes(), format, blank=blank)

    @property
    def title(self) -> str | None:
        """The caption of its picture."""
        return self._sheet.title()

    @property
    def walls(self) -> list[tuple[P, P]]:
        """The marked walls, which its loops must use."""
        return self._sheet.marks()[0]

    @property
    def crosses(self) -> list[tuple[P, P]]:
        """The crossed walls, which its loops must not use."""
        return self._sheet.marks()[1]

    def marked(
        self, walls: Iterable[Iterable[Spot]] = (), crosses: Iterable[Iterable[Spot]] = ()
    ) -> Self:
        """The same board, with these marks as well as its own."""
        old, new = self._sheet.marks(), _arguments.marks(walls, crosses, self._shape)
        return self._of(self._sheet.annotated(self.title, old[0] + new[0], old[1] + new[1]))

    def _unmarked(self) -> Self:
        return self._of(self._sheet.annotated(self.title, [], []))

    def _text(self, format: Format) -> str:
        text, losses = self._sheet.write(format, None)
        for loss in losses:
            warnings.warn(loss, stacklevel=3)
        return text

    def to_json(self) -> str:
        """One line of JSON, with its title and marks."""
        return self._sheet.write("json", None)[0].rstrip()

    def to_svg(self) -> str:
        return self._svg(note=None)

    def _svg(self, note: str | None) -> str:
        return self._sheet.svg(None, note)

    @property
    def _shape(self) -> tuple[int, ...]:
        """That of an array with an element for each cell."""
        return self._sheet.shape()

    def _clue_array(self, dtype: DTypeLike, copy: bool | None) -> NDArray[Any]:
        import numpy as np

        if copy is False:
            raise ValueError("a board's clues can only be copied")
        clues = np.array([-1 if it is None else it for it in self._sheet.clues()])
        return clues.astype(dtype).reshape(self._shape)

    @abstractmethod
    def _wall_slots(self) -> tuple[tuple[int, ...], dict[tuple[P, P], tuple[int, ...]]]:
        """The shape of an array with an element for each wall, and each wall's index in it."""

    @abstractmethod
    def _corners(self, cells: list[P]) -> list[list[P]]:
        """The posts round each of these cells, in order."""

    @abstractmethod
    def _arrays(self) -> dict[str, NDArray[Any]]:
        """Its cells and clues, for `_of_arrays`."""

    @classmethod
    @abstractmethod
    def _of_arrays(cls, arrays: Mapping[str, Any]) -> Self: ...

    @abstractmethod
    def _geometry(self) -> object:
        """A value that boards share if they differ only in their clues and marks."""

    def __eq__(self, other: object) -> bool:
        return self._sheet == other._sheet if isinstance(other, Sheet) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._sheet)

    def _call(self, *arguments: object) -> str:
        """The call that makes it again."""
        extras = {"title": self.title, "walls": self.walls, "crosses": self.crosses}
        keywords = "".join(f", {name}={value!r}" for name, value in extras.items() if value)
        return f"{type(self).__name__}({', '.join(map(repr, arguments))}{keywords})"

    def __str__(self) -> str:
        return self._sheet.text_picture(None).removesuffix("\n")
