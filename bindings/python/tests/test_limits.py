"""Limits, other threads, and Ctrl-C."""

import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count, cycle, repeat
from typing import Any

import numpy as np
import pytest

from zombie_fences import Board, Loop, MemoryLimitError, TimeLimitError, generate

# Each of these would run for far longer than its time limit, which only keeps a failure finite.
LONG_WORK: dict[str, Callable[[], object]] = {
    "count": lambda: Board.blank(14, 512).count(time_limit=60),
    "small board": lambda: Board.blank(10, 10).sample(200_000, time_limit=60),
    "generate": lambda: generate(300, 300, grade="expert", time_limit=60),
    "loops": lambda: deque(Board.blank(9, 9).loops(time_limit=60), maxlen=0),
}

BLANK, TOP = Board.blank(2, 2), ((0, 0), (0, 1))
ENDLESS: dict[str, Callable[[], object]] = {
    "clues has over 512": lambda: Board(repeat("-")),
    r"clues\[0\] has over 512": lambda: Board([cycle("012")]),
    r"clues\[1\] has over 512": lambda: Board(["-", range(10**15)]),
    "not 1000000×1000000": lambda: Board(np.broadcast_to(1, (10**6, 10**6))),
    "posts has over 18": lambda: Loop(BLANK, zip(count(), count())),
    "walls has over": lambda: Board(["-"], walls=repeat(TOP)),
    "crosses has over": lambda: Board(["-"], crosses=repeat(TOP)),
    "walls has over .* so many": lambda: BLANK.marked(walls=repeat(TOP)),
    "crosses has over .* so many": lambda: BLANK.marked(crosses=repeat(TOP)),
    "mask has over": lambda: generate(2, 2, mask=repeat((0, 0))),
    "needs has over": lambda: generate(2, 2, needs=repeat("corner")),
}


@pytest.mark.parametrize("message", ENDLESS)
def test_an_endless_argument_is_refused(message: str) -> None:
    with pytest.raises(ValueError, match=message):
        ENDLESS[message]()


@contextmanager
def ctrl_c_soon() -> Iterator[None]:
    """The signal comes from a Python thread, so it comes only if the GIL is free."""
    # A job in a shell's background starts with the signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("name", LONG_WORK)
def test_ctrl_c_stops_the_work(name: str) -> None:
    began = time.monotonic()
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        LONG_WORK[name]()
    assert time.monotonic() - began < 60, "it was the time limit that ended the work"
    assert Board.blank(2, 2).count() == 13


def test_the_loops_go_on_after_ctrl_c() -> None:
    loops = Board.blank(9, 9).loops(time_limit=60)
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        deque(loops, maxlen=0)
    assert next(loops).length >= 4


def test_python_runs_while_a_question_does() -> None:
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(Board.blank(14, 512).count, time_limit=1)
        turns = 0
        while not asked.done():
            turns += Board.blank(1, 1).count()
            time.sleep(0.001)
    assert isinstance(asked.exception(), TimeLimitError)
    assert turns > 3


def test_threads_may_share_an_iterator() -> None:
    loops = Board.blank(3, 3).loops()
    with ThreadPoolExecutor() as pool:
        found = [loop for share in pool.map(list[Loop], [loops] * 3) for loop in share]
    assert len(found) == len(set(found)) == 213


def test_longest_tells_what_it_knew_at_the_limit() -> None:
    with pytest.raises(TimeoutError) as caught:
        Board(
            [["1" if row * col % 7 == 3 else "-" for col in range(60)] for row in range(60)]
        ).longest(stats=True, time_limit=1e-9)
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, TimeLimitError)
    assert error.stats is not None
    assert error.stats.bound_by == "colours"
    assert error.bound is not None
    assert len(error.loop or ()) <= error.bound <= 61 * 61


@pytest.mark.parametrize(
    "question", ["solve", "count", "sample", "check", "hint", "explain", "grade", "repair"]
)
def test_a_limit_is_never_an_answer(question: str) -> None:
    with pytest.raises(TimeLimitError):
        getattr(Board.blank(12, 30), question)(time_limit=1e-9)


def test_a_limit_does_not_pass_for_the_last_loop() -> None:
    with pytest.raises(TimeLimitError):
        list(Board.blank(9, 9).loops(time_limit=0.05))


def test_memory_is_limited_by_default() -> None:
    with pytest.raises(MemoryError) as caught:
        Board.blank(2, 2).sample(2**60)
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), MemoryLimitError)


def test_a_memory_limit_is_in_mib() -> None:
    assert len(Board.blank(2, 2).sample(5000, memory_limit=20)) == 5000
    with pytest.raises(MemoryLimitError):
        Board.blank(2, 2).sample(5000, memory_limit=0.1)


@pytest.mark.parametrize("name", ["time_limit", "memory_limit", "threads"])
@pytest.mark.parametrize("value", [0, -1])
def test_a_bad_limit_is_named(name: Any, value: int) -> None:
    with pytest.raises(ValueError, match=f"{name} must be more than 0"):
        Board.blank(1, 1).count(**{name: value})


def test_reasons_are_sought_within_limits() -> None:
    answer = Board(["0" + "-" * 99] * 5).longest()
    with pytest.raises(MemoryLimitError):
        answer.why(memory_limit=0.01)
