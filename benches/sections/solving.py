"""`solve`: published puzzles against CaDiCaL, and verdicts on boards with few clues."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness import boards, maps
from harness.answers import ask, board_set, replies, require, solve_claim
from harness.bench import Bench
from harness.boards import Board
from harness.maps import Map
from harness.process import BenchError, run, run_weighed
from harness.table import Row


class Verdict(NamedTuple):
    """What CaDiCaL made of a puzzle."""

    status: str
    length: int
    seconds: float


def puzzles(bench: Bench) -> Iterator[Row]:
    """the puzzles in the folder given as --puzzles, against CaDiCaL"""
    if bench.puzzles is None:
        print("skipped: no folder was given as --puzzles", file=sys.stderr)
        return
    files = [boards.read(path.read_text()) for path in sorted(bench.puzzles.glob("*.txt"))]
    batch = [board for file in files for board in file[: bench.some(len(file))]]
    if not batch:
        raise BenchError(f"no .txt file in {bench.puzzles} has a puzzle")
    yield against_cadical(bench, f"solve, all {len(batch):,} puzzles", batch, rival_runs=1)
    largest = max(batch, key=lambda board: board.rows * board.cols)
    name = f"solve, the largest ({largest.rows}×{largest.cols})"
    yield against_cadical(bench, name, [largest], rival_runs=5)


def verdicts(bench: Bench) -> Iterator[Row]:
    """none, unique or multiple on open20, shaped20, wide50 and wide100"""
    for name, cap in (("open20", 1), ("shaped20", 1), ("wide50", 10), ("wide100", 60)):
        cases = board_set(name)
        cases = cases[: bench.some(len(cases))]
        answers = [ask(bench.fences, "solve", *case, bench.cap(cap)) for case in cases]
        tally = Counter(answer.status for answer in answers)
        notes = ", ".join(f"{count} {status}" for status, count in tally.most_common())
        notes += f"; {max(answer.mib for answer in answers):.0f} MiB"
        times = [answer.seconds for answer in answers]
        yield Row(f"solve, a board of `{name}`", times, notes=notes)


def against_cadical(
    bench: Bench, name: str, batch: Sequence[Board | Map], rival_runs: int, text: str = ""
) -> Row:
    """Our whole process against CaDiCaL's search alone. The verdicts must agree.

    We read `text`, if the boards are given as one.
    """
    text = text or "".join(f"{board}\n" for board in batch)
    theirs = [cadical(bench, maps.write(batch)) for _ in bench.runs(rival_runs)]
    command = [str(bench.fences), "solve", "--json", "--threads", "1"]
    checked, mib = run_weighed(command, text)
    for board, reply, rival in zip(batch, replies(checked), theirs[0], strict=True):
        length = solve_claim(board, reply).found
        agree = reply["status"] == rival.status and (
            rival.status != "unique" or length == rival.length
        )
        require(agree, f"{reply['status']} with length {length}, against {rival}", board)
    ours = [run(command, text) for _ in bench.runs(5)]
    require(all(result.output == checked.output for result in ours), "two runs differ")
    unique = sum(rival.status == "unique" for rival in theirs[0])
    totals = [sum(rival.seconds for rival in one_run) for one_run in theirs]
    notes = f"{unique:,} proved unique; {mib:.1f} MiB"
    return Row(name, [result.seconds for result in ours], "CaDiCaL, search alone", totals, notes)


def cadical(bench: Bench, text: str) -> list[Verdict]:
    lines = run(bench.python("rivals.satloop"), text).output.splitlines()
    return [
        Verdict(("none", "unique", "multiple")[int(loops)], int(length), float(seconds))
        for loops, length, seconds in map(str.split, lines)
    ]
