"""The answers, against brute force, reference answers and each other."""

import pickle
import random
from collections import Counter
from itertools import islice, pairwise, product
from pathlib import Path
from typing import Any, get_args

import pytest

from zombie_fences import Board, Grade, Loop, Symmetry, Wall, generate, generate_series

BOARDS = Path(__file__).parents[3] / "benches" / "boards"
PUZZLE = Board(["3-2", "---", "-13"])


def sides(row: int, col: int) -> set[Wall]:
    corners = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col), (row, col)]
    return {(min(ends), max(ends)) for ends in pairwise(corners)}


def is_one_loop(walls: set[Wall]) -> bool:
    degrees = Counter(post for wall in walls for post in wall)
    reached = set(islice(degrees, 1))
    for _ in walls:
        reached |= {post for wall in walls if not reached.isdisjoint(wall) for post in wall}
    return set(degrees.values()) == {2} and reached == set(degrees)


def brute_force(board: Board) -> set[frozenset[Wall]]:
    """Tries the outline of every set of cells."""
    outlines: list[set[Wall]] = [set()]
    cells = list(product(range(board.rows), range(board.cols)))
    for row, col in cells:
        outlines += [outline ^ sides(row, col) for outline in outlines]
    for row, col in cells:
        if (clue := board.clues[row][col]) is not None:
            outlines = [outline for outline in outlines if len(outline & sides(row, col)) == clue]
    return {frozenset(outline) for outline in outlines if is_one_loop(outline)}


@pytest.mark.parametrize("seed", range(40))
def test_small_boards_agree_with_brute_force(seed: int) -> None:
    rng = random.Random(seed)
    rows, cols = rng.randint(1, 3), rng.randint(2, 3)
    board = Board([rng.choices("-----0123", k=cols) for _ in range(rows)])
    loops = brute_force(board)
    assert {frozenset(loop.walls) for loop in board.loops()} == loops
    assert board.longest().length == max(map(len, loops), default=None)
    assert board.solve().status == ["none", "unique", "multiple"][min(len(loops), 2)]
    assert board.count() == len(loops)
    assert board.count_by_length() == Counter(map(len, loops))
    assert Counter(board.count_by_wall()) == Counter(wall for loop in loops for wall in loop)
    assert {frozenset(loop.walls) for loop in board.sample(20, seed=seed)} <= loops


@pytest.mark.parametrize("seed", range(40))
def test_each_reason_holds_with_only_the_clues_that_it_blames(seed: int) -> None:
    rng = random.Random(seed)
    board = Board([rng.choices("-------0113", k=3) for _ in range(3)])
    answer = board.longest()
    why = answer.why()
    assert (why.status, why.tally.bound if why.tally else None) == ("complete", answer.length)
    assert pickle.loads(pickle.dumps(why)) == why
    for reason in why.reasons:
        assert str(reason) in str(why)
        blamed = {cell: board.clues[cell[0]][cell[1]] for cell in reason.places.cells}
        loops = brute_force(Board([[blamed.get((r, c)) for c in range(3)] for r in range(3)]))
        assert (reason.kind == "conflict") == (not loops)
        posts = set(reason.places.posts)
        for visited in ({post for wall in loop for post in wall} for loop in loops):
            is_shut_in = reason.kind == "pocket" and visited <= posts
            assert is_shut_in or len(posts - visited) >= reason.missed


def test_the_contest_boards_have_their_reference_answers() -> None:
    answers = (BOARDS / "contest.ans").read_text().splitlines()
    for board, answer in islice(zip(Board.read(BOARDS / "contest.txt"), answers, strict=True), 100):
        assert f"{board.longest().length or -1} {board.count()}" == answer


def test_counts_are_integers_of_any_size() -> None:
    # The loops of a strip two cells high, by where they end: in one row of a column, or in both.
    one, both, total = 0, 0, 0
    for _ in range(300):
        one, both = 1 + one + both, 1 + 2 * one + both
        total += 2 * one + both
    assert Board.blank(2, 300).count() == total > 2**300


