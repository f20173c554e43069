"""Loops."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Generic, get_args, overload

from . import _arguments, _native, _reading
from ._arguments import Spot
from ._picture import Drawable
from ._types import ArrayForm, B, Format, K, P

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

    from ._questions import Questions


def _form(form: str) -> str:
    if form not in get_args(ArrayForm):
        raise ValueError(f"form is one of {', '.join(get_args(ArrayForm))}, not {form!r}")
    return form


class Loop(Drawable, Generic[B]):
    """A loop that meets a board's clues. Loops with the same walls are equal."""

    __slots__ = ("_board", "_fence")

    def __init__(self, board: B, posts: Iterable[Spot]) -> None:
        """Verifies `posts`, in order and with the first not repeated, or raises `ValueError`."""
        # With some to spare, so that the verifier can name the post that comes twice.
        most = 2 * board._sheet.post_count()
        posts = _arguments.finite("posts", posts, most, "a loop visits no post twice")
        self._board = board
        self._fence = _native.Fence(
            board._sheet, [_arguments.spot(it, board._shape) for it in posts]
        )

    @staticmethod
    def _of(board: K, fence: _native.Fence) -> Loop[K]:
        loop: Loop[K] = Loop.__new__(Loop)
        loop._board, loop._fence = board, fence
        return loop

    @staticmethod
    def from_walls(board: K, walls: Iterable[Iterable[Spot]]) -> Loop[K]:
        """Verifies `walls`, in any order, or raises a `ValueError` that names their faults."""
        return Loop._of(board, _native.Fence.drawn(board._unmarked().marked(walls)._sheet))

    @overload
    @staticmethod
    def parse(text: str | bytes, format: Format | None = None) -> Loop[Any]: ...
    @overload
    @staticmethod
    def parse(text: str | bytes, format: Format | None = None, *, board: K) -> Loop[K]: ...
    @staticmethod
    def parse(text: str | bytes, format: Format | None = None, *, board: Any = None) -> Loop[Any]:
        """The loop that a text draws or lists, verified. Prose may stand round a picture.

        With a `board`, that is what it must solve, whatever clues the text has. A `ParseError`
        means that the text could not be read, and any other `ValueError` that the loop is wrong.
        """
        # Boards know loops, so loops may know them only once all is imported.
        from ._kinds import of_sheet

        found = _reading.only(text, format, None)
        drawn = of_sheet(found.sheet)
        if board is None:
            board = drawn if found.posts is not None else drawn._unmarked()
        elif board._geometry() != drawn._geometry():
            raise ValueError("the text has a board of another size or shape")
        if found.posts is None:
            return Loop.from_walls(board, drawn.walls)
        return Loop(board, found.posts)

    @staticmethod
    def from_json(text: _reading.Json) -> Loop[Any]:
        """The way back from `to_json`. It also reads the program's answers, and loaded `dict`s."""
        return Loop.parse(_reading.json_text(text), "json")

    @staticmethod
    def from_array(board: K, array: _arguments.Clues, form: ArrayForm = "posts") -> Loop[K]:
        """The way back from `to_array`, verified. With `inside`, a map's gaps count as outside."""
        if _form(form) == "posts":
            return Loop(board, _arguments.listed("array", array))
        if form == "inside":
            border: set[frozenset[Any]] = set()
            for posts in board._corners(_arguments.mask("array", array, board._shape)):
                border ^= set(map(frozenset, pairwise([*posts, posts[0]])))
            return Loop.from_walls(board, border)
        shape, slots = board._wall_slots()
        ones = set(_arguments.ones("array", array, shape))
        if stray := ones.difference(slots.values()):
            raise ValueError(f"array{list(min(stray))} is a wall off the board")
        return Loop.from_walls(board, [wall for wall, slot in slots.items() if slot in ones])

    @property
    def board(self) -> B:
        """The board that it solves."""
        return self._board

    @property
    def length(self) -> int:
        """The number of its walls, which is also the number of its posts."""
        return self._fence.length()

    @property
    def posts(self: Loop[Questions[P]]) -> list[P]:
        """Clockwise from its first post in reading order, which is not repeated.

        On a map it starts at its lowest post, and goes on to the lower of that one's neighbours.
        """
        return self._fence.posts()

    @property
    def walls(self: Loop[Questions[P]]) -> list[tuple[P, P]]:
        """In the order of its posts."""
        return self._fence.walls()

    @property
    def inside(self: Loop[Questions[P]]) -> list[P]:
        """The cells that it encloses, row by row or by their numbers."""
        return self._fence.inside(self._board._sheet)

    def to_json(self) -> str:
        """One line of JSON: its board, with its posts as `loop`."""
        return self._board._sheet.write("json", self._fence)[0].rstrip()

    def to_array(self, form: ArrayForm = "posts") -> NDArray[Any]:
        """Its `posts` in order; or booleans for the cells `inside` it, or for its `walls`.

        On squares, `walls[0, row, col]` is the wall on the right of a post and `walls[1, row, col]`
        the one below it. On a map they are in the order of `all_walls`.
        """
        import numpy as np

        if _form(form) == "posts":
            return np.array(self.posts)
        if form == "inside":
            shape, ones = self._board._shape, self.inside
        else:
            shape, slots = self._board._wall_slots()
            ones = [slots[wall] for wall in self.walls]
        array = np.zeros(shape, bool)
        for index in ones:
            array[index] = True
        return array

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """Its posts, for `numpy.array`."""
        if copy is False:
            raise ValueError("a loop's posts can only be copied")
        return self.to_array() if dtype is None else self.to_array().astype(dtype)

    def to_svg(self) -> str:
        return self._svg(note=None)

    def _svg(self, note: str | None) -> str:
        return self._board._sheet.svg(self._fence, note)

    def __len__(self) -> int:
        return self.length

    def __iter__(self: Loop[Questions[P]]) -> Iterator[P]:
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
