"""Loops and puzzles to JSON and arrays and back; masks; random boards."""

import io
import json
import pickle
import runpy
import subprocess
import sys
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, get_args

import numpy as np
import pandas as pd
import pytest

from zombie_fences import (
    FAMILIES,
    ArrayForm,
    Board,
    Loop,
    ParseError,
    Puzzle,
    generate,
    random_boards,
)

BOARD = Board(["3-2", "---", "-13"], title="Größe")
(LOOP,) = BOARD.loops()
PUZZLE = generate(4, 6, grade="easy", seed=2**63 + 1)


def test_a_loop_goes_to_json_and_back() -> None:
    fields = json.loads(LOOP.to_json())
    assert (fields["clues"], fields["loop"][:2]) == (["3-2", "---", "-13"], [[0, 0], [0, 1]])
    for copy in [Loop.from_json(LOOP.to_json()), Loop.from_json(fields)]:
        assert (copy, copy.board, copy.board.title) == (LOOP, BOARD, "Größe")
    assert Board.from_json(BOARD.to_json()) == Board.from_json(fields) == BOARD
    with pytest.raises(ValueError, match="no wall joins"):
        Loop.from_json(fields | {"loop": fields["loop"][1:]})


def test_the_arrays_of_a_loop_are_laid_out_as_told() -> None:
    loop = Loop(Board.blank(1, 2), [(0, 1), (0, 2), (1, 2), (1, 1)])
    assert np.array(loop).tolist() == [[0, 1], [0, 2], [1, 2], [1, 1]]
    assert loop.to_array("inside").tolist() == [[False, True]]
    right, below = loop.to_array("walls").tolist()
    assert (right, below) == ([[0, 1, 0], [0, 1, 0]], [[0, 1, 1], [0, 0, 0]])


@pytest.mark.parametrize("form", get_args(ArrayForm))
def test_every_loop_comes_back_from_its_array(form: ArrayForm) -> None:
    board = Board.blank(2, 3)
    for loop in board.loops():
        array = loop.to_array(form)
        for spelling in [array, array.astype(np.uint8), array.tolist()]:
            assert Loop.from_array(board, spelling, form) == loop


