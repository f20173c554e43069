"""Boards in the `sized` format, and a check of loops that shares nothing with `fences`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

Post = tuple[int, int]
Cell = tuple[int, int]
Wall = tuple[Post, Post]
"""Its upper or left post comes first."""


@dataclass(frozen=True)
class Board:
    """Rows of text: a digit for a clue, `-` for a blank."""

    lines: tuple[str, ...]
    family: str = ""

    @property
    def rows(self) -> int:
        return len(self.lines)

    @property
    def cols(self) -> int:
        return len(self.lines[0])

    def clues(self) -> Iterator[tuple[Cell, int]]:
        for row, line in enumerate(self.lines):
            yield from (((row, col), int(clue)) for col, clue in enumerate(line) if clue != "-")

    def posts(self) -> Iterator[Post]:
        return ((row, col) for row in range(self.rows + 1) for col in range(self.cols + 1))

    def has_post(self, post: Post) -> bool:
        return 0 <= post[0] <= self.rows and 0 <= post[1] <= self.cols

    def has_cell(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def __str__(self) -> str:
        return f"{self.rows} {self.cols}\n" + "\n".join(self.lines) + "\n"


def read(text: str) -> list[Board]:
    """The boards in a text. A `#` line names the family of the board below it."""
    lines = (line.strip() for line in text.splitlines() if line.strip())
    boards: list[Board] = []
    family = ""
    for line in lines:
        if line.startswith("#"):
            family = line.removeprefix("#").strip()
            continue
        rows, cols = map(int, line.split())
        board = Board(tuple(next(lines, "") for _ in range(rows)), family)
        if any(len(row) != cols for row in board.lines):
            raise ValueError(f"board {len(boards) + 1} is not {rows}×{cols}")
        boards.append(board)
        family = ""
    return boards


def write(boards: Iterable[Board]) -> str:
    return "".join(f"{board}\n" for board in boards)


def walls_round(cell: Cell) -> list[Wall]:
    """Top, bottom, left, right."""
    row, col = cell
    a, b, c, d = (row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)
    return [(a, b), (c, d), (a, c), (b, d)]


def walls_along(loop: Sequence[Post]) -> list[Wall]:
    return [(min(a, b), max(a, b)) for a, b in zip(loop, [*loop[1:], loop[0]], strict=True)]


def fault(board: Board, loop: Sequence[Post]) -> str | None:
    """Why the closed walk through these posts does not solve the board, unless it does."""
    if len(loop) < 4 or len(set(loop)) != len(loop):
        return "not a simple loop"
    if not all(map(board.has_post, loop)):
        return "a post is off the board"
    walls = set(walls_along(loop))
    for a, b in walls:
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1:
            return f"no wall from {a} to {b}"
    for cell, clue in board.clues():
        if sum(wall in walls for wall in walls_round(cell)) != clue:
            return f"the clue at {cell} is not met"
    return None
