"""The rival for counting: Graphillion, which builds a decision diagram of every loop.

Takes the side of a blank square board, or else reads a map, and prints `loops seconds`. The seconds
are processor time inside the library, with none of Python's start nor of the choice of an order.
"""

import math
import sys
import time
from collections.abc import Iterator, Sequence

from graphillion import GraphSet

from harness import maps
from harness.boards import Board
from harness.maps import Map, Wall

ORDERS_TIMED = 3
LEAST_SECONDS = 0.1


def main() -> None:
    if sys.argv[1:]:
        side = int(sys.argv[1])
        # Row by row, as `fences` sweeps.
        chosen = [list(Map.of(Board(("-" * side,) * side)).sides())]
    else:
        (board,) = maps.read(sys.stdin.read())
        tried = {tuple(it) for walls in orders(board) for it in (walls, eager(walls))}
        chosen = [list(walls) for walls in sorted(tried, key=cost)[:ORDERS_TIMED]]
    seconds, loops = min(map(count, chosen))
    print(loops, f"{seconds:.6f}")


def count(walls: Sequence[Wall]) -> tuple[float, int]:
    """The time of one count, and the loops. Each has a new universe, so that nothing is cached."""
    seconds, runs = 0.0, 0
    while seconds < LEAST_SECONDS:
        GraphSet.set_universe(walls, traversal="as-is")
        start = time.process_time()
        loops = GraphSet.cycles().len()
        seconds, runs = seconds + time.process_time() - start, runs + 1
    return seconds / runs, loops


def orders(board: Map) -> Iterator[list[Wall]]:
    """Graphillion's own, and straight sweeps at every 15°, by posts and by the walls' middles."""
    walls = list(board.sides())
    for traversal in ("greedy", "bfs"):
        GraphSet.set_universe(walls, traversal=traversal)
        yield list(GraphSet.universe())
    for degrees in range(0, 360, 15):
        # A slight tilt takes each row from one end to the other.
        angle = math.radians(degrees + 0.01)
        far = [x * math.cos(angle) + y * math.sin(angle) for x, y in board.posts]
        yield sorted(walls, key=lambda wall: sorted(far[post] for post in wall))
        yield sorted(walls, key=lambda wall: sum(far[post] for post in wall))


def eager(walls: Sequence[Wall]) -> list[Wall]:
    """The same, but a post's last wall comes at once, which takes the post off the frontier."""
    left, order = maps.neighbours(walls), []
    for wall in walls:
        pending = [wall]
        for a, b in pending:
            if b in left[a]:
                order.append((a, b))
                left[a].remove(b)
                left[b].remove(a)
                pending += [(post, left[post][0]) for post in (a, b) if len(left[post]) == 1]
    return order


def cost(walls: Sequence[Wall]) -> int:
    """About the size of the diagram: each post of the frontier triples it."""
    last = {post: index for index, wall in enumerate(walls) for post in wall}
    frontier: set[int] = set()
    total = 0
    for index, wall in enumerate(walls):
        frontier = {post for post in frontier.union(wall) if last[post] > index}
        total += 3 ** len(frontier)
    return total


if __name__ == "__main__":
    main()
