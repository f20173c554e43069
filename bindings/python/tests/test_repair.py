"""Repairs with an aim, on squares and on maps."""

import pytest

from zombie_fences import Board, GaveUpError, Map, TimeLimitError, generate


def test_a_repair_meets_its_aim() -> None:
    draft = Board(["3--2", "----", "-1--", "2--3"])
    repair = draft.repair(grade="easy", symmetry="rotate", keep=[(0, 1)], seed=2)
    places = [clue is not None for row in repair.board.clues for clue in row]
    assert (repair.grade, repair.board.grade(), places[1]) == ("easy", "easy", False)
    assert places == places[::-1]
    mask = [[(row, col) == (0, 1) for col in range(4)] for row in range(4)]
    assert draft.repair(grade="easy", symmetry="rotate", keep=mask, seed=2) == repair


def test_clues_go_for_a_harder_grade_or_are_listed_as_unneeded() -> None:
    easy = generate(5, 5, grade="easy", seed=4).board
    repair = easy.repair(grade="medium")
    [(row, col)] = repair.removed
    assert (repair.status, repair.changes, repair.unneeded) == ("unique", {}, None)
    assert (repair.board.clues[row][col], repair.board.grade()) == (None, "medium")
    listed = Board(["41"]).repair(unneeded=True)
    assert (listed.unneeded, listed.unneeded_together) == ([(0, 0), (0, 1)], [(0, 0)])


def test_an_aim_that_is_not_met_is_an_error() -> None:
    with pytest.raises(ValueError, match="no loop meets the kept clues"):
        Board(["04", "--"]).repair(keep=[(0, 0), (0, 1)])
    with pytest.raises(GaveUpError, match="easier than hard"):
        Board(["4"]).repair(grade="hard")


def test_a_limit_has_what_is_known() -> None:
    with pytest.raises(TimeLimitError) as caught:
        Board.blank(12, 30).repair(time_limit=1e-9)
    assert (caught.value.status, caught.value.conflicts, caught.value.repair) == (None, [], None)


def test_a_map_is_mended() -> None:
    draft = Map([(0, 0), (2, 0), (1, 2), (3, 2)], [[0, 1, 2], [1, 3, 2]], [3, 3])
    repair = draft.repair(keep=[0])
    assert (repair.status, repair.conflicts, repair.changes) == ("none", [[0, 1]], {1: 1})
    assert list(repair.board.loops()) == [repair.loop]
