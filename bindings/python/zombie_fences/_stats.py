"""How an answer of `longest` came about. The tactics and their names may change."""

from __future__ import annotations

from dataclasses import dataclass

from . import _native


@dataclass(frozen=True)
class TacticStats:
    """What one tactic did, on all threads together."""

    name: str
    work: int
    """Its counted steps, weighted to be about a nanosecond each."""
    helpers_work: int
    """The part of that which was not done by the calling thread's team."""
    turns: int
    loops: int
    """How often it found a longer loop."""
    bounds: int
    """How often it lowered the bound."""


@dataclass(frozen=True)
class Stats:
    """Which tactic gave the loop and the bound, and the work of each."""

    loop_by: str | None
    bound_by: str
    threads: int
    tactics: list[TacticStats]

    @classmethod
    def _of(cls, raw: _native._Stats) -> Stats:
        tactics = [TacticStats(**tactic) for tactic in raw["tactics"]]
        return cls(raw["loop_by"], raw["bound_by"], raw["threads"], tactics)
