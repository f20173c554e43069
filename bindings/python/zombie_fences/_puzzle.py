"""Puzzles, and their way to JSON and arrays and back."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Unpack

from . import _answers, _arguments, _kinds, _reading
from ._loop import Loop
from ._picture import Drawable
from ._types import B, Grade, Limits

if TYPE_CHECKING:
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Puzzle(Drawable, Generic[B]):
    """A board with exactly one loop, from `generate`. Its picture does not give the loop away."""

    board: B = field(repr=False)
    loop: Loop[B]
    grade: Grade
    seed: int
    """The same arguments make it again from this."""

    @cached_property
    def score(self) -> int:
        """How hard it is, more finely than its grade, which is the hundreds."""
        score = self.board._unmarked().score()
        if score is None:
            raise ValueError("the board is no puzzle: it does not have exactly one loop")
        return score

    def to_svg(self) -> str:
        return self.board._svg(self.grade)

    def to_json(self) -> str:
        """One line of JSON, as `fences generate --json` prints it."""
        answer = {"status": "generated", **self._facts(), "loop": self.loop.posts}
        return json.dumps(json.loads(self.board.to_json()) | answer, separators=(",", ":"))

    @staticmethod
    def from_json(text: _reading.Json, **limits: Unpack[Limits]) -> Puzzle[Any]:
        """The way back from `to_json`. It is graded anew, which proves that it has one loop."""
        text = _reading.json_text(text)
        return Puzzle._proved(Loop.from_json(text), json.loads(text), limits)

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        """Its `clues`, its loop as `inside` and as `walls`, and its other fields."""
        import numpy as np

        loop = {form: self.loop.to_array(form) for form in ("inside", "walls")}
        facts = {name: np.array(value) for name, value in self._facts().items()}
        return self.board._arrays() | loop | facts

    @staticmethod
    def from_arrays(arrays: Mapping[str, Any], **limits: Unpack[Limits]) -> Puzzle[Any]:
        """The way back from `to_arrays`. It is graded anew, which proves that it has one loop."""
        if missing := [name for name in ("clues", "walls") if name not in arrays]:
            raise ValueError(f"a puzzle needs the array {missing[0]!r}")
        loop = Loop.from_array(_kinds.of_arrays(arrays), arrays["walls"], "walls")
        return Puzzle._proved(loop, arrays, limits)

    def _facts(self) -> dict[str, object]:
        return {"grade": self.grade, "score": self.score, "seed": self.seed}

    @staticmethod
    def _proved(loop: Loop[Any], facts: Mapping[str, Any], limits: Limits) -> Puzzle[Any]:
        if "seed" not in facts:
            raise ValueError("a puzzle needs its 'seed'; without one, read it as a Loop")
        board = loop.board._unmarked()
        grade = board.grade(**limits)
        if grade is None:
            raise ValueError("the board is no puzzle: it has more than one loop")
        return Puzzle(loop.board, loop, grade, _arguments.natural("seed", facts["seed"]))


# Where the pickles of version 0.1.0 look for it.
vars(_answers)["Puzzle"] = Puzzle
