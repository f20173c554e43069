"""Builds a data set of puzzles with worked solutions, and marks answers that are drawn in text.

usage: python dataset.py > puzzles.jsonl
"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from zombie_fences import Board, Grade, Loop, ParseError, generate

GRADES: list[Grade] = ["easy", "medium", "hard"]


def records(each: int) -> Iterator[dict[str, Any]]:
    """So many puzzles of each grade, with a picture to ask by, the answer, and the steps to it."""
    for grade in GRADES:
        for seed in range(each):
            puzzle = generate(5, 5, grade=grade, seed=seed)
            steps = [asdict(step) for step in puzzle.board.explain()]
            pictures = {"question": str(puzzle.board), "answer": str(puzzle.loop)}
            yield json.loads(puzzle.to_json()) | pictures | {"worked": steps}


def mark(record: dict[str, Any], answer: str) -> str:
    """`solved`; or of an unfinished drawing, whether it `follows` at the puzzle's grade."""
    board = Board.from_json(record)
    try:
        Loop.parse(answer, board=board)
    except ParseError:
        return "unreadable"
    except ValueError:
        drawn = Board.parse(answer)
        if (drawn.rows, drawn.cols) != (board.rows, board.cols):
            return "wrong"
        if not drawn.walls and not drawn.crosses:
            return "empty"
        return board.justify(drawn.walls, drawn.crosses, grade=record["grade"]).status
    return "solved"


if __name__ == "__main__":
    for record in records(each=10):
        print(json.dumps(record))