def test_samples_follow_their_seed_and_length() -> None:
    board = Board.blank(3, 3)
    assert board.sample(20, seed=1) == board.sample(20, seed=1) != board.sample(20, seed=2)
    assert board.sample(20) != board.sample(20)
    assert list(map(len, board.sample(3, length=6))) == [6] * 3
    assert list(map(len, board.sample(3, length="longest"))) == [16] * 3
    assert board.sample(length=5) == []


def test_hints_lead_to_the_loop() -> None:
    position, loop = PUZZLE, PUZZLE.solve().loop
    assert loop is not None
    assert position.check().status == "unfinished"
    while (hint := position.hint()).step:
        position = hint.board
    assert hint.status == position.check().status == "solved"
    assert position.walls == sorted(loop.walls)
    assert {wall for step in PUZZLE.explain() for wall in step.walls} == set(loop.walls)


def test_a_wrong_mark_is_pointed_at() -> None:
    wall = ((3, 0), (3, 1))
    wrong = PUZZLE.marked(walls=[wall])
    assert wrong.hint().status == wrong.check().status == "wrong"
    assert [fault.places.walls for fault in wrong.hint().faults] == [[wall]]
    assert wrong.count() == 0


def test_a_player_who_draws_no_crosses_gets_a_wall_from_every_hint() -> None:
    position, given = generate(6, 6, grade="hard", seed=1).board, 0
    while (hint := position.hint(until="wall")).steps:
        *earlier, last = hint.steps
        assert hint.step == hint.steps[0]
        assert last.walls
        assert not any(step.walls for step in earlier)
        assert hint.board.walls == sorted(position.walls + last.walls)
        given += len(last.given)
        position = position.marked(last.walls)
    assert (hint.status, position.crosses) == ("solved", [])
    assert given > 0


def test_an_argument_has_links_and_shades() -> None:
    board = generate(6, 6, needs=["colouring"], seed=1).board
    step = next(step for step in board.explain() if step.technique == "colouring")
    assert step.shades is not None
    numbered = {cell for link in step.links for cell in link.at.cells}
    assert numbered == {*step.shades.inside, *step.shades.outside} != set()


def test_every_wrong_mark_and_shade_is_named() -> None:
    board, wall = Board(["3-"]), ((0, 1), (1, 1))
    found = board.marked([wall]).mistakes(inside=[(0, 0)], outside=[(0, 1)])
    places = [(fault.kind, fault.places.walls, fault.places.cells) for fault in found.faults]
    assert places == [("wrong_mark", [wall], []), ("wrong_shade", [], [(0, 1)])]
    assert board.mistakes(inside=[(0, 1)]).status == "right"
    assert board.hint(outside=[(0, 1)]).faults == board.check(outside=[(0, 1)]).faults != []
    with pytest.raises(ValueError, match="off the board"):
        board.hint(inside=[(1, 0)])
    with pytest.raises(ValueError, match="both inside and outside"):
        board.check(inside=[(0, 0)], outside=[(0, 0)])
    with pytest.raises(ValueError, match="until"):
        board.hint(until="loop")  # type: ignore[arg-type]


@pytest.mark.parametrize("rows", [["3-2", "---", "-13"], ["---", "--1"], ["0--", "3--", "0--"]])
def test_a_repair_leaves_one_loop(rows: list[str]) -> None:
    board = Board(rows, title="draft")
    repair, clues = board.repair(), board.clues
    for (row, col), clue in repair.changes.items():
        clues[row][col] = clue
    assert (repair.board, repair.board.title) == (Board(clues), "draft")
    assert brute_force(repair.board) == {frozenset(repair.loop.walls)}
    assert repair.status == board.solve().status
    assert bool(repair.conflict) == (repair.status == "none")
    assert (board.grade() is None) == bool(repair.changes)


