"""The longest Slitherlink loop, exactly and fast.

>>> Board.parse("3-2\\n---\\n-13").longest().length
12

Whatever a question returns is proved. At a limit it raises a `LimitError`.
"""

from . import _native
from ._answers import Hint, Justification, Longest, Mistakes, Repair, Ruling, Solution, Verdict
from ._board import Board
from ._book import Book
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
from ._generate import generate, generate_on, generate_series
from ._kinds import parse, parse_all, read
from ._loop import Loop
from ._map import Map
from ._picture import Picture
from ._puzzle import Puzzle
from ._stats import Stats, TacticStats
from ._steps import Fault, Label, Link, Places, Shades, Step
from ._types import ArrayForm, Cell, Format, Grade, Limits, Post, Symmetry, Tiling, Wall
from ._why import Reason, Tally, Why

__version__ = _native.VERSION

__all__ = [
    "FAMILIES",
    "ArrayForm",
    "Board",
    "Book",
    "Cell",
    "Certificate",
    "Fault",
    "Format",
    "GaveUpError",
    "Grade",
    "Hint",
    "Justification",
    "Label",
    "LimitError",
    "Limits",
    "Link",
    "Longest",
    "Loop",
    "Map",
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
    "Ruling",
    "Shades",
    "Solution",
    "Stats",
    "Step",
    "Symmetry",
    "TacticStats",
    "Tally",
    "Tiling",
    "TimeLimitError",
    "Verdict",
    "Wall",
    "Why",
    "generate",
    "generate_on",
    "generate_series",
    "parse",
    "parse_all",
    "random_boards",
    "read",
    "verify",
]
