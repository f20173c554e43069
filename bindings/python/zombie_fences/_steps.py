"""Deductions and faults, as data. Their sentences count rows and columns from 1."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Generic, Literal

from . import _native
from ._types import P


@dataclass(frozen=True)
class Places(Generic[P]):
    """The parts of a board that a sentence is about."""

    cells: list[P]
    posts: list[P]
    walls: list[tuple[P, P]]

    @classmethod
    def _of(cls, raw: _native._Places) -> Places[Any]:
        return cls(raw["cells"], raw["posts"], raw["walls"])


@dataclass(frozen=True)
class Label(Generic[P]):
    """The letters by which a sentence and its picture name a place of a map."""

    text: str
    kind: Literal["cell", "post"]
    place: P

    @classmethod
    def _of(cls, raw: _native._Label) -> Label[Any]:
        kind: Literal["cell", "post"] = "cell" if "cell" in raw else "post"
        return cls(raw["text"], kind, raw[kind])


@dataclass(frozen=True)
class Link(Generic[P]):
    """One sentence of an argument. It rests only on marks, clues and the links before it."""

    text: str
    at: Places[P]
    """The one cell, post or wall at which a picture puts its number."""
    walls: list[tuple[P, P]]
    """In a what-if, the walls that it would draw. They are not to be kept."""
    crosses: list[tuple[P, P]]
    links: list[Link[P]]
    """For a what-if within a what-if, its own links."""

    @classmethod
    def _of(cls, raw: _native._Link) -> Link[Any]:
        links = list(map(cls._of, raw.get("links", [])))
        return cls(raw["text"], Places._of(raw["at"]), raw["walls"], raw["crosses"], links)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Shades(Generic[P]):
    """The cells whose side of the loop an argument uses."""

    inside: list[P]
    outside: list[P]
    this_side: list[P]
    """Cells on one side of the loop, where the argument does not tell which."""
    that_side: list[P]
    """Cells on the other side from those."""


@dataclass(frozen=True)
class Step(Generic[P]):
    """One deduction. It holds in every loop that agrees with the marks before it."""

    technique: str
    text: str
    premises: Places[P]
    walls: list[tuple[P, P]]
    """The walls that it draws."""
    crosses: list[tuple[P, P]]
    """The walls that it rules out, with those that `given` does."""
    chain: list[Step[P]]
    """For a what-if: the supposition, the steps that would follow, and the contradiction."""
    given: list[Step[P]] = field(default_factory=list)
    """In a hint: the routine steps whose crosses the idea needs and the board lacks."""
    links: list[Link[P]] = field(default_factory=list)
    """The argument link by link. Empty if the text says it all."""
    shades: Shades[P] | None = None
    labels: list[Label[P]] = field(default_factory=list)
    """On a map: for its own words, and those of `chain`, `given` and `links`."""

    @classmethod
    def _of(cls, raw: _native._Step) -> Step[Any]:
        return cls(
            raw["technique"],
            raw["text"],
            Places._of(raw["premises"]),
            raw["walls"],
            raw["crosses"],
            chain=list(map(cls._of, raw.get("chain", []))),
            given=list(map(cls._of, raw.get("given", []))),
            links=list(map(Link._of, raw.get("links", []))),
            shades=Shades(**raw["shades"]) if "shades" in raw else None,
            labels=list(map(Label._of, raw.get("labels", []))),
        )

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Fault(Generic[P]):
    """One thing that is wrong with the marks."""

    kind: str
    text: str
    places: Places[P]
    labels: list[Label[P]] = field(default_factory=list)

    @classmethod
    def _of(cls, raw: _native._Fault) -> Fault[Any]:
        labels = list(map(Label._of, raw.get("labels", [])))
        return cls(raw["kind"], raw["text"], Places._of(raw), labels)

    def __str__(self) -> str:
        return self.text
