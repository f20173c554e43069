"""The package as it is installed: its pictures, its types and its manual."""

import doctest
import tomllib
from importlib import metadata, resources
from pathlib import Path
from xml.etree import ElementTree

import zombie_fences
from zombie_fences import Board, generate

ROOT = Path(__file__).parents[3]
TITLE = '<b>&"'


def words(svg: str) -> str:
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())


def test_answers_draw_themselves_and_a_title_stays_text() -> None:
    board = Board(["3-2", "---", "-13"], title=TITLE)
    answers = [board.longest(), board.solve(), board.hint(), board.repair(), board.heat_map()]
    pictures = [it._repr_svg_() for it in [board, *board.sample(), *answers]]
    assert all(TITLE in words(picture) for picture in pictures)
    assert len(set(pictures)) == len(pictures)
    assert "no loop" in words(Board(["1"]).longest()._repr_svg_())
    assert "easy" in words(generate(4, 4, grade="easy", seed=1)._repr_svg_())


def test_a_hint_is_drawn_with_its_words() -> None:
    board = Board(["3--3-", "121--", "-2--2", "--121", "----3"])
    hint, wrong = board.hint(), board.hint(outside=[(0, 0)])
    assert str(hint.step) in words(hint._repr_svg_())
    assert str(wrong.faults[0]) in words(wrong._repr_svg_())
    told = words(board.walk_through()._repr_svg_())
    links = [link for step in board.explain() for link in step.links]
    assert links
    assert all(str(link) in told for link in links)


def test_it_is_an_abi3_wheel_with_types() -> None:
    installed = resources.files(zombie_fences)
    assert (installed / "py.typed").is_file()
    assert (installed / "_native.pyi").is_file()
    assert "cp311-abi3" in (metadata.distribution("zombie-fences").read_text("WHEEL") or "")


def test_it_has_the_version_of_the_crate() -> None:
    crate = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]
    assert zombie_fences.__version__ == metadata.version("zombie-fences") == crate["version"]


def test_the_examples_print_what_they_show() -> None:
    manual = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    for failed, attempted in [manual, doctest.testmod(zombie_fences)]:
        assert failed == 0 < attempted
