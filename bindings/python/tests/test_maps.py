"""Maps: how they are made and kept, and their answers beside those of squares."""

import pickle
from itertools import count, repeat
from pathlib import Path
from typing import Any, assert_type, get_args
from xml.etree import ElementTree

import numpy as np
import pytest

import zombie_fences
from zombie_fences import (
    ArrayForm,
    Board,
    Label,
    Loop,
    Map,
    MemoryLimitError,
    ParseError,
    Post,
    Puzzle,
    Tiling,
    Why,
    random_boards,
    verify,
)

POSTS, CELLS = [(0, 0), (2, 0), (1, 2), (3, 2)], [[0, 1, 2], [1, 3, 2]]
PAIR = Map(POSTS, CELLS, [3, None], title="Größe")
RING = ["###", "#.#", "###"]


def puzzle_on(blank: Map) -> Map:
    """Every clue of a long loop."""
    (loop,) = blank.sample(length="longest", seed=1)
    rims = ([{a, b} for a, b in zip(c, [*c[1:], c[0]], strict=True)] for c in blank.cells)
    return blank.with_clues([sum(set(wall) in rim for wall in loop.walls) for rim in rims])


def test_places_are_plain_numbers() -> None:
    loop = PAIR.solve().loop
    assert loop is not None
    assert (loop.posts, loop.walls, loop.inside) == ([0, 1, 2], [(0, 1), (1, 2), (0, 2)], [0])
    assert loop == Loop(PAIR, np.array([2, 1, 0])) == Loop.from_walls(PAIR, loop.walls[::-1])
    blank = Map(POSTS, CELLS)
    assert blank.count_by_length() == {3: 2, 4: 1}
    assert blank.count_by_wall() == dict.fromkeys(blank.all_walls, 2)
    assert [it.posts for it in blank.marked([(2, 1)], [(0, 1)]).loops()] == [[1, 2, 3]]
    assert PAIR.check(inside=[1]).faults[0].places.cells == [1]
    assert PAIR.mistakes(inside=[True, False]).status == "right"
    assert_type(loop.posts, list[int])
    assert_type(PAIR.hint().board, Map)
    assert_type(PAIR.longest().why(), Why[int])
    assert_type(Board(["4"]).sample()[0].posts, list[Post])


def test_squares_give_the_same_answers_as_a_map() -> None:
    for board in random_boards(3, 4, 27, seed=1):
        marked = board.marked(crosses=[((1, 1), (1, 2))])
        map = Map.from_board(marked)
        assert (map.crosses, map.title) == ([(6, 7)], board.title)
        assert map.count_by_length() == marked.count_by_length()
        assert list(map.count_by_wall().values()) == list(marked.count_by_wall().values())
        assert map.longest().length == marked.longest().length
        assert map.solve().status == marked.solve().status


@pytest.mark.parametrize("tiling", get_args(Tiling))
def test_every_tiling_is_made_written_and_taught(tiling: Tiling) -> None:
    board = puzzle_on(Map.blank(2, 2, tiling))
    assert Map.blank(4, 3, tiling).tiling == (4, 3, tiling)
    assert Map.from_json(board.to_json()) == board
    hint = board.hint()
    assert hint.step is not None
    assert all(label.text in hint.step.text + hint.to_svg() for label in hint.step.labels)
    assert board.justify(hint.step.walls, hint.step.crosses, grade="hard").status == "follows"


def test_the_type_names_every_tiling() -> None:
    with pytest.raises(ValueError, match=f"choose from {', '.join(get_args(Tiling))}$"):
        Map.blank(3, 3, "hats")  # type: ignore[arg-type]


def test_a_map_is_played_graded_and_certified(tmp_path: Path) -> None:
    board = position = puzzle_on(Map.blank(2, 3, "hexagons"))
    labels: list[Label[int]] = []
    while (hint := position.hint()).step:
        position, labels = hint.board, [*labels, *hint.step.labels]
    assert position.check().status == "solved"
    assert Loop.from_walls(board, position.walls) == board.solve().loop
    assert labels
    assert all((label.kind == "cell") == label.text.isupper() for label in labels)
    assert board.grade() in ("easy", "medium")
    assert sorted(wall for step in board.explain() for wall in step.walls) == position.walls
    board.certify("solve").save(tmp_path, 1)
    Map.blank(2, 2, "triangles").certify().save(tmp_path, 2)
    assert len(verify(tmp_path)) == 2


def test_a_shape_may_be_text_rows_or_booleans() -> None:
    ring = Map.blank(3, 3, shape="\n".join(RING))
    booleans = np.array([[sign == "#" for sign in row] for row in RING])
    shapes: list[Any] = [RING, booleans, booleans.tolist()]
    for shape in shapes:
        assert Map.blank(3, 3, shape=shape) == ring
    assert (len(ring.cells), ring.tiling, ring.count()) == (8, None, 213)
    assert Map.from_board(Board(["123", "-4-", "---"])).cut(RING).clues[:4] == [1, 2, 3, None]
    with pytest.raises(ValueError, match="shape"):
        ring.cut(~booleans)


