"""Why no loop is longer, as data. The sentences count rows and columns from 1."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Generic, Literal

from . import _native
from ._steps import Places
from ._types import P


@dataclass(frozen=True)
class Reason(Generic[P]):
    """A claim about every loop that meets a few of the clues, whatever the others are."""

    kind: Literal["forced", "tangled", "pocket", "group", "conflict"]
    label: str | None
    """The letter on a group's posts in the picture."""
    missed: int
    """A loop misses at least so many of its posts, unless it is shut in them as a `pocket`."""
    text: str
    places: Places[P]
    """Its posts, and what is to blame: the cells of some clues, and the walls of some marks."""

    @classmethod
    def _of(cls, raw: _native._Reason) -> Reason[Any]:
        return cls(raw["kind"], raw["label"], raw["missed"], raw["text"], Places._of(raw))

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Tally:
    """What the reasons add up to, on a chessboard of posts whose top left one is dark."""

    colours: Literal["both", "dark", "light"]
    posts: int
    """How many posts have those colours."""
    missed: int
    """How many of them the reasons cost."""
    bound: int
    """No loop is longer."""


@dataclass(frozen=True)
class Why(Generic[P]):
    """The answer to `Longest.why`. It prints as a picture and its sentences."""

    status: Literal["complete", "partial"]
    """With `partial`, no reason for the rest was found that is small enough to draw."""
    reasons: list[Reason[P]]
    """No two share a post."""
    tally: Tally | None
    """`None` if the board has no loop."""
    text: str
    """The tally in words, and what is left unexplained."""
    _account: str = field(repr=False, compare=False)

    @classmethod
    def _of(cls, raw: _native._Why, account: str) -> Why[Any]:
        tally = None if raw["tally"] is None else Tally(**raw["tally"])
        reasons = list(map(Reason._of, raw["reasons"]))
        return cls(raw["status"], reasons, tally, raw["text"], account)

    def __str__(self) -> str:
        return self._account
