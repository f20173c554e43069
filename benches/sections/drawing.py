"""`draw`: the time, memory and size of its files."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness.bench import Bench
from harness.process import BenchError, run, run_weighed
from harness.table import Row

STARTS = {"svg": b"<svg", "png": b"\x89PNG", "pdf": b"%PDF"}


def drawing(bench: Bench) -> Iterator[Row]:
    """the largest board in each kind of file, and a whole book, solved and graded"""
    side, count = (32, 3) if bench.quick else (512, 100)
    (board,) = bench.plant(side, 1, 67)
    for kind in STARTS:
        yield drawn(bench, f"draw {side}×{side}, two cells in three clued", str(board), kind)
    words = f"generate 10x10 --rising -n {count} --seed {bench.seed}".split()
    puzzles, options = run([bench.fences, *words], "").output, "--book --paper 6x9in --gutter 6mm"
    yield drawn(bench, f"draw --book, {count} puzzles of 10×10", puzzles, "pdf", options)


def drawn(bench: Bench, name: str, boards: str, kind: str, options: str = "") -> Row:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"out.{kind}")
        command = [str(bench.fences), "draw", "--threads", "1", "-o", str(path), *options.split()]
        runs = [run_weighed(command, boards) for _ in bench.runs(3)]
        file = path.read_bytes()
    if not file.startswith(STARTS[kind]):
        raise BenchError(f"{name}: the file is no {kind}")
    notes = f"{len(file) / 1e6:.1f} MB; peak memory {max(peak for _, peak in runs):.0f} MiB"
    return Row(f"{name}, as {kind.upper()}", [result.seconds for result, _ in runs], notes=notes)
