"""The names of plain values."""

from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

Cell: TypeAlias = tuple[int, int]
"""A row and a column, from `(0, 0)` at the top left."""

Post: TypeAlias = tuple[int, int]
"""A point of the grid. It has the row and column of the cell at its bottom right."""

Wall: TypeAlias = tuple[Post, Post]
"""Two neighbouring posts. In answers, the upper or left one is first."""

# `P` is how a kind of board names a post or a cell, and `B` is that kind. Left out, they stand for
# squares. Only a type checker needs to know that, and Python 3.11 has no way to say it.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from ._board import Board
    from ._questions import Questions

    P = TypeVar("P", default=Post)
    B = TypeVar("B", bound=Questions[Any], default=Board, covariant=True)
    # As `B`, where a board is an argument.
    K = TypeVar("K", bound=Questions[Any])
else:
    from typing import TypeVar

    P, B, K = TypeVar("P"), TypeVar("B"), TypeVar("K")

Format: TypeAlias = Literal[
    "icpc",
    "sized",
    "grid",
    "url",
    "pzprv3",
    "loopy",
    "json",
    "picture",
    "array",
    "duplicate",
    "penpa",
    "pencilbox",
    "janko",
    "loopy-save",
]
Tiling: TypeAlias = Literal[
    "squares",
    "triangles",
    "hexagons",
    "snub-squares",
    "cairo",
    "great-hexagons",
    "octagons",
    "kites",
    "florets",
    "dodecagons",
    "great-dodecagons",
    "great-great-dodecagons",
    "kagome",
    "compass-dodecagons",
]
ArrayForm: TypeAlias = Literal["posts", "inside", "walls"]
Grade: TypeAlias = Literal["easy", "medium", "hard", "expert"]
Symmetry: TypeAlias = Literal["none", "rotate", "quarter", "mirror", "flip", "both", "diagonal"]


class Limits(TypedDict, total=False):
    """The keywords that every question takes."""

    time_limit: float | None
    """Seconds by the clock. By default there is no limit."""

    memory_limit: float | None
    """MiB. By default, the questions in hand share half of the machine's memory."""

    threads: int | None
    """By default, the questions in hand share the machine's cores."""
