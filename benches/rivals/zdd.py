"""The rival for counting: Graphillion, which builds a decision diagram of every loop.

Takes the side of a blank square board, and prints `loops seconds`. The seconds are processor time
inside the library, with none of Python's start.
"""

import sys
import time

from graphillion import GraphSet

from harness.boards import Board


def main() -> None:
    side = int(sys.argv[1])
    board = Board(("-" * side,) * side)
    walls = [
        ((row, col), end)
        for row, col in board.posts()
        for end in ((row, col + 1), (row + 1, col))
        if board.has_post(end)
    ]
    # Row by row, as `fences` sweeps.
    GraphSet.set_universe(walls, traversal="as-is")
    start = time.process_time()
    print(GraphSet.cycles().len(), f"{time.process_time() - start:.3f}")


if __name__ == "__main__":
    main()