def test_the_readers_give_either_kind(tmp_path: Path) -> None:
    path = tmp_path / "boards.txt"
    path.write_text("3x3t2:b5f\n3x3t0:3h\n")
    hexagons, squares = zombie_fences.read(path)
    assert isinstance(squares, Board)
    assert hexagons == zombie_fences.parse("3x3t2:b5f") == Map.parse("3x3t2:b5f")
    assert list(Map.read(path)) == [hexagons, Map.from_board(squares)]
    assert hexagons.to_text("loopy") == "3x3t2:b5f\n"
    with pytest.raises(ParseError, match="read it as a Map"):
        list(Board.read(path))


def test_maps_and_their_answers_are_values() -> None:
    board = PAIR.marked([(1, 0)], [(1, 3)])
    for copy in [pickle.loads(pickle.dumps(board)), eval(repr(board)), Map.parse(board.to_text())]:
        assert (copy.title, copy.walls, copy.crosses) == ("Größe", [(0, 1)], [(1, 3)])
        assert len({copy, board, PAIR, Board(["3-"])}) == 3
    for answer in [board.longest(), board.solve(), board.hint(), board.sample()]:
        assert pickle.loads(pickle.dumps(answer)) == answer


@pytest.mark.parametrize("form", get_args(ArrayForm))
def test_loops_go_to_arrays_and_json_and_back(form: ArrayForm) -> None:
    board = Map.blank(1, 3, "triangles")
    for loop in board.loops():
        assert Loop.from_array(board, loop.to_array(form), form) == loop
        assert Loop.parse(loop.to_json(), board=board) == loop


def test_a_puzzle_goes_to_arrays_and_json_and_back() -> None:
    board = puzzle_on(Map.blank(2, 2, "octagons"))
    loop, grade = board.solve().loop, board.grade()
    assert loop is not None
    assert grade is not None
    puzzle = Puzzle(board, loop, grade, 7)
    assert Puzzle.from_json(puzzle.to_json()) == Puzzle.from_arrays(puzzle.to_arrays()) == puzzle


def test_answers_draw_themselves() -> None:
    board = Map(POSTS, CELLS, [2, None], title='<b>&"')
    answers = [board.longest(), board.solve(), board.hint(), board.heat_map(), board.walk_through()]
    pictures = [it._repr_svg_() for it in [board, *board.sample(), *answers]]
    assert len(set(pictures)) == len(pictures)
    assert all('<b>&"' in "".join(ElementTree.fromstring(it).itertext()) for it in pictures)
    assert "to_svg()" in str(board)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((POSTS, [[0, 1, 2, 3]]), ValueError, "of cell 0 crosses"),
        ((POSTS, [[0, 1, 4]]), ValueError, "cell 0 names post 4"),
        ((POSTS, [[0, -1, 2]]), ValueError, r"a post of cells\[0\]"),
        ((POSTS, [[0, 1, 2.0]]), TypeError, r"a post of cells\[0\]"),
        (([(0, 0), (1, float("nan")), (0, 1)], [[0, 1, 2]]), ValueError, "cell 0"),
        (([(0, 0), (1, 10**400)], CELLS), ValueError, r"posts\[1\] is out of range"),
        (([(0, 0), (1,)], CELLS), TypeError, r"posts\[1\] must be two numbers"),
        ((POSTS, CELLS, [4, None]), ValueError, "cell 0 has 3 sides"),
        ((POSTS, CELLS, [1]), ValueError, "as many as the cells, 2, not 1"),
        ((POSTS, CELLS, [1, 256]), ValueError, r"clues\[1\] is 256"),
        ((POSTS, [count()]), ValueError, r"cells\[0\] has over 255"),
        ((POSTS, repeat([0, 1, 2])), ValueError, "cells has over"),
        ((np.broadcast_to(0.0, (10**9, 2)), CELLS), ValueError, "posts must fit a board"),
    ],
)
def test_bad_maps_are_named(arguments: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        Map(*arguments)


def test_bad_places_and_limits_are_named() -> None:
    with pytest.raises(ValueError, match=r"the wall \(0, 3\) is off the board"):
        PAIR.marked([(0, 3)])
    with pytest.raises(TypeError, match="of a map must be an integer"):
        PAIR.marked([((0, 0), (0, 1))])
    with pytest.raises(TypeError, match=r"is \(row, column\)"):
        Board(["4"]).marked([(0, 1)])
    with pytest.raises(ValueError, match="cell 2"):
        PAIR.check(inside=[2])
    with pytest.raises(MemoryLimitError):
        Map.blank(9, 9, "hexagons").count(memory_limit=0.1)


def test_cells_may_be_a_0_or_a_1_for_each_unless_they_are_a_list_of_cells() -> None:
    boards: list[Any] = [
        Board(["3-2", "---", "-13"]),
        Map.parse("3x3t2:1355e"),
        Board(["33", "--", "--"]),
    ]
    for board in boards:
        bits = board.solve().loop.to_array("inside").astype(int)
        assert board.mistakes(inside=bits, outside=(1 - bits).tolist()).status == "right"
        assert board.mistakes(inside=1 - bits).status == "wrong"
    top = Board(["33", "--"])
    assert top.mistakes(inside=[[0, 0], [0, 1]]).status == "right"
