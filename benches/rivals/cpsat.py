"""The rival for the longest loop: OR-tools CP-SAT on one thread, with its circuit constraint.

The model is told two facts that help it much: a wall parts the inside from the outside, and a
loop has as many posts of one chessboard colour as of the other.

Takes a cap in seconds, reads `sized` boards, and prints `found bound seconds` for each, with -1
for no loop. The seconds are processor time inside the solver, with none of Python's.
"""

import sys
import time

from ortools.sat.python import cp_model

from harness import boards
from harness.boards import Board, Post, Wall


def build(board: Board) -> cp_model.CpModel:
    """The model, whose objective is half the length of the loop."""
    model = cp_model.CpModel()
    number = {post: i for i, post in enumerate(board.posts())}
    inside = {cell: model.new_bool_var("") for cell in board.posts() if board.has_cell(cell)}
    arcs: list[tuple[int, int, cp_model.IntVar]] = []
    skipped: dict[Post, cp_model.IntVar] = {}
    walls: dict[Wall, cp_model.LinearExpr] = {}
    for post in board.posts():
        row, col = post
        skipped[post] = model.new_bool_var("")
        arcs.append((number[post], number[post], skipped[post]))
        steps = (((row, col + 1), post, (row - 1, col)), ((row + 1, col), (row, col - 1), post))
        for end, on_right, on_left in steps:
            if board.has_post(end):
                there, back = model.new_bool_var(""), model.new_bool_var("")
                arcs += [(number[post], number[end], there), (number[end], number[post], back)]
                model.add_at_most_one(there, back)
                # The loop runs clockwise, with the inside on its right.
                model.add(there - back == inside.get(on_right, 0) - inside.get(on_left, 0))
                walls[post, end] = there + back
    model.add_circuit(arcs)
    for cell, clue in board.clues():
        model.add(sum(walls[wall] for wall in boards.walls_round(cell)) == clue)
    half = model.new_int_var(2, len(number) // 2, "")
    for colour in (0, 1):
        model.add(sum(~skip for post, skip in skipped.items() if sum(post) % 2 == colour) == half)
    model.maximize(half)
    return model


def longest(board: Board, cap: float) -> tuple[int, int, float]:
    model, solver = build(board), cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = cap
    solver.parameters.num_workers = 1
    start = time.process_time()
    status = solver.solve(model)
    seconds = time.process_time() - start
    if status == cp_model.INFEASIBLE:
        return -1, -1, seconds
    if status == cp_model.UNKNOWN:
        return -1, (board.rows + 1) * (board.cols + 1), seconds
    return 2 * round(solver.objective_value), 2 * round(solver.best_objective_bound), seconds


def main() -> None:
    for board in boards.read(sys.stdin.read()):
        found, bound, seconds = longest(board, float(sys.argv[1]))
        print(found, bound, f"{seconds:.3f}", flush=True)


if __name__ == "__main__":
    main()
