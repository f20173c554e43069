"""The benchmark's random boards."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from . import _arguments, _native
from ._board import Board

FAMILIES: Final[tuple[str, ...]] = tuple(_native.Boards.families())
"""The names of the kinds of random board."""


def random_boards(
    rows: int,
    cols: int,
    n: int | None = None,
    *,
    family: str | Iterable[str] = FAMILIES,
    seed: int | None = None,
) -> Iterator[Board]:
    """`n` boards, or boards without end, of each family in turn and with its name as their title.

    They may have any number of loops. Within a version, a seed gives the same boards everywhere,
    and they are the benchmark's for that seed.
    """
    names = [family] if isinstance(family, str) else _arguments.finite("family", family)
    if not names:
        raise ValueError("family must name at least one of FAMILIES")
    boards = _native.Boards(names, *_arguments.size(rows, cols), _arguments.seed(seed))
    return islice(map(Board._of, boards), None if n is None else _arguments.natural("n", n))
