"""Deductions and faults, as data. Their sentences count rows and columns from 1."""

from __future__ import annotations

from dataclasses import dataclass

from . import _native
from ._types import Cell, Post, Wall


@dataclass(frozen=True)
class Places:
    """The parts of a board that a sentence is about."""

    cells: list[Cell]
    posts: list[Post]
    walls: list[Wall]


@dataclass(frozen=True)
class Step:
    """One deduction. It holds in every loop that agrees with the marks before it."""

    technique: str
    text: str
    premises: Places
    walls: list[Wall]
    """The walls that it draws."""
    crosses: list[Wall]
    """The walls that it rules out."""
    chain: list[Step]
    """For a what-if: the supposition, the steps that would follow, and the contradiction."""

    @classmethod
    def _of(cls, raw: _native._Step) -> Step:
        technique, text, premises, walls, crosses, chain = raw
        return cls(technique, text, Places(*premises), walls, crosses, list(map(cls._of, chain)))

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with the marks."""

    kind: str
    text: str
    places: Places

    @classmethod
    def _of(cls, raw: _native._Fault) -> Fault:
        kind, text, places = raw
        return cls(kind, text, Places(*places))

    def __str__(self) -> str:
        return self.text
