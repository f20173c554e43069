"""`--proof` and `verify`: how many boards are certified, and what it costs."""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from harness import boards
from harness.answers import board_set, replies, require
from harness.bench import BOARDS, Bench
from harness.process import run
from harness.table import Row, figure


@dataclass(frozen=True)
class Certified:
    """One process that saves proofs, and one that verifies them."""

    proved: int
    """The boards that have a final answer, and a proof of it that VeriPB accepts."""
    write: float
    check: float
    megabytes: float


def proofs(bench: Bench) -> Iterator[Row]:
    """certificates for the sets up to open20 and shaped20, and for the --puzzles"""
    for name in ("contest", "small"):
        yield batch_row(bench, f"`{name}`", "longest", (BOARDS / f"{name}.txt").read_text())
    for name in ("open20", "shaped20"):
        texts = board_texts(bench, name)
        plain = [run([bench.fences, "--threads", "1"], text).seconds for text in texts]
        yield from board_rows(name, [certify(bench, "longest", text) for text in texts], plain)
    if bench.puzzles is not None:
        files = [boards.read(path.read_text()) for path in sorted(bench.puzzles.glob("*.txt"))]
        text = boards.write(board for file in files for board in file[: bench.some(len(file))])
        yield batch_row(bench, "the puzzles", "solve", text)


def hard_proofs(bench: Bench) -> Iterator[Row]:
    """certificates for hard20, 10 s each to answer and to write"""
    limit = ["--time-limit", str(bench.cap(10))]
    results = [certify(bench, "longest", text, limit) for text in board_texts(bench, "hard20")]
    yield from board_rows("hard20", results)


def board_texts(bench: Bench, name: str) -> list[str]:
    cases = board_set(name)
    return [str(board) for board, _ in cases[: bench.some(len(cases))]]


def board_rows(name: str, runs: Sequence[Certified], plain: Sequence[float] = ()) -> Iterator[Row]:
    good = [it for it in runs if it.proved]
    notes = f"{len(good)} of {len(runs)} certified"
    if plain:
        cost = median(it.write / seconds for it, seconds in zip(runs, plain, strict=True))
        notes += f"; a median of {figure(cost)} times the plain run"
    yield Row(f"`--proof`, a board of `{name}`", [it.write for it in runs], notes=notes)
    if sizes := [it.megabytes for it in good]:
        notes = f"files: median {figure(median(sizes))} MB, worst {figure(max(sizes))} MB"
        yield Row("… and `verify`", [it.check for it in good], notes=notes)


def batch_row(bench: Bench, title: str, question: str, text: str) -> Row:
    result, count = certify(bench, question, text), len(boards.read(text))
    notes = f"{result.proved:,} of {count:,} certified; {figure(result.megabytes)} MB; "
    notes += f"`verify` takes {figure(result.check)} s"
    return Row(f"`{question} --proof`, all of {title}", [result.write], notes=notes)


def certify(bench: Bench, question: str, text: str, options: Sequence[str] = ()) -> Certified:
    one_thread = [str(bench.fences), "--json", "--quiet", "--threads", "1"]
    with tempfile.TemporaryDirectory() as folder:
        written = run([*one_thread, question, "--proof", folder, *options], text)
        final = sum(reply["status"] != "limit" for reply in replies(written))
        if not final or not any(Path(folder).glob("*.pbp")):
            return Certified(0, written.seconds, 0, 0)
        checked = run(["env", f"VERIPB={bench.veripb}", *one_thread, "verify", folder], "")
        statuses = [reply["status"] for reply in replies(checked)]
        require(statuses == ["verified"] * final, "a certificate is not verified")
        size = sum(path.stat().st_size for path in Path(folder).iterdir()) / 1e6
    times = f"{written.seconds:8.3f} s to write {checked.seconds:8.3f} s to check"
    print(f"  {final:5} certified {times} {size:8.2f} MB", file=sys.stderr)
    return Certified(final, written.seconds, checked.seconds, size)
