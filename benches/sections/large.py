"""`longest` on large boards: a process for each board, under a time limit."""

import json
import sys
from collections.abc import Iterator, Sequence
from statistics import median

from harness import maps
from harness.answers import NO_LOOP, Answer, Bracket, ask, board_set, require
from harness.bench import OUT, Bench
from harness.boards import Board
from harness.maps import Map
from harness.process import run
from harness.table import Row, duration

Case = tuple[Board | Map, Bracket]


def length(bench: Bench) -> Iterator[Row]:
    """time against length, on boards 6 and 12 wide"""
    for rows in (6, 12):
        for cols in (64, 128, 256, 512):
            batch = bench.generate(rows, cols, bench.some(9), "planted-mid")
            answers = longest(bench, [(board, foreknown(board)) for board in batch], cap=60)
            times = seconds(answers)
            notes = f"{duration(median(times) / cols)} a column; {summary(answers)}"
            yield Row(f"a planted {rows}×{cols} board", times, notes=notes)


def open20(bench: Bench) -> Iterator[Row]:
    """57 random 20×20 boards, 1 s each"""
    yield set_row(bench, "open20", cap=1)


def shaped20(bench: Bench) -> Iterator[Row]:
    """15 structured 20×20 boards, 1 s each"""
    yield set_row(bench, "shaped20", cap=1)


def hard20(bench: Bench) -> Iterator[Row]:
    """40 boards of 20×20 that were picked for being hard, 60 s each, on one thread and on two"""
    cases = board_set("hard20")
    brief = longest(bench, cases, cap=1, options=["--memory-limit", "256"])
    yield Row("a board of `hard20`, 1 s and 256 MiB allowed", seconds(brief), notes=summary(brief))

    roomy = ["--memory-limit", "2048"]
    alone = longest(bench, cases, cap=60, options=roomy)
    soon = sum(answer.settled and answer.seconds < 10 for answer in alone)
    notes = f"{soon} proved in 10 s; {summary(alone)}"
    yield Row("a board of `hard20`, 60 s and 2 GiB allowed", seconds(alone), notes=notes)

    paired = longest(bench, cases, cap=60, threads=2, options=roomy)
    two, one = ([sum(answer.elapsed for answer in answers)] for answers in (paired, alone))
    yield Row("all of `hard20` on two threads, by the clock", two, "one", one, summary(paired))


def wide50(bench: Bench) -> Iterator[Row]:
    """11 boards of 50×50, 10 s each"""
    yield set_row(bench, "wide50", cap=10)


def wide100(bench: Bench) -> Iterator[Row]:
    """11 boards of 100×100, 60 s each"""
    yield set_row(bench, "wide100", cap=60)


def blank512(bench: Bench) -> Iterator[Row]:
    """the blank 512×512 board"""
    all_posts_but_one = 513 * 513 - 1
    case = Board(("-" * 512,) * 512, "blank"), Bracket(all_posts_but_one, all_posts_but_one)
    answers = longest(bench, [case for _ in bench.runs(3)], cap=10)
    yield Row("blank 512×512", seconds(answers), notes=summary(answers))


def planted512(bench: Bench) -> Iterator[Row]:
    """512×512 with 10, 30 and 50% of a loop's clues: solve in 10 s, longest in 60 s"""
    side = 100 if bench.quick else 512
    for percent in (10, 30, 50):
        cases = [(board, foreknown(board)) for board in bench.plant(side, bench.some(3), percent)]
        title = f"{side}×{side} with {percent}% of a loop's clues"
        answers = [ask(bench.fences, "solve", *case, bench.cap(10)) for case in cases]
        settled, mib = sum(a.settled for a in answers), max(a.mib for a in answers)
        notes = f"{settled} of {len(answers)} settled; {mib:.0f} MiB"
        yield Row(f"solve, {title}", [answer.seconds for answer in answers], notes=notes)
        answers = longest(bench, cases[:1], cap=60)
        yield Row(f"longest, {title}", [a.seconds for a in answers], notes=summary(answers))


