"""The rival for the longest loop: OR-tools CP-SAT on one thread, with its circuit constraint.

The model is told two facts that help it much: a wall parts the inside from the outside, and a
loop has as many posts of one colour as of the other, where there are two.

Takes a cap in seconds, reads maps as JSON, and prints `found bound seconds` for each, with -1
for no loop. The seconds are processor time inside the solver, with none of Python's.
"""

import sys
import time

from ortools.sat.python import cp_model

from harness import maps
from harness.maps import Map, Wall


def build(board: Map) -> cp_model.CpModel:
    """The model, whose objective is the length of the loop."""
    model = cp_model.CpModel()
    inside = {cell: model.new_bool_var("") for cell in range(len(board.cells))}
    skipped = [model.new_bool_var("") for _ in board.posts]
    arcs = [(post, post, skip) for post, skip in enumerate(skipped)]
    walls: dict[Wall, cp_model.LinearExpr] = {}
    for (start, end), (on_right, on_left) in board.sides().items():
        there, back = model.new_bool_var(""), model.new_bool_var("")
        arcs += [(start, end, there), (end, start, back)]
        model.add_at_most_one(there, back)
        # The loop runs clockwise, with the inside on its right.
        model.add(there - back == inside.get(on_right, 0) - inside.get(on_left, 0))
        walls[start, end] = there + back
    model.add_circuit(arcs)
    for cell, clue in zip(board.cells, board.clues, strict=True):
        if clue is not None:
            model.add(sum(walls[wall] for wall in maps.walls_along(cell)) == clue)
    colours = board.colours() or [0] * len(skipped)
    kinds = len(set(colours))
    each = model.new_int_var(4 - kinds, len(skipped) // kinds, "")
    for kind in range(kinds):
        own = (skip for skip, colour in zip(skipped, colours, strict=True) if colour == kind)
        model.add(sum(~skip for skip in own) == each)
    model.maximize(kinds * each)
    return model


def longest(board: Map, cap: float) -> tuple[int, int, float]:
    model, solver = build(board), cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = cap
    solver.parameters.num_workers = 1
    start = time.process_time()
    status = solver.solve(model)
    seconds = time.process_time() - start
    if status == cp_model.INFEASIBLE:
        return -1, -1, seconds
    if status == cp_model.UNKNOWN:
        return -1, len(board.posts), seconds
    return round(solver.objective_value), round(solver.best_objective_bound), seconds


def main() -> None:
    for board in maps.read(sys.stdin.read()):
        found, bound, seconds = longest(board, float(sys.argv[1]))
        print(found, bound, f"{seconds:.3f}", flush=True)


if __name__ == "__main__":
    main()
