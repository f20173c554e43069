"""Boards from texts, lists and arrays, and back."""

import pickle
from pathlib import Path
from typing import Any, get_args

import numpy as np
import pandas as pd
import pytest

from zombie_fences import Board, Format, Loop, ParseError

ROWS: list[list[int | None]] = [[3, None, 2], [None, None, None], [None, 1, 3]]
BOARD = Board(ROWS)
NUMBERS = np.array([[3, -1, 2], [-1, -1, -1], [-1, 1, 3]])
TOP, LEFT = ((0, 0), (0, 1)), ((0, 0), (1, 0))


class Frame:
    """Like a data frame, it iterates over its labels."""

    def __array__(self) -> object:
        return NUMBERS

    def __iter__(self) -> object:
        return iter(["1", "2", "3"])


@pytest.mark.parametrize(
    "clues",
    [
        ["3-2", "...", "-13"],
        [["3", "", "2"], ["", "", ""], ["", "1", "3"]],
        tuple(map(tuple, ROWS)),
        NUMBERS,
        list(NUMBERS),
        [list(row) for row in NUMBERS.astype(np.float32)],
        np.asfortranarray(NUMBERS, dtype=">i2"),
        np.array(ROWS, dtype=float),
        np.ma.masked_array(abs(NUMBERS), NUMBERS < 0),
        Frame(),
        BOARD,
    ],
)
def test_every_spelling_of_the_clues_is_the_same_board(clues: Any) -> None:
    assert Board(clues).clues == ROWS


@pytest.mark.parametrize(
    ("clues", "error", "message"),
    [
        ([[1, 5]], ValueError, r"clues\[0\]\[1\] is 5"),
        ([[1], [-2]], ValueError, r"clues\[1\]\[0\] is -2"),
        ([[1.5]], ValueError, "is 1.5"),
        ([[True]], ValueError, "is True"),
        (np.ones((2, 2), bool), ValueError, "is True"),
        (np.ones((1, 1, 1), int), ValueError, r"is \[1\]"),
        (["3 2"], ValueError, "is ' '"),
        ([[1, 2], [1], [1, 2, 3]], ValueError, r"clues\[1\] has 1 cells"),
        ([], ValueError, "1 to 512"),
        ([[1] * 513], ValueError, "1×513"),
        ([1, 2], TypeError, r"clues\[0\] must be a list"),
        ({(0, 0): 1}, TypeError, "not dict"),
        ("22\n22", TypeError, "Board.parse"),
    ],
)
def test_bad_clues_are_named(clues: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        Board(clues)


def test_rows_and_columns_keep_their_order() -> None:
    board = Board(np.array([[0, 1, 2], [3, 4, -1]]))
    assert (board.rows, board.cols) == (2, 3)
    assert board == Board.parse("2 3\n012\n34-\n")
    assert np.array(board).tolist() == [[0, 1, 2], [3, 4, -1]]


@pytest.mark.parametrize("format", get_args(Format))
def test_every_format_comes_back(format: Format) -> None:
    text = BOARD.to_text(format)
    assert Board.parse(text) == Board.parse(text.encode(), format) == BOARD


def test_titles_and_marks_are_kept_or_their_loss_is_told() -> None:
    board = Board(ROWS, title="Größe", walls=[TOP[::-1]], crosses=np.array([LEFT]))
    copies = [Board.parse(board.to_text("json")), pickle.loads(pickle.dumps(board))]
    for copy in [*copies, eval(repr(board))]:
        assert (copy.title, copy.walls, copy.crosses) == ("Größe", [TOP], [LEFT])
        assert len({copy, board, BOARD}) == 2
    with pytest.warns(UserWarning, match="marks"):
        board.to_text("sized")


@pytest.mark.parametrize(
    ("wall", "message"),
    [
        (((0, 0), (1, 1)), "no wall joins"),
        (((3, 3), (3, 4)), "off the board"),
        (((0, -1), (0, 0)), "not -1"),
        (((0, 2**64 - 2), (0, 2**64 - 1)), "off the board"),
        (TOP, "both a wall and a cross"),
    ],
)
def test_bad_marks_are_named(wall: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        BOARD.marked(crosses=[TOP]).marked(walls=[wall])


def test_the_boards_before_a_bad_one_come_first(tmp_path: Path) -> None:
    path = tmp_path / "boards.txt"
    path.write_text("2\n22\n22\n\n2\n22\n27\n", encoding="utf-8-sig")
    boards = Board.read(path)
    assert next(boards) == Board(["22", "22"])
    with pytest.raises(ParseError, match="clue over 4") as caught:
        next(boards)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (7, 2)


@pytest.mark.parametrize(("text", "message"), [("", "no board"), ("22\n\n33", "second.*line 3")])
def test_parse_wants_exactly_one_board(text: str, message: str) -> None:
    with pytest.raises(ParseError, match=message):
        Board.parse(text)


def test_a_loop_of_ones_own_is_verified() -> None:
    square = [(1, 1), (0, 1), (0, 0), (1, 0)]
    loop = Loop(Board.blank(1, 2), square)
    assert (loop.posts, loop.inside) == ([(0, 0), (0, 1), (1, 1), (1, 0)], [(0, 0)])
    with pytest.raises(ValueError, match="asks for 3 walls and has 4"):
        Loop(Board(["3-"]), square)


def test_pandas_missing_values_are_blanks() -> None:
    table = pd.DataFrame([[3, None], [None, 2]], dtype="Int8")
    assert Board(table) == Board([[3, pd.NA], [pd.NA, 2]]) == Board(["3-", "-2"])
    assert Board.parse(table.to_csv(header=False, index=False)) == Board(table)
    with pytest.raises(ParseError, match="index row"):
        Board.parse(table.to_csv())


def test_printed_arrays_and_pictures_are_read() -> None:
    array = np.array(BOARD)
    floats = np.where(array < 0, np.nan, array).astype(np.float32)
    for text in [str(array), repr(array), str(floats), repr(floats), str(BOARD.clues), str(BOARD)]:
        assert Board.parse(text).clues == BOARD.clues


def test_text_that_reads_two_ways_names_the_keyword_that_decides() -> None:
    with pytest.raises(ParseError, match='use blank="5"'):
        Board.parse("53\n25")
    with pytest.warns(UserWarning, match='two 4s(.|\n)*use blank="4"') as caught:
        Board.parse("2\n43\n24")
    assert caught[0].filename == __file__
    assert Board.parse("53\n25", blank="5") == Board(["-3", "2-"])
