"""The bench that sections work at: the options, and the programs, each built when first needed."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness import boards
from harness.boards import Board
from harness.process import Command, run

BENCHES = Path(__file__).resolve().parent.parent
ROOT = BENCHES.parent
BOARDS = BENCHES / "boards"
OUT = ROOT / "target" / "bench"


@dataclass
class Bench:
    quick: bool
    binary: Path | None
    puzzles: Path | None
    fresh: int
    seed: int
    largest: int
    plot: Path

    def runs(self, runs: int) -> range:
        return range(1 if self.quick else runs)

    def cap(self, seconds: float) -> float:
        return 0.2 if self.quick else seconds

    def some(self, count: int) -> int:
        """How many of `count` slow boards to take."""
        return min(count, 3) if self.quick else count

    @cached_property
    def fences(self) -> Path:
        return self.binary or cargo("--release", "--bin", "fences")

    @cached_property
    def textbook(self) -> Path:
        compiler = os.environ.get("CXX", "g++")
        build(
            compiler, "-O2", "-std=c++17", BENCHES / "rivals/textbook.cpp", "-o", OUT / "textbook"
        )
        return OUT / "textbook"

    @cached_property
    def empty(self) -> Path:
        build("rustc", "-O", "-Cpanic=abort", BENCHES / "rivals/empty.rs", "-o", OUT / "empty")
        return OUT / "empty"

    @cached_property
    def veripb(self) -> str:
        return build("bash", "-ec", 'source .ci/veripb.sh; printf %s "$VERIPB"')

    def python(self, module: str, *arguments: str | Path) -> Command:
        """The command for a module of this folder that needs `requirements.txt`."""
        return ["env", f"PYTHONPATH={BENCHES}", self._interpreter, "-m", module, *arguments]

    def generate(self, rows: int, cols: int, count: int, family: str = "") -> list[Board]:
        """Seeded boards of one family, or of all in turn."""
        words = f"{rows} {cols} -n {count} --seed {self.seed}".split()
        families = ["--family", family] if family else []
        return boards.read(run([self._generator, *words, *families], "").output)

    def plant(self, side: int, count: int, percent: int) -> list[Board]:
        """Seeded squares, each with some of the clues of a loop that runs all over it."""
        words = f"{side} {side} -n {count} --seed {self.seed} --percent {percent}".split()
        return boards.read(run([self._generator, *words], "").output)

    @cached_property
    def _generator(self) -> Path:
        return cargo("--package", "testkit", "--bin", "boards")

    @cached_property
    def _interpreter(self) -> Path:
        python = OUT / "venv/bin/python"
        if not python.exists():
            build(sys.executable, "-m", "venv", OUT / "venv")
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        build(python, *pip, "-r", BENCHES / "requirements.txt")
        return python


def build(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def cargo(*arguments: str) -> Path:
    """Builds one program, and asks Cargo where it is."""
    report = build("cargo", "build", "--message-format=json-render-diagnostics", *arguments)
    programs = (json.loads(line).get("executable") for line in report.splitlines())
    return Path(next(filter(None, programs)))
