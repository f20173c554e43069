"""Puzzles on maps. Those on squares are with the other questions."""

import pytest

from zombie_fences import Board, Map, Puzzle, generate, generate_on, generate_series

RING = Map.blank(6, 6, "hexagons", shape=["###", "#.#", "###"])


def test_a_map_takes_every_keyword() -> None:
    puzzle = generate_on(RING, score=(210, 260), symmetry="rotate", seed=1)
    assert (puzzle.board.cells, list(puzzle.board.loops())) == (RING.cells, [puzzle.loop])
    assert puzzle.grade == "medium"
    assert Puzzle.from_json(puzzle.to_json()) == puzzle
    mask = [clue is not None for clue in puzzle.board.clues]
    assert [clue is not None for clue in generate_on(RING, mask=mask, seed=2).board.clues] == mask
    assert generate_on(RING, hiding=puzzle.loop, seed=3).loop.posts == puzzle.loop.posts


def test_a_series_rises_on_a_map() -> None:
    series = generate_series(3, RING, score=(120, 280), rising=True, seed=1)
    assert series[0].score < series[1].score < series[2].score


def test_the_clues_of_the_board_play_no_part() -> None:
    assert generate_on(Board(["03-", "---", "--4"]), seed=1) == generate(3, 3, seed=1)


def test_what_is_no_board_is_refused() -> None:
    with pytest.raises(TypeError, match="must be a Board or a Map, not int"):
        generate_series(3, 7)  # type: ignore[call-overload]
    with pytest.raises(TypeError, match="rows and columns, or a board"):
        generate_series(3)  # type: ignore[call-overload]
