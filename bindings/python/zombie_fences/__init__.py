"""The longest Slitherlink loop, exactly and fast.

>>> Board.parse("3-2\\n---\\n-13").longest().length
12

Whatever a question returns is proved. At a limit it raises a `LimitError`.
"""

from . import _native
from ._answers import Hint, Longest, Mistakes, Repair, Solution, Verdict
from ._board import Board
from ._certificates import Certificate, verify
from ._errors import (
    GaveUpError,
    LimitError,
    MemoryLimitError,
    ParseError,
    ProofError,
    TimeLimitError,
)
from ._families import FAMILIES, random_boards
from ._generate import generate
from ._loop import Loop
from ._picture import Picture
from ._puzzle import Puzzle
from ._stats import Stats, TacticStats
from ._steps import Fault, Link, Places, Shades, Step
from ._types import ArrayForm, Cell, Format, Grade, Limits, Post, Symmetry, Wall
from ._why import Reason, Tally, Why

__version__ = _native.VERSION

__all__ = [
    "FAMILIES",
    "ArrayForm",
    "Board",
    "Cell",
    "Certificate",
    "Fault",
    "Format",
    "GaveUpError",
    "Grade",
    "Hint",
    "LimitError",
    "Limits",
    "Link",
    "Longest",
    "Loop",
    "MemoryLimitError",
    "Mistakes",
    "ParseError",
    "Picture",
    "Places",
    "Post",
    "ProofError",
    "Puzzle",
    "Reason",
    "Repair",
    "Shades",
    "Solution",
    "Stats",
    "Step",
    "Symmetry",
    "TacticStats",
    "Tally",
    "TimeLimitError",
    "Verdict",
    "Wall",
    "Why",
    "generate",
    "random_boards",
    "verify",
]
