"""Boards whose kind is known only once they are read."""

from collections.abc import Mapping
from typing import Any

from . import _native
from ._board import Board


def of_sheet(sheet: _native.Sheet) -> Board:
    return Board._of(sheet)


def of_arrays(arrays: Mapping[str, Any]) -> Board:
    return Board._of_arrays(arrays)
