"""One measured run of a whole process. Its input and output are files, so no pipe holds it up."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

EXIT_AT_LIMIT = 3


class BenchError(Exception):
    """A wrong answer or a failed run, after which no figure can be trusted."""


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    """Processor time, user and system."""
    elapsed: float
    """Time by the clock."""


def run(command: Command, text: str, timeout: float = 3600) -> Run:
    """Runs a command with `text` as its input, and kills it after `timeout` seconds."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(text)
        source.seek(0)
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=source, stdout=sink, process_group=0)
        seconds = wait(child, timeout)
        elapsed = time.perf_counter() - start
        if child.returncode not in (0, EXIT_AT_LIMIT):
            how = "ran out of time" if elapsed > timeout else f"ended with {child.returncode}"
            raise BenchError(f"`{' '.join(map(str, command))}` {how} on\n{text[:1000]}")
        sink.seek(0)
        return Run(sink.read(), seconds, elapsed)


def run_weighed(command: Command, text: str, timeout: float = 3600) -> tuple[Run, float]:
    """The same, with the peak resident memory in MiB.

    A child of Python inherits Python's peak, so GNU time stands between them. Its own start, about
    a millisecond, is counted in the run.
    """
    with tempfile.NamedTemporaryFile("r") as usage:
        result = run(["time", "-o", usage.name, "-f", "%M", *command], text, timeout)
        return result, int(usage.read().split()[-1]) / 1024


def wait(child: subprocess.Popen[bytes], timeout: float) -> float:
    """Waits for a child and gives its processor time. It is killed if the wait is cut short."""

    def kill() -> None:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)

    watchdog = threading.Timer(timeout, kill)
    watchdog.start()
    try:
        _, status, usage = os.wait4(child.pid, 0)
    except KeyboardInterrupt:
        kill()
        raise
    finally:
        watchdog.cancel()
    child.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime
