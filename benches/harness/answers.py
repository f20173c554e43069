"""Asks `fences` about boards, and believes no answer until it is checked.

Each loop is verified, and what the answer claims must overlap with what is known of the board.
"""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from harness import boards, maps
from harness.bench import BOARDS
from harness.boards import Board
from harness.maps import Map
from harness.process import BenchError, Run, run_weighed

NO_LOOP = -1

Json = dict[str, Any]


@dataclass(frozen=True)
class Bracket:
    """A board has a loop `found` long, and none longer than `bound`."""

    found: int = NO_LOOP
    bound: int = sys.maxsize

    @property
    def proved(self) -> bool:
        return self.found == self.bound

    @property
    def gap(self) -> float:
        return 0 if self.proved else 1 - max(self.found, 0) / self.bound

    def overlaps(self, other: "Bracket") -> bool:
        return max(self.found, other.found) <= min(self.bound, other.bound)

    def __str__(self) -> str:
        return str(self.found) if self.proved else f"{self.found}..{self.bound}"


@dataclass(frozen=True)
class Answer:
    """A checked answer, from a process that had this board alone."""

    board: Board | Map
    status: str
    bracket: Bracket
    seconds: float
    mib: float
    elapsed: float
    """Time by the clock."""
    stats: Json | None

    @property
    def settled(self) -> bool:
        return self.status != "limit"


def board_set(name: str) -> list[tuple[Board, Bracket]]:
    """The boards of a set with a `.family` file, each with what its `.ans` file knows."""
    text, families, known = (
        (BOARDS / f"{name}.{kind}").read_text() for kind in ("txt", "family", "ans")
    )
    lines = zip(boards.read(text), families.split(), known.splitlines(), strict=True)
    return [
        (replace(board, family=family), Bracket(*map(int, numbers.split())))
        for board, family, numbers in lines
    ]


def ask(
    fences: Path,
    question: str,
    board: Board | Map,
    known: Bracket,
    cap: float,
    threads: int = 1,
    options: Sequence[str] = (),
) -> Answer:
    """Asks `longest` or `solve`, and logs the answer to standard error."""
    limits = ["--threads", str(threads), "--time-limit", str(cap)]
    command = [str(fences), question, "--json", *limits, *options]
    result, mib = run_weighed(command, str(board), timeout=2 * cap + 2)
    (reply,) = replies(result)
    bracket = longest_claim(board, reply) if question == "longest" else solve_claim(board, reply)
    require(bracket.overlaps(known), f"it claims {bracket}, but {known} is known", board)
    said = bracket if question == "longest" else reply["status"]
    print(
        f"  {board.family:20} {said!s:>14} {result.seconds:8.3f} s {mib:5.0f} MiB", file=sys.stderr
    )
    stats = reply.get("stats")
    return Answer(board, reply["status"], bracket, result.seconds, mib, result.elapsed, stats)


def replies(result: Run) -> list[Json]:
    return [json.loads(line) for line in result.output.splitlines()]


def longest_claim(board: Board | Map, reply: Json) -> Bracket:
    """What a reply of `longest` claims, once it is seen to agree with its own loop."""
    found = len(verified(board, reply["loop"])) or NO_LOOP
    require(found == (reply["length"] or NO_LOOP), f"its loop has length {found}", board)
    if reply["status"] == "limit":
        return Bracket(found, reply["bound"])
    require(reply["status"] == ("none" if found == NO_LOOP else "optimal"), "its status", board)
    return Bracket(found, found)


def solve_claim(board: Board | Map, reply: Json) -> Bracket:
    """What a reply of `solve` implies about the longest loop, once it is seen to show its loops."""
    loops = {verified(board, reply.get(key)) for key in ("loop", "other")} - {frozenset()}
    status, found = reply["status"], max(map(len, loops), default=NO_LOOP)
    due = {"none": [0], "unique": [1], "multiple": [2], "limit": [0, 1]}[status]
    require(len(loops) in due, f"it says {status} and shows {len(loops)} loops", board)
    return Bracket(found, found) if status in ("none", "unique") else Bracket(found)


def verified(board: Board | Map, posts: list[Any] | None) -> frozenset[object]:
    """The walls of a loop that solves the board; none if no loop is given."""
    if posts is None:
        return frozenset()
    if isinstance(board, Map):
        require((fault := board.fault(posts)) is None, str(fault), board)
        return frozenset(maps.walls_along(posts))
    loop = [(row, col) for row, col in posts]
    fault = boards.fault(board, loop)
    require(fault is None, str(fault), board)
    return frozenset(boards.walls_along(loop))


def require(right: bool, complaint: str, board: Board | Map | None = None) -> None:
    if not right:
        raise BenchError(f"WRONG ANSWER: {complaint}\n{board or ''}")
