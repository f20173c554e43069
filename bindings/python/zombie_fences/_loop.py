"""Loops."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from . import _arguments, _native
from ._picture import Drawable
from ._types import Cell, Post, Wall

if TYPE_CHECKING:
    from ._board import Board


class Loop(Drawable):
    """A loop that meets a board's clues. Loops with the same walls are equal."""

    __slots__ = ("_board", "_fence")

    def __init__(self, board: Board, posts: Iterable[_arguments.Spot]) -> None:
        """Verifies `posts`, in order and with the first not repeated, or raises `ValueError`."""
        # With some to spare, so that the verifier can name the post that comes twice.
        most = 2 * (board.rows + 1) * (board.cols + 1)
        posts = _arguments.finite("posts", posts, most, "a loop visits no post twice")
        self._board = board
        self._fence = _native.Fence(board._sheet, [_arguments.spot(post) for post in posts])

    @classmethod
    def _of(cls, board: Board, fence: _native.Fence) -> Loop:
        loop = cls.__new__(cls)
        loop._board, loop._fence = board, fence
        return loop

    @property
    def board(self) -> Board:
        """The board that it solves."""
        return self._board

    @property
    def length(self) -> int:
        """The number of its walls, which is also the number of its posts."""
        return self._fence.length()

    @property
    def posts(self) -> list[Post]:
        """Clockwise from its first post in reading order, which is not repeated."""
        return self._fence.posts()

    @property
    def walls(self) -> list[Wall]:
        """In the order of its posts."""
        return self._fence.walls()

    @property
    def inside(self) -> list[Cell]:
        """The cells that it encloses, row by row."""
        return self._fence.inside()

    def to_svg(self) -> str:
        return self._svg(note=None)

    def _svg(self, note: str | None) -> str:
        return self._board._sheet.svg(self._fence, note)

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Post]:
        return iter(self.posts)

    def __eq__(self, other: object) -> bool:
        return self._fence == other._fence if isinstance(other, Loop) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._fence)

    def __reduce__(self) -> tuple[object, ...]:
        return Loop, (self._board, self.posts)

    def __repr__(self) -> str:
        return f"<Loop of {self.length} walls>"

    def __str__(self) -> str:
        return self._board._sheet.text_picture(self._fence).removesuffix("\n")
