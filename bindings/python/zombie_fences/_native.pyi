from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Final, Literal, NotRequired, Self, TypeAlias, TypedDict, final

from ._errors import LimitError
from ._types import Format, Grade, Symmetry, Tiling

__all__ = [
    "VERSION",
    "Allowance",
    "Boards",
    "Book",
    "Certificate",
    "Fence",
    "Loops",
    "Question",
    "Sheet",
    "Sheets",
    "generate",
    "verify",
]

# A row and a column on squares, and a number on a map. The public classes know which.
_Place: TypeAlias = Any
_Wall: TypeAlias = tuple[_Place, _Place]
_Loops: TypeAlias = Literal["unique", "multiple", "none"]
_Shaded: TypeAlias = tuple[list[_Place], list[_Place]]

# The wire form of answers, as in the program's JSON.

class _Places(TypedDict):
    cells: list[_Place]
    posts: list[_Place]
    walls: list[_Wall]

class _Label(TypedDict):
    text: str
    cell: NotRequired[_Place]
    post: NotRequired[_Place]

class _Fault(_Places):
    kind: str
    text: str
    labels: NotRequired[list[_Label]]

class _Link(TypedDict):
    text: str
    at: _Places
    walls: list[_Wall]
    crosses: list[_Wall]
    links: NotRequired[list[_Link]]

class _Shades(TypedDict):
    inside: list[_Place]
    outside: list[_Place]
    this_side: list[_Place]
    that_side: list[_Place]

class _Step(TypedDict):
    technique: str
    text: str
    premises: _Places
    walls: list[_Wall]
    crosses: list[_Wall]
    chain: NotRequired[list[_Step]]
    given: NotRequired[list[_Step]]
    links: NotRequired[list[_Link]]
    shades: NotRequired[_Shades]
    labels: NotRequired[list[_Label]]

class _TacticStats(TypedDict):
    name: str
    work: int
    helpers_work: int
    turns: int
    loops: int
    bounds: int

class _Stats(TypedDict):
    loop_by: str | None
    bound_by: str
    threads: int
    tactics: list[_TacticStats]

class _Reason(_Places):
    kind: Literal["forced", "tangled", "pocket", "group", "conflict"]
    label: str | None
    missed: int
    text: str

class _Tally(TypedDict):
    colours: Literal["both", "dark", "light"]
    posts: int
    missed: int
    bound: int

class _Why(TypedDict):
    status: Literal["complete", "partial"]
    reasons: list[_Reason]
    tally: _Tally | None
    text: str

class _Verdict(TypedDict):
    status: Literal["solved", "unfinished", "wrong"]
    faults: list[_Fault]

class _Mistakes(TypedDict):
    status: Literal["right", "wrong", "none"]
    faults: list[_Fault]

class _Ruling(TypedDict):
    wall: _Wall
    mark: Literal["wall", "cross"]
    support: Literal["follows", "leap", "guess", "wrong"]
    grade: Grade | None

class _Justification(TypedDict):
    status: Literal["follows", "unfounded", "wrong", "none"]
    grade: Grade | None
    rulings: list[_Ruling]

class _Hint(TypedDict):
    status: Literal["hint", "solved", "wrong", "multiple", "none"]
    step: _Step | None
    steps: NotRequired[list[_Step]]
    faults: list[_Fault]

class _Change(TypedDict):
    cell: _Place
    clue: int | None

class _Unneeded(TypedDict):
    each: list[_Place]
    together: list[_Place]

class _Repair(TypedDict):
    verdict: _Loops | None
    conflict: list[_Place]
    conflicts: list[list[_Place]]
    changes: list[_Change]
    grade: Grade | None
    unneeded: NotRequired[_Unneeded]

class _Aim(TypedDict):
    grade: Grade | None
    symmetry: Symmetry
    keep: list[_Place]
    seed: int
    unneeded: bool

class _Recipe(TypedDict):
    grade: Grade | None
    symmetry: Symmetry
    mask: list[_Place] | None
    needs: list[str]
    hiding: Fence | None
    score: tuple[int, int] | None
    density: tuple[float, float] | None
    fill: tuple[float, float] | None
    mix: list[tuple[int, tuple[float, float]]]
    vary: bool
    rising: bool

VERSION: Final[str]

@final
class Allowance:
    def __new__(
        cls,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        threads: int | None = None,
    ) -> Self: ...

