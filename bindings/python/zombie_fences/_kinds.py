"""Boards whose kind is known only once they are read."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from . import _native, _reading
from ._board import Board
from ._map import Map
from ._types import Format


def parse(
    text: str | bytes, format: Format | None = None, *, blank: str | None = None
) -> Board | Map:
    """As `Board.parse`, but gives a `Map` if the board is no rectangle of squares."""
    return of_sheet(_reading.only(text, format, blank).sheet)


def parse_all(
    text: str | bytes, format: Format | None = None, *, blank: str | None = None
) -> Iterator[Board | Map]:
    """As `Board.parse_all`, for boards of either kind."""
    return (of_sheet(found.sheet) for found in _reading.each(text, format, blank))


def read(
    path: str | os.PathLike[str], format: Format | None = None, *, blank: str | None = None
) -> Iterator[Board | Map]:
    """As `Board.read`, for boards of either kind."""
    return parse_all(Path(path).read_bytes(), format, blank=blank)


def of_sheet(sheet: _native.Sheet) -> Board | Map:
    return Map._of(sheet) if sheet.is_map() else Board._of(sheet)


def of_arrays(arrays: Mapping[str, Any]) -> Board | Map:
    if ("posts" in arrays) != ("cells" in arrays):
        raise ValueError("a map needs both the arrays 'posts' and 'cells'")
    return Map._of_arrays(arrays) if "cells" in arrays else Board._of_arrays(arrays)
