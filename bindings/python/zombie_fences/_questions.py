"""The questions that one can ask of a board, whatever its cells."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal, Self, Unpack

from . import _arguments, _native
from ._answers import Hint, Justification, Longest, Mistakes, Repair, Ruling, Solution, Verdict
from ._arguments import Cells, Spot
from ._certificates import Certificate
from ._errors import LimitError
from ._loop import Loop
from ._picture import Picture
from ._sheet import Sheet
from ._stats import Stats
from ._steps import Fault, Step
from ._types import Grade, Limits, P, Symmetry


class Questions(Sheet[P]):
    """A board of either kind.

    Every question but `repair` and `certify` is about the loops that use each marked wall and no
    crossed one. Each takes the keywords of `Limits`, releases the GIL, and stops on Ctrl-C.
    """

    __slots__ = ()

    def longest(self, *, stats: bool = False, **limits: Unpack[Limits]) -> Longest[Self]:
        """The longest loop. A `LimitError` has the best `loop` so far and a proved `bound`.

        With `stats`, either also tells which tactic gave the loop and the bound.
        """
        fence, bound, raw, limit = self._ask(limits).longest(stats)
        loop, told = self._loop(fence), None if raw is None else Stats._of(raw)
        if limit is not None:
            limit.loop, limit.bound, limit.stats = loop, bound, told
            raise limit
        return Longest(self, bound, loop, told)

    def solve(self, **limits: Unpack[Limits]) -> Solution[Self]:
        """A loop, and whether it is the only one. A `LimitError` has any `loop` found in time."""
        status, first, second, limit = self._ask(limits).solve()
        loop, other = self._loop(first), self._loop(second)
        if limit is not None:
            limit.loop = loop
            raise limit
        return Solution(self, status, loop, other)

    def certify(
        self, question: Literal["longest", "solve"] = "longest", **limits: Unpack[Limits]
    ) -> Certificate[Self]:
        """The answer to `longest` or `solve`, with a proof for `verify` or VeriPB to check.

        The longest loop gets half of any time limit. If that is too little, the proof is of its
        bound. A `LimitError` means that there is no proof.
        """
        native = self._ask(limits).certify(question)
        status, fence, bound = native.answer()
        return Certificate(status, self._loop(fence), bound, native)

    def loops(self, **limits: Unpack[Limits]) -> Iterator[Loop[Self]]:
        """Every loop, each once, found as they are asked for. Time counts from this call."""
        # Not a generator, which after Ctrl-C would seem to have no more loops.
        return map(partial(Loop._of, self), _native.Loops(self._sheet, _native.Allowance(**limits)))

    def count(self, **limits: Unpack[Limits]) -> int:
        """The exact number of loops."""
        return self._ask(limits).count()

    def count_by_length(self, **limits: Unpack[Limits]) -> dict[int, int]:
        """Each length that some loop has, the shortest first, with the number of its loops."""
        return dict(self._ask(limits).count_by_length())

    def count_by_wall(self, **limits: Unpack[Limits]) -> dict[tuple[P, P], int]:
        """Every wall of the board, with the number of loops that use it."""
        return dict(self._ask(limits).count_by_wall())

    def heat_map(self, **limits: Unpack[Limits]) -> Picture:
        """A picture of `count_by_wall`: the more loops use a wall, the darker and wider it is."""
        return Picture(self._ask(limits).heat_map())

    def sample(
        self,
        n: int = 1,
        *,
        length: int | Literal["longest"] | None = None,
        seed: int | None = None,
        **limits: Unpack[Limits],
    ) -> list[Loop[Self]]:
        """`n` loops, drawn independently and exactly uniformly; none if there is no such loop.

        They share one sweep, so many cost little more than one. Within a version, a seed gives the
        same loops everywhere.
        """
        if not isinstance(length, str | None):
            length = _arguments.natural("length", length)
        fences = self._ask(limits).sample(_arguments.natural("n", n), length, _arguments.seed(seed))
        return [Loop._of(self, fence) for fence in fences]

    def check(
        self, *, inside: Cells = (), outside: Cells = (), **limits: Unpack[Limits]
    ) -> Verdict[P]:
        """Whether the marks are a solution, or part of one; and if neither, their faults.

        `inside` and `outside` are the cells that the player has shaded, which are judged too.
        Either may be a boolean array.
        """
        raw = self._ask(limits).check(_arguments.shades(inside, outside, self._shape))
        return Verdict(raw["status"], list(map(Fault._of, raw["faults"])))

    def mistakes(
        self, *, inside: Cells = (), outside: Cells = (), **limits: Unpack[Limits]
    ) -> Mistakes[P]:
        """Every mark and shade that no loop has, in place of the rules that they break."""
        raw = self._ask(limits).mistakes(_arguments.shades(inside, outside, self._shape))
        return Mistakes(raw["status"], list(map(Fault._of, raw["faults"])))

    def justify(
        self,
        walls: Iterable[Iterable[Spot]] = (),
        crosses: Iterable[Iterable[Spot]] = (),
        *,
        grade: Grade,
        **limits: Unpack[Limits],
    ) -> Justification[P]:
        """Whether these further marks follow from its own, by techniques of at most that grade.

        They may build on each other, in any order. So a deduction can be told from a lucky guess.
        """
        raw = self._ask(limits).justify(*_arguments.marks(walls, crosses, self._shape), grade)
        return Justification(raw["status"], raw["grade"], [Ruling(**it) for it in raw["rulings"]])

    def hint(
        self,
        *,
        until: Literal["wall"] | None = None,
        inside: Cells = (),
        outside: Cells = (),
        **limits: Unpack[Limits],
    ) -> Hint[Self, P]:
        """The next idea that is easiest to follow; or, if marks or shades are wrong, their faults.

        With `until="wall"`, its `steps` are every idea that the next wall needs.
        """
        raw, picture = self._ask(limits).hint(
            until, _arguments.shades(inside, outside, self._shape)
        )
        steps = list(map(Step._of, raw.get("steps", [raw["step"]] if raw["step"] else [])))
        walls = [wall for step in steps for wall in step.walls]
        board = self.marked(walls, [cross for step in steps for cross in step.crosses])
        faults = list(map(Fault._of, raw["faults"]))
        return Hint(board, raw["status"], next(iter(steps), None), faults, steps, picture)

    def explain(self, **limits: Unpack[Limits]) -> list[Step[P]]:
        """Every step from the marks to the loop. With several loops, steps that hold in all."""
        return list(map(Step._of, self._ask(limits).explain()))

    def walk_through(self, **limits: Unpack[Limits]) -> Picture:
        """A picture of `explain`: each idea on the board, with its words."""
        return Picture(self._ask(limits).walk_through())

    def grade(self, **limits: Unpack[Limits]) -> Grade | None:
        """How hard it is for a person; `None` unless it has exactly one loop."""
        return self._ask(limits).grade()

    def score(self, **limits: Unpack[Limits]) -> int | None:
        """The same more finely: easy is 100 to 199, and so on to expert, 400 to 499."""
        return self._ask(limits).score()

    def repair(
        self,
        *,
        grade: Grade | None = None,
        symmetry: Symmetry = "none",
        keep: Cells = (),
        seed: int = 0,
        unneeded: bool = False,
        **limits: Unpack[Limits],
    ) -> Repair[Self, P]:
        """The fewest changes of clues that are found to leave exactly one loop.

        The result has the `grade`, the places of its clues have the `symmetry`, and the cells to
        `keep`, a list or a boolean array, stay as they are. Another `seed` may give another repair.
        With `unneeded`, it lists the clues that the result can do without.

        Raises `ValueError` if no puzzle can be so, and `GaveUpError` if none is found. A
        `LimitError` has the `status`, the `conflicts` and the best `repair` found in time.
        """
        aim: _native._Aim = {
            "grade": grade,
            "symmetry": symmetry,
            "keep": _arguments.cells("keep", keep, self._shape),
            "seed": _arguments.natural("seed", seed),
            "unneeded": unneeded,
        }
        raw, best, error = self._ask(limits).repair(aim)
        repair: Repair[Self, P] | None = None
        if best is not None:
            board = self._of(best[0].annotated(self.title, [], []))
            repair = Repair._of(raw, board, Loop._of(board, best[1]))
        if isinstance(error, LimitError):
            error.status, error.conflicts, error.repair = raw["verdict"], raw["conflicts"], repair
        if error is not None:
            raise error
        assert repair is not None
        return repair

    def _ask(self, limits: Limits) -> _native.Question:
        return _native.Question(self._sheet, _native.Allowance(**limits))

    def _loop(self, fence: _native.Fence | None) -> Loop[Self] | None:
        return None if fence is None else Loop._of(self, fence)
