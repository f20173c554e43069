"""Contest-sized boards, where the whole process is timed: reading, start-up and printing too."""

from collections.abc import Iterator
from statistics import median

from harness.answers import require
from harness.bench import BOARDS, Bench
from harness.process import run, run_weighed
from harness.table import Row, duration


def contest(bench: Bench) -> Iterator[Row]:
    """2,000 boards up to 6×6, against the textbook program"""
    yield against_textbook(bench, "contest")


def small(bench: Bench) -> Iterator[Row]:
    """400 boards up to 9×9, against the textbook program"""
    yield against_textbook(bench, "small")


def startup(bench: Bench) -> Iterator[Row]:
    """one 6×6 board, against the textbook program and an empty Rust program"""
    boards = {
        "of 2s": ("6 6\n222222\n2-22-2\n22222-\n22-2-2\n2-22-2\n222222\n", "46"),
        # The textbook program has next to no states to keep, so this is its start-up alone.
        "of 0s": ("6 6\n" + "000000\n" * 6, "-1"),
    }
    programs = (bench.fences, bench.textbook, bench.empty)
    for name, (text, length) in boards.items():
        turns = [[run([program], text) for program in programs] for _ in bench.runs(500)]
        answers = (result.output.split()[0] for turn in turns for result in turn[:2])
        require(all(answer == length for answer in answers), f"the length is {length}")
        ours, theirs, empty = ([turn[index].seconds for turn in turns] for index in range(3))
        extra = duration(max(0, median(ours) - median(empty)))
        notes = f"{extra} over an empty program; {run_weighed([bench.fences], text)[1]:.1f} MiB"
        yield Row(f"one 6×6 board {name}", ours, "textbook", theirs, notes)


def million(bench: Bench) -> Iterator[Row]:
    """the memory for a million boards"""
    text, lengths = with_lengths("contest")
    copies = len(bench.runs(500))
    for threads, options in (("one thread", ["--threads", "1"]), ("all threads", [])):
        _, few_mib = run_weighed([bench.fences, *options], text)
        result, mib = run_weighed([bench.fences, *options], text * copies)
        require(result.output.split() == lengths * copies, "a length differs from contest.ans")
        name = f"{len(lengths) * copies:,} boards, {threads}, by the clock"
        notes = f"{mib:.1f} MiB; {few_mib:.1f} MiB for {len(lengths):,} boards"
        yield Row(name, [result.elapsed], notes=notes)


def against_textbook(bench: Bench, name: str) -> Row:
    """The two programs take turns, so that a change in the machine's load falls on both."""
    text, lengths = with_lengths(name)
    ours, theirs = [], []
    for _ in bench.runs(11):
        mine, rival = run([bench.fences, "--threads", "1"], text), run([bench.textbook], text)
        require(mine.output.split() == lengths, f"a length differs from {name}.ans")
        require(rival.output.split()[::2] == lengths, f"the rival differs from {name}.ans")
        ours.append(mine.seconds)
        theirs.append(rival.seconds)
    return Row(f"`{name}`, all {len(lengths):,} boards", ours, "textbook", theirs)


def with_lengths(name: str) -> tuple[str, list[str]]:
    """The text of a set, and the answers that a judge expects."""
    return (BOARDS / f"{name}.txt").read_text(), (BOARDS / f"{name}.ans").read_text().split()[::2]