def cpsat(bench: Bench) -> Iterator[Row]:
    """open20 against CP-SAT, 20 s each, with a plot"""
    cap = bench.cap(20)
    answers = longest(bench, board_set("open20"), cap)
    ours, rivals = seconds(answers), rival_answers(bench, answers, cap)
    theirs = [taken for _, taken in rivals]
    their_proofs = [taken for bracket, taken in rivals if bracket.proved]
    proofs = {"fences": [a.seconds for a in answers if a.settled], "CP-SAT": their_proofs}
    plot = {"title": "The longest loop on 20×20", "boards": len(ours), "cap": cap, "proofs": proofs}
    run(bench.python("harness.plot", bench.plot), json.dumps(plot))
    print(f"the plot is in {bench.plot}", file=sys.stderr)
    notes = "; ".join(
        f"{program} proves {len(times)}, {sum(time < 1 for time in times)} in 1 s"
        for program, times in proofs.items()
    )
    yield Row(f"a board of `open20`, {cap:g} s allowed", ours, "CP-SAT", theirs, notes)
    yield Row(f"`open20`, all {len(ours)} boards", [sum(ours)], "CP-SAT", [sum(theirs)])


def fresh(bench: Bench) -> Iterator[Row]:
    """newly generated 20×20 boards of every family, 1 s each"""
    batch = bench.generate(20, 20, bench.some(bench.fresh))
    answers = longest(bench, [(board, foreknown(board)) for board in batch], cap=1)
    share = sum(answer.settled and answer.seconds < 1 for answer in answers) / len(answers)
    notes = f"{share:.1%} proved in 1 s; {summary(answers)}"
    yield Row(f"a fresh 20×20 board, seed {bench.seed}", seconds(answers), notes=notes)

    answers.sort(key=lambda answer: answer.seconds, reverse=True)
    families: dict[str, list[Answer]] = {}
    for answer in answers:
        families.setdefault(answer.board.family, []).append(answer)
    slowest = sorted(families.items(), key=lambda item: -sum(answer.seconds for answer in item[1]))
    for family, members in slowest[:5]:
        yield Row(f"… of family `{family}`", seconds(members), notes=summary(members))

    path = OUT / "slowest.txt"
    entries = (f"# {a.board.family} {a.bracket} {a.seconds:.3f} s\n{a.board}\n" for a in answers)
    path.write_text("".join(entries))
    print(f"the boards are in {path}, the slowest first", file=sys.stderr)


def foreknown(board: Board | Map) -> Bracket:
    """What a generated board's family promises: a loop, no loop, or nothing."""
    if board.family.startswith(("planted", "stencil")):
        return Bracket(found=3)
    return Bracket(bound=NO_LOOP) if board.family == "parity" else Bracket()


def set_row(bench: Bench, name: str, cap: float) -> Row:
    answers = longest(bench, board_set(name), cap)
    title = f"a board of `{name}`, {bench.cap(cap):g} s allowed"
    return Row(title, seconds(answers), notes=summary(answers))


def longest(
    bench: Bench, cases: Sequence[Case], cap: float, threads: int = 1, options: Sequence[str] = ()
) -> list[Answer]:
    cases = cases[: bench.some(len(cases))]
    return [ask(bench.fences, "longest", *case, bench.cap(cap), threads, options) for case in cases]


def seconds(answers: Sequence[Answer]) -> list[float]:
    return [answer.seconds for answer in answers]


def summary(answers: Sequence[Answer]) -> str:
    unproved = [answer.bracket for answer in answers if not answer.settled]
    gaps = [bracket.gap for bracket in unproved if bracket.found != NO_LOOP]
    parts = [f"{len(answers) - len(unproved)} of {len(answers)} proved"]
    if gaps:
        parts.append(f"worst gap {max(gaps):.2%}")
    if len(gaps) < len(unproved):
        parts.append(f"no loop found on {len(unproved) - len(gaps)}")
    return "; ".join([*parts, f"{max(answer.mib for answer in answers):.0f} MiB"])


def rival_answers(
    bench: Bench, answers: Sequence[Answer], cap: float
) -> list[tuple[Bracket, float]]:
    """What CP-SAT makes of the same boards, and its seconds. It must not contradict us."""
    rival = run(bench.python("rivals.cpsat", str(cap)), maps.write(a.board for a in answers))
    lines = map(str.split, rival.output.splitlines())
    theirs = [(Bracket(int(found), int(bound)), float(taken)) for found, bound, taken in lines]
    for answer, (bracket, _) in zip(answers, theirs, strict=True):
        require(bracket.overlaps(answer.bracket), f"CP-SAT says {bracket}", answer.board)
    return theirs