@final
class Sheet:
    MAX_CELLS: ClassVar[int]
    MAX_POSTS: ClassVar[int]
    MAX_SIDES: ClassVar[int]
    MAX_SIDE: ClassVar[int]
    @staticmethod
    def of_squares(rows: int, cols: int, clues: Sequence[int | None]) -> Sheet: ...
    @staticmethod
    def of_polygons(
        posts: list[tuple[float, float]], cells: list[list[int]], clues: Sequence[int | None]
    ) -> Sheet: ...
    @staticmethod
    def of_tiling(tiling: Tiling, rows: int, cols: int) -> Sheet: ...
    def is_map(self) -> bool: ...
    def cut(self, shape: bytes) -> Sheet: ...
    def with_clues(self, clues: Sequence[int | None]) -> Sheet: ...
    def posts(self) -> list[tuple[float, float]]: ...
    def cells(self) -> list[list[int]]: ...
    def all_walls(self) -> list[_Wall]: ...
    def tiling(self) -> tuple[int, int, Tiling] | None: ...
    def annotated(self, title: str | None, walls: list[_Wall], crosses: list[_Wall]) -> Sheet: ...
    def shape(self) -> tuple[int, ...]: ...
    def post_count(self) -> int: ...
    def clues(self) -> list[int | None]: ...
    def title(self) -> str | None: ...
    def marks(self) -> tuple[list[_Wall], list[_Wall]]: ...
    def write(self, format: Format, fence: Fence | None) -> tuple[str, list[str]]: ...
    def svg(self, fence: Fence | None, note: str | None) -> str: ...
    def text_picture(self, fence: Fence | None) -> str: ...

@final
class Sheets:
    def __new__(cls, text: bytes, format: Format | None, blank: str | None) -> Self: ...
    def warnings(self) -> list[str]: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[Sheet, int, list[_Place] | None]: ...

@final
class Boards:
    def __new__(cls, families: list[str], rows: int, cols: int, seed: int) -> Self: ...
    @staticmethod
    def families() -> list[str]: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> Sheet: ...

@final
class Fence:
    def __new__(cls, sheet: Sheet, posts: list[_Place]) -> Self: ...
    @staticmethod
    def drawn(sheet: Sheet) -> Fence: ...
    def length(self) -> int: ...
    def posts(self) -> list[_Place]: ...
    def walls(self) -> list[_Wall]: ...
    def inside(self, sheet: Sheet) -> list[_Place]: ...

@final
class Loops:
    def __new__(cls, sheet: Sheet, allowance: Allowance) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> Fence: ...

class _Design(TypedDict):
    title: str | None
    subtitle: str | None
    author: str | None
    paper: str
    margin: str | None
    gutter: str | None
    per_page: int | None
    caption: str | None
    words: dict[str, str]
    solutions: bool
    title_page: bool
    contents: bool
    rules: bool
    chapters: bool
    bookmarks: bool
    solution_pages: bool
    mono: bool
    fonts: list[bytes]

@final
class Book:
    def __new__(
        cls, boards: list[tuple[Sheet, Fence | None]], design: _Design, allowance: Allowance
    ) -> Self: ...
    def sheet(self) -> str: ...
    def pages(self) -> tuple[list[str], set[str]]: ...
    def pdf(self) -> tuple[bytes, set[str], set[str]]: ...

@final
class Certificate:
    def answer(self) -> tuple[Literal["optimal", "limit"] | _Loops, Fence | None, int | None]: ...
    def formula(self) -> str | None: ...
    def proof(self) -> str | None: ...
    def save(self, folder: str | PathLike[str], number: int) -> Path: ...

@final
class Question:
    def __new__(cls, sheet: Sheet, allowance: Allowance) -> Self: ...
    def longest(
        self, with_stats: bool
    ) -> tuple[Fence | None, int | None, _Stats | None, LimitError | None]: ...
    def why(self, best: Fence | None) -> tuple[_Why, str]: ...
    def solve(self) -> tuple[_Loops, Fence | None, Fence | None, LimitError | None]: ...
    def certify(self, question: str) -> Certificate: ...
    def count(self) -> int: ...
    def count_by_length(self) -> list[tuple[int, int]]: ...
    def count_by_wall(self) -> list[tuple[_Wall, int]]: ...
    def heat_map(self) -> str: ...
    def sample(self, loops: int, length: int | str | None, seed: int) -> list[Fence]: ...
    def check(self, shades: _Shaded) -> _Verdict: ...
    def mistakes(self, shades: _Shaded) -> _Mistakes: ...
    def justify(self, walls: list[_Wall], crosses: list[_Wall], grade: Grade) -> _Justification: ...
    def hint(self, until: str | None, shades: _Shaded) -> tuple[_Hint, str | None]: ...
    def walk_through(self) -> str: ...
    def explain(self) -> list[_Step]: ...
    def score(self) -> int | None: ...
    def grade(self) -> Grade | None: ...
    def repair(self, aim: _Aim) -> tuple[_Repair, tuple[Sheet, Fence] | None, Exception | None]: ...

def verify(path: str | PathLike[str]) -> list[tuple[Path, str]]: ...
def generate(
    blank: Sheet, recipe: _Recipe, seed: int, count: int, allowance: Allowance
) -> list[tuple[Sheet, Fence, Grade, int]]: ...
