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

    @classmethod
    def _of(cls, raw: _native._Places) -> Places:
        return cls(raw["cells"], raw["posts"], raw["walls"])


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
        premises, chain = Places._of(raw["premises"]), list(map(cls._of, raw.get("chain", [])))
        return cls(raw["technique"], raw["text"], premises, raw["walls"], raw["crosses"], chain)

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
        return cls(raw["kind"], raw["text"], Places._of(raw))

    def __str__(self) -> str:
        return self.text
