"""Books: that each keyword reaches the pages, and that bad ones are refused."""

import re
from typing import Any
from xml.etree import ElementTree

import pytest

from zombie_fences import Board, Book, Picture, generate


def lines(page: Picture) -> list[str]:
    return [
        it.text or "" for it in ElementTree.fromstring(page.to_svg()) if it.tag.endswith("text")
    ]


def test_a_whole_book() -> None:
    puzzles = [generate(5, 5, grade="hard", seed=1), generate(5, 5, grade="easy", seed=1)]
    book = Book(
        [*puzzles, Board(["--"], title="loose")],
        title="Runde",
        author="Wir",
        paper="6x9in",
        gutter="6mm",
        words={"solutions": "Lösungen", "hard-chapter": "Schwer"},
        contents=True,
        rules=True,
        chapters=True,
        bookmarks=True,
        solution_pages=True,
    )
    pages = list(map(lines, book.pages()))
    assert [page[0] if page else None for page in pages] == [
        *["Runde", None, "Contents", "How to play", "Easy", None, "Schwer", None],
        *["More puzzles", None, "Lösungen", None],
    ]
    assert pages[6][1:4] == ["2", "hard", "5 × 5 · solution on page 11"]
    assert "one of several" in " ".join(pages[10])
    pdf = book.to_pdf()
    assert re.search(rb"/MediaBox ?\[0 0 432 648\]", pdf)
    assert b"/FontFile2" in pdf
    assert b"/Outlines" in pdf


def test_captions_are_a_template_and_a_loop_is_its_own_solution() -> None:
    loop = Board(["--"]).longest().loop
    assert loop is not None
    book = Book([Board(["4"]), loop], caption="{number}: {grade}", solutions=True)
    puzzles, solutions = map(lines, book.pages())
    assert {"1: easy", "2:"} <= set(puzzles)
    assert "several" not in " ".join(solutions)


def test_a_caption_has_the_score() -> None:
    puzzle = generate(5, 5, seed=1)
    assert f"#{puzzle.score}" in lines(Book([puzzle], caption="#{score}").pages()[0])


def test_what_cannot_be_shown_is_a_warning() -> None:
    with pytest.warns(UserWarning, match="drawn as a box.*輪"):
        Book([Board(["4"])], title="輪").to_pdf()
    with pytest.warns(UserWarning, match="cut short"):
        Book([Board(["4"], title="long " * 999)]).pages()


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"paper": "6x9"}, "no paper is called"),
        ({"margin": "9cm"}, "the margins leave"),
        ({"gutter": "wide"}, "is no length"),
        ({"per_page": 0}, "per_page"),
        ({"caption": "{colour}"}, "caption: no field is called"),
        ({"words": {"answers": ""}}, "no word is called"),
        ({"fonts": [__file__]}, r"fonts\[0\]: this is no TrueType"),
    ],
)
def test_a_bad_design_is_refused(keywords: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        Book([Board(["4"])], **keywords)