@pytest.mark.parametrize(
    ("array", "form", "message"),
    [
        ([[1, 0, 1]], "inside", "second loop"),
        ([[0, 0, 0]], "inside", "no closed loop"),
        ([[1, 0.5, 0]], "inside", r"array\[0\]\[1\] is 0.5"),
        (np.ones((3, 1)), "inside", "array has 3 items, and must have 1"),
        (np.ones((2, 2, 4)), "walls", r"array\[0, 0, 3\] is a wall off the board"),
        ([[1]], "cells", "one of posts, inside, walls"),
    ],
)
def test_bad_arrays_are_named(array: Any, form: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        Loop.from_array(Board.blank(1, 3), array, form)


def test_a_puzzle_goes_to_json_and_a_file_of_arrays_and_back() -> None:
    fields = json.loads(PUZZLE.to_json())
    assert (fields["status"], fields["grade"], fields["seed"]) == ("generated", "easy", 2**63 + 1)
    assert Puzzle.from_json(PUZZLE.to_json()) == Puzzle.from_json(fields) == PUZZLE
    file = io.BytesIO()
    np.savez(file, allow_pickle=False, **PUZZLE.to_arrays())
    assert Puzzle.from_arrays(np.load(io.BytesIO(file.getvalue()))) == PUZZLE


def test_a_puzzle_that_is_read_is_not_taken_on_trust() -> None:
    fields = json.loads(PUZZLE.to_json())
    assert Puzzle.from_json(fields | {"grade": "expert"}).grade == "easy"
    with pytest.raises(ValueError, match="more than one loop"):
        Puzzle.from_json(fields | {"clues": ["-" * 6] * 4})
    with pytest.raises(ValueError, match="needs its 'seed'"):
        Puzzle.from_json(LOOP.to_json())
    with pytest.raises(ValueError, match="needs the array 'walls'"):
        Puzzle.from_arrays({"clues": np.array(BOARD)})


def test_a_puzzle_is_found_where_it_was_first_pickled() -> None:
    assert pickle.loads(b"czombie_fences._answers\nPuzzle\n.") is Puzzle


def test_a_drawn_answer_must_solve_the_board_that_was_set() -> None:
    assert Loop.parse(f"I think so:\n\n{LOOP}\n\nDone.", board=BOARD) == LOOP
    assert Loop.parse(str(LOOP)).board == BOARD
    without_clues = Loop(Board.blank(3, 3), LOOP)
    assert Loop.parse(str(without_clues), board=BOARD).board is BOARD
    with pytest.raises(ValueError, match="row 1, column 1"):
        Loop.parse(str(Loop(Board.blank(3, 3), [(0, 0), (0, 1), (1, 1), (1, 0)])), board=BOARD)
    with pytest.raises(ValueError, match="another size"):
        Loop.parse(str(PUZZLE.loop), board=BOARD)
    with pytest.raises(ParseError):
        Loop.parse("I give up.", board=BOARD)


def test_masks_may_be_boolean() -> None:
    mask = np.array(PUZZLE.board) >= 0
    puzzle = generate(4, 6, mask=np.argwhere(mask), seed=1)
    assert ((np.array(puzzle.board) >= 0) == mask).all()
    for spelling in [mask, mask.tolist(), list(mask), pd.DataFrame(mask)]:
        assert generate(4, 6, mask=spelling, seed=1) == puzzle
    with pytest.raises(ValueError, match="mask has 6 items, and must have 4"):
        generate(4, 6, mask=mask.T)
    inside = LOOP.to_array("inside")
    assert BOARD.mistakes(inside=inside, outside=~inside).status == "right"
    assert BOARD.mistakes(inside=~inside).status == "wrong"


def test_booleans_in_two_columns_are_no_list_of_cells() -> None:
    assert Board(["4-"]).check(inside=[[True, False]]).status == "unfinished"
    assert Board(["-4"]).check(inside=[[True, False]]).status == "wrong"


def test_random_boards_take_the_families_in_turn() -> None:
    boards = list(random_boards(4, 7, len(FAMILIES) + 1, seed=3))
    assert [board.title for board in boards] == [*FAMILIES, FAMILIES[0]]
    assert {(board.rows, board.cols) for board in boards} == {(4, 7)}
    assert list(islice(random_boards(4, 7, seed=3), 9)) == boards[:9]
    assert list(random_boards(4, 7, 9, seed=4)) != boards[:9]
    counts = [
        board.count() for board in random_boards(4, 4, 6, family=["planted", "parity"], seed=1)
    ]
    assert all(counts[::2])
    assert not any(counts[1::2])
    with pytest.raises(ValueError, match="choose from planted"):
        random_boards(4, 4, family="plant")


def test_only_arrays_need_numpy() -> None:
    script = """if True:
        import sys; sys.modules["numpy"] = None
        from zombie_fences import *
        puzzle = generate(1, 2, mask=[[True, False]], seed=1)
        assert Puzzle.from_json(puzzle.to_json()) == puzzle
        assert Loop.from_array(Board(["4"]), [[1]], "inside").length == 4
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_deduction_is_told_from_a_guess() -> None:
    top, middle, far = ((0, 0), (0, 1)), ((0, 1), (1, 1)), ((0, 2), (1, 2))
    answer = Board(["3-"]).justify([top, middle, far], grade="easy")
    rulings = [(it.wall, it.mark, it.support, it.grade) for it in answer.rulings]
    assert (answer.status, answer.grade) == ("wrong", None)
    assert rulings == [
        (top, "wall", "follows", "easy"),
        (middle, "wall", "wrong", None),
        (far, "wall", "leap", None),
    ]
    assert Board(["--"]).justify(crosses=[top], grade="hard").rulings[0].support == "guess"
    assert Board(["1"]).justify([top], grade="hard").status == "none"
    with pytest.raises(ValueError, match="off the board"):
        Board(["4"]).justify([far], grade="easy")


def test_the_example_builds_a_data_set_and_marks_answers() -> None:
    example = runpy.run_path(str(Path(__file__).parents[3] / "examples/dataset.py"))
    records = [json.loads(json.dumps(record)) for record in example["records"](each=1)]
    assert [Puzzle.from_json(record).grade for record in records] == ["easy", "medium", "hard"]
    for record, other in pairwise(records):
        board, first = Board.from_json(record), record["worked"][0]
        assert sum(len(step["walls"]) for step in record["worked"]) == len(record["loop"])
        answers = {
            "solved": f"Here it is:\n\n{record['answer']}\n",
            "follows": str(board.marked(first["walls"], first["crosses"])),
            "wrong": other["answer"],
            "empty": record["question"],
            "unreadable": "It has no solution.",
        }
        assert [example["mark"](record, answer) for answer in answers.values()] == list(answers)
    hard = Puzzle.from_json(records[-1])
    nearly = str(hard.board.marked(hard.loop.walls[1:]))
    assert example["mark"](records[-1] | {"grade": "easy"}, nearly) == "unfounded"
