"""The rival for solving: CaDiCaL on inside/outside clauses, with a clause for each stray loop.

Reads maps as JSON and prints `loops length seconds` for each: 0, 1 or 2 (for two or more) loops,
the length of the first, and the processor time inside CaDiCaL's search, with none of Python's.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, count

from pysat.solvers import Solver

from harness import maps
from harness.maps import OUTSIDE, Map, Wall

Clause = list[int]


def encode(board: Map) -> tuple[list[Clause], dict[Wall, int]]:
    """Clauses for any number of loops that meet the clues, and the variable of each wall."""
    fresh = count(1)
    inside: dict[int, int] = defaultdict(lambda: next(fresh))
    walls: dict[Wall, int] = {}
    at_post: dict[int, list[int]] = defaultdict(list)
    clauses = [[-inside[OUTSIDE]]]
    for ends, cells in board.sides().items():
        wall = walls[ends] = next(fresh)
        a, b = (inside[cell] for cell in cells)
        clauses += [[-wall, a, b], [-wall, -a, -b], [wall, -a, b], [wall, a, -b]]
        for post in ends:
            at_post[post].append(wall)
    clauses.append(list(walls.values()))
    for meeting in at_post.values():
        clauses += at_most(2, meeting)
        clauses += [[-wall, *(other for other in meeting if other != wall)] for wall in meeting]
    for cell, clue in zip(board.cells, board.clues, strict=True):
        if clue is not None:
            sides = [walls[wall] for wall in maps.walls_along(cell)]
            clauses += at_most(clue, sides) + at_most(len(sides) - clue, [-it for it in sides])
    return clauses, walls


def at_most(most: int, literals: list[int]) -> list[Clause]:
    return [[-literal for literal in chosen] for chosen in combinations(literals, most + 1)]


def loops_of(walls: Iterable[Wall]) -> Iterator[list[int]]:
    neighbours = maps.neighbours(walls)
    seen: set[int] = set()
    for start in neighbours:
        loop, ahead = [], [start]
        while unseen := [post for post in ahead if post not in seen]:
            seen.add(unseen[0])
            loop.append(unseen[0])
            ahead = neighbours[unseen[0]]
        if loop:
            yield loop


def solve(board: Map) -> tuple[list[int], float]:
    """The lengths of the board's loops, until there are two, and the time spent in search."""
    clauses, walls = encode(board)
    lengths: list[int] = []
    seconds = 0.0
    with Solver("cadical195", bootstrap_with=clauses) as solver:
        while len(lengths) < 2:
            start = time.process_time()
            satisfied = solver.solve()
            seconds += time.process_time() - start
            if not satisfied:
                break
            model = solver.get_model()
            for loop in loops_of(wall for wall, var in walls.items() if model[var - 1] > 0):
                solver.add_clause([-walls[wall] for wall in maps.walls_along(loop)])
                if board.fault(loop) is None:
                    lengths.append(len(loop))
    return lengths[:2], seconds


def main() -> None:
    for board in maps.read(sys.stdin.read()):
        lengths, seconds = solve(board)
        print(len(lengths), lengths[0] if lengths else 0, f"{seconds:.6f}", flush=True)


if __name__ == "__main__":
    main()
