"""The exceptions. Other bad input is a plain `ValueError` or `TypeError`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from ._answers import Repair
    from ._loop import Loop
    from ._stats import Stats


class ParseError(ValueError):
    """A text is no board. Its `line` and `column` count from 1."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class ProofError(ValueError):
    """A certificate does not prove its claim. The message names the file and the reason."""


class LimitError(Exception):
    """A limit came before the answer was proved."""

    loop: Loop[Any] | None = None
    """From `longest`, the best loop so far. From `solve`, a loop that may not be the only one."""

    bound: int | None = None
    """From `longest`, a length that no loop exceeds."""

    stats: Stats | None = None
    """From `longest`, if they were asked for."""

    status: Literal["unique", "multiple", "none"] | None = None
    """From `repair`, the loops of the board as it was given."""

    conflicts: list[list[Any]] | None = None
    """From `repair`, the separate conflicts so far."""

    repair: Repair[Any, Any] | None = None
    """From `repair`, the best so far. It meets the aim."""


class TimeLimitError(LimitError, TimeoutError):
    """The time limit was reached."""


class MemoryLimitError(LimitError, MemoryError):
    """The memory limit was reached."""


class GaveUpError(RuntimeError):
    """`generate` or `repair` found no puzzle in a fair number of tries. Another seed might."""
