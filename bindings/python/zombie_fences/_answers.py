"""The answers to questions. All that they say is proved."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, Unpack

from ._loop import Loop
from ._picture import Drawable
from ._stats import Stats
from ._steps import Fault, Step
from ._types import B, Grade, K, Limits, P
from ._why import Why

if TYPE_CHECKING:
    from . import _native
    from ._questions import Questions


@dataclass(frozen=True)
class Longest(Drawable, Generic[B]):
    """The answer to `Board.longest`."""

    board: B = field(repr=False)
    length: int | None
    """No loop is longer. `None` if the board has no loop."""
    loop: Loop[B] | None
    stats: Stats | None = field(default=None, repr=False, compare=False)
    """If they were asked for."""

    def why(self: Longest[Questions[P]], **limits: Unpack[Limits]) -> Why[P]:
        """Where posts must be missed, with the clues to blame; or some clues that conflict."""
        best = None if self.loop is None else self.loop._fence
        return Why._of(*self.board._ask(limits).why(best))

    def to_svg(self) -> str:
        if self.loop is None:
            return self.board._svg("no loop")
        return self.loop._svg(f"longest: {self.length} walls")


@dataclass(frozen=True)
class Solution(Drawable, Generic[B]):
    """The answer to `Board.solve`."""

    board: B = field(repr=False)
    status: Literal["unique", "multiple", "none"]
    loop: Loop[B] | None
    other: Loop[B] | None
    """A second loop, if there is one."""

    def to_svg(self) -> str:
        return self.board._svg("no loop") if self.loop is None else self.loop._svg(self.status)


@dataclass(frozen=True)
class Verdict(Generic[P]):
    """The answer to `Board.check`. While it is `unfinished`, some loop has every mark."""

    status: Literal["solved", "unfinished", "wrong"]
    faults: list[Fault[P]]


@dataclass(frozen=True)
class Mistakes(Generic[P]):
    """The answer to `Board.mistakes`. With `none`, the board has no loop whatever is drawn."""

    status: Literal["right", "wrong", "none"]
    faults: list[Fault[P]]
    """Without the marks and shades at their places, some loop agrees with the rest."""


@dataclass(frozen=True)
class Ruling(Generic[P]):
    """What one mark rests on."""

    wall: tuple[P, P]
    mark: Literal["wall", "cross"]
    support: Literal["follows", "leap", "guess", "wrong"]
    """A `leap` is reached only by way of marks that are not given, and a `guess` not at all."""
    grade: Grade | None
    """The easiest at which it follows, if it does."""


@dataclass(frozen=True)
class Justification(Generic[P]):
    """The answer to `Board.justify`. With `none`, no loop agrees with the position itself."""

    status: Literal["follows", "unfounded", "wrong", "none"]
    grade: Grade | None
    """That of the hardest technique that the marks take, if they all follow."""
    rulings: list[Ruling[P]]


@dataclass(frozen=True)
class Hint(Drawable, Generic[B, P]):
    """The answer to `Board.hint`. With `multiple`, no further mark is forced."""

    board: B = field(repr=False)
    """The board with the steps taken, to ask for the next."""
    status: Literal["hint", "solved", "wrong", "multiple", "none"]
    step: Step[P] | None
    faults: list[Fault[P]]
    steps: list[Step[P]] = field(default_factory=list, repr=False)
    """`step`; and with `until="wall"`, those after it."""
    _picture: str | None = field(default=None, repr=False, compare=False)

    def to_svg(self) -> str:
        return self._picture or self.board._svg(self.status)


@dataclass(frozen=True)
class Repair(Drawable, Generic[B, P]):
    """The answer to `Board.repair`."""

    board: B = field(repr=False)
    """The board with the changes made, which has exactly one loop."""
    status: Literal["unique", "multiple", "none"]
    """The loops of the board as it was given."""
    conflict: list[P]
    """With `none`: no loop meets these clues, but one does if any of them is left out."""
    changes: dict[P, int]
    """The clues to write, each in a blank cell or over another clue."""
    loop: Loop[B]
    grade: Grade | None = None
    """That of the mended board."""
    conflicts: list[list[P]] = field(default_factory=list)
    """With `none`: conflicts that share no clue, and without which the board has a loop."""
    removed: list[P] = field(default_factory=list)
    """The clues to take away: for a harder grade, or where their images are kept blank."""
    unneeded: list[P] | None = None
    """If asked for, each clue of the mended board that can go if the others stay."""
    unneeded_together: list[P] | None = None
    """Some of those that can all go at once, after which no other can."""

    @staticmethod
    def _of(raw: _native._Repair, board: K, loop: Loop[K]) -> Repair[K, Any]:
        changes = {change["cell"]: change["clue"] for change in raw["changes"]}
        status, unneeded = raw["verdict"], raw.get("unneeded")
        assert status is not None
        return Repair(
            board,
            status,
            raw["conflict"],
            {cell: clue for cell, clue in changes.items() if clue is not None},
            loop,
            raw["grade"],
            raw["conflicts"],
            [cell for cell, clue in changes.items() if clue is None],
            None if unneeded is None else unneeded["each"],
            None if unneeded is None else unneeded["together"],
        )

    def to_svg(self) -> str:
        return self.loop._svg(f"clues written: {len(self.changes)}")