@pytest.mark.parametrize("grade", get_args(Grade))
def test_a_puzzle_has_its_grade_and_repeats(grade: Grade) -> None:
    puzzle = generate(5, 6, grade=grade, seed=3)
    assert puzzle.board.grade() == puzzle.grade == grade
    assert list(puzzle.board.loops()) == [puzzle.loop]
    assert generate(5, 6, grade=grade, seed=puzzle.seed) == puzzle


def test_a_puzzle_meets_its_recipe() -> None:
    def places(board: Board) -> set[tuple[int, int]]:
        cells = product(range(board.rows), range(board.cols))
        return {(row, col) for row, col in cells if board.clues[row][col] is not None}

    mirrored = places(generate(5, 5, symmetry="mirror", seed=1).board)
    assert mirrored == {(row, 4 - col) for row, col in mirrored}
    mask = set(product(range(4), range(5))) - {(0, 1), (2, 3)}
    assert places(generate(4, 5, mask=mask, seed=1).board) == mask
    steps = generate(6, 6, needs="adjacent-threes", seed=1).board.explain()
    assert "adjacent-threes" in [step.technique for step in steps]
    loop = generate(5, 5, seed=2).loop
    assert generate(5, 5, hiding=loop, seed=1).loop == loop


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ({"grade": "tough"}, f"choose from {', '.join(get_args(Grade))}$"),
        ({"symmetry": "odd"}, f"choose from {', '.join(get_args(Symmetry))}$"),
        ({"needs": ["luck"]}, "no technique is called"),
        ({"symmetry": "quarter"}, "square"),
        ({"seed": -1}, "seed must be from 0"),
        ({"hiding": Loop(Board.blank(9, 9), [(8, 8), (8, 9), (9, 9), (9, 8)])}, "board"),
    ],
)
def test_a_bad_recipe_is_named(recipe: dict[str, Any], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        generate(4, 5, **recipe)


def test_answers_can_go_to_another_process() -> None:
    answers = [PUZZLE.longest(), PUZZLE.solve(), PUZZLE.hint(), PUZZLE.repair(), PUZZLE.heat_map()]
    assert pickle.loads(pickle.dumps(answers)) == answers


def test_stats_name_the_tactics_only_when_asked() -> None:
    board = Board.blank(8, 8)
    plain, told = board.longest(), board.longest(stats=True)
    assert plain == told
    assert plain.stats is None
    assert told.stats is not None
    assert (told.stats.loop_by, told.stats.bound_by) == ("cores", "colours")
    assert [(it.name, it.loops) for it in told.stats.tactics if it.work > 0] == [("cores", 1)]


def test_a_score_and_a_style() -> None:
    puzzle = generate(10, 10, score=(220, 240), density=0.5, fill=(0.8, 0.9), mix={0: 0}, seed=1)
    clues = [clue for row in puzzle.board.clues for clue in row if clue is not None]
    assert 220 <= puzzle.score <= 240
    assert puzzle.score == puzzle.board.score()
    assert 49 <= len(clues) <= 51
    assert 0 not in clues
    assert 97 <= len(puzzle.loop.posts) <= 108
    assert Board.parse("--").score() is None
    scores = [it.score for it in generate_series(5, 6, 6, grade="medium", rising=True, seed=1)]
    assert scores == sorted(set(scores))
    assert len(scores) == 5


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"density": 40}, ValueError, "a share is from 0 to 1"),
        ({"fill": "high"}, TypeError, "fill must be a number or a range"),
        ({"score": -1}, ValueError, "from 100 to 499"),
        ({"mix": [0.1]}, TypeError, "mix must map clues to shares"),
        ({"mix": {300: 0.1}}, ValueError, "no cell can have the clue 300"),
        ({"densty": 0.4}, TypeError, "densty"),
    ],
)
def test_a_bad_style(options: dict[str, Any], error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        generate(5, 5, **options)
