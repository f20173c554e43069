"""The answers to questions. All that they say is proved."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Unpack

from ._loop import Loop
from ._picture import Drawable
from ._stats import Stats
from ._steps import Fault, Step
from ._types import Cell, Grade, Limits
from ._why import Why

if TYPE_CHECKING:
    from ._board import Board


@dataclass(frozen=True)
class Longest(Drawable):
    """The answer to `Board.longest`."""

    board: Board = field(repr=False)
    length: int | None
    """No loop is longer. `None` if the board has no loop."""
    loop: Loop | None
    stats: Stats | None = field(default=None, repr=False, compare=False)
    """If they were asked for."""

    def why(self, **limits: Unpack[Limits]) -> Why:
        """Where posts must be missed, with the clues to blame; or some clues that conflict."""
        best = None if self.loop is None else self.loop._fence
        return Why._of(*self.board._ask(limits).why(best))

    def to_svg(self) -> str:
        if self.loop is None:
            return self.board._svg("no loop")
        return self.loop._svg(f"longest: {self.length} walls")


@dataclass(frozen=True)
class Solution(Drawable):
    """The answer to `Board.solve`."""

    board: Board = field(repr=False)
    status: Literal["unique", "multiple", "none"]
    loop: Loop | None
    other: Loop | None
    """A second loop, if there is one."""

    def to_svg(self) -> str:
        return self.board._svg("no loop") if self.loop is None else self.loop._svg(self.status)


@dataclass(frozen=True)
class Verdict:
    """The answer to `Board.check`. While it is `unfinished`, some loop has every mark."""

    status: Literal["solved", "unfinished", "wrong"]
    faults: list[Fault]


@dataclass(frozen=True)
class Mistakes:
    """The answer to `Board.mistakes`. With `none`, the board has no loop whatever is drawn."""

    status: Literal["right", "wrong", "none"]
    faults: list[Fault]
    """Without the marks and shades at their places, some loop agrees with the rest."""


@dataclass(frozen=True)
class Hint(Drawable):
    """The answer to `Board.hint`. With `multiple`, no further mark is forced."""

    board: Board = field(repr=False)
    """The board with the steps taken, to ask for the next."""
    status: Literal["hint", "solved", "wrong", "multiple", "none"]
    step: Step | None
    faults: list[Fault]
    steps: list[Step] = field(default_factory=list, repr=False)
    """`step`; and with `until="wall"`, those after it."""
    _picture: str | None = field(default=None, repr=False, compare=False)

    def to_svg(self) -> str:
        return self._picture or self.board._svg(self.status)


@dataclass(frozen=True)
class Repair(Drawable):
    """The answer to `Board.repair`."""

    board: Board = field(repr=False)
    """The board with the changes made, which has exactly one loop."""
    status: Literal["unique", "multiple", "none"]
    """The loops of the board as it was given."""
    conflict: list[Cell]
    """With `none`: no loop meets these clues, but one does if any of them is left out."""
    changes: dict[Cell, int]
    """The clues to write, each in a blank cell or over another clue."""
    loop: Loop

    def to_svg(self) -> str:
        return self.loop._svg(f"clues written: {len(self.changes)}")


@dataclass(frozen=True)
class Puzzle(Drawable):
    """A board with exactly one loop, from `generate`. Its picture does not give the loop away."""

    board: Board = field(repr=False)
    loop: Loop
    grade: Grade
    seed: int
    """The same arguments make it again from this."""

    def to_svg(self) -> str:
        return self.board._svg(self.grade)
