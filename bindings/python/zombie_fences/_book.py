"""Books of puzzles, for a printer."""

import os
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Unpack

from . import _arguments, _native
from ._loop import Loop
from ._picture import Drawable, Picture
from ._puzzle import Puzzle
from ._sheet import Sheet
from ._types import Limits

_MOST_PER_PAGE = 100
_MOST_PUZZLES = 100_000


class Book(Drawable):
    """Puzzles on pages of paper. In a notebook it draws itself as one sheet."""

    __slots__ = ("_book",)

    def __init__(
        self,
        puzzles: Iterable[Sheet[Any] | Puzzle[Any] | Loop[Any]],
        *,
        title: str | None = None,
        subtitle: str | None = None,
        author: str | None = None,
        paper: str = "a4",
        margin: str | None = None,
        gutter: str | None = None,
        per_page: int | None = None,
        caption: str | None = None,
        words: Mapping[str, str] | None = None,
        solutions: bool = False,
        title_page: bool = False,
        contents: bool = False,
        rules: bool = False,
        chapters: bool = False,
        bookmarks: bool = False,
        solution_pages: bool = False,
        mono: bool = False,
        fonts: Iterable[str | os.PathLike[str]] = (),
        **limits: Unpack[Limits],
    ) -> None:
        """The keywords are the options of `fences draw`, such as `paper="6x9in"`, `gutter="6mm"`
        and `caption="{grade}, {size}"`.

        A puzzle or a loop brings its solution. A board is solved if need be, and each is graded if
        a chapter or a caption needs that; the limits are for one board.
        """
        if per_page is not None and not 1 <= per_page <= _MOST_PER_PAGE:
            raise ValueError(f"per_page must be from 1 to {_MOST_PER_PAGE}, not {per_page}")
        if isinstance(fonts, str | os.PathLike):
            raise TypeError("fonts must be a list of paths")
        items = _arguments.finite("puzzles", puzzles, _MOST_PUZZLES, "no book has so many")
        if not items:
            raise ValueError("a book needs a puzzle")
        design: _native._Design = {
            "title": title,
            "subtitle": subtitle,
            "author": author,
            "paper": paper,
            "margin": margin,
            "gutter": gutter,
            "per_page": per_page,
            "caption": caption,
            "words": dict(words or {}),
            "solutions": solutions,
            "title_page": title_page or subtitle is not None or author is not None,
            "contents": contents,
            "rules": rules,
            "chapters": chapters,
            "bookmarks": bookmarks,
            "solution_pages": solution_pages,
            "mono": mono,
            "fonts": [Path(font).read_bytes() for font in fonts],
        }
        boards = [_board(index, item) for index, item in enumerate(items)]
        self._book = _native.Book(boards, design, _native.Allowance(**limits))

    def to_pdf(self) -> bytes:
        """The file for a printer. It warns of words that were cut short or have no font."""
        file, shortened, missing = self._book.pdf()
        _warn("too long for its place, and cut short", shortened)
        _warn("drawn as a box, for want of one of the `fonts`", missing)
        return file

    def pages(self) -> list[Picture]:
        """A picture of each page. It warns of words that were cut short."""
        pages, shortened = self._book.pages()
        _warn("too long for its place, and cut short", shortened)
        return list(map(Picture, pages))

    def to_svg(self) -> str:
        return self._book.sheet()


def _board(index: int, item: object) -> tuple[_native.Sheet, _native.Fence | None]:
    """A puzzle with no title has the one that `fences generate` gives."""
    if isinstance(item, Puzzle):
        title = item.board.title or f"{item.grade}, seed {item.seed}"
        return item.board._sheet.annotated(title, *item.board._sheet.marks()), item.loop._fence
    if isinstance(item, Loop):
        return item.board._sheet, item._fence
    if isinstance(item, Sheet):
        return item._sheet, None
    kind = type(item).__name__
    raise TypeError(f"puzzles[{index}] must be a board, a Puzzle or a Loop, not {kind}")


def _warn(what: str, texts: set[str]) -> None:
    if texts:
        warnings.warn(f"{what}: {', '.join(map(repr, sorted(texts)))}", stacklevel=3)
