"""Answers that another program can check."""

from __future__ import annotations

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Generic, Literal

from . import _arguments, _native
from ._loop import Loop
from ._types import B


@dataclass(frozen=True)
class Certificate(Generic[B]):
    """An answer with its proof, from `Board.certify`."""

    status: Literal["optimal", "limit", "unique", "multiple", "none"]
    """With `limit`, what is proved is the bound."""
    loop: Loop[B] | None
    bound: int | None
    """For the longest loop, a length that no loop exceeds."""
    _inner: _native.Certificate = field(repr=False, compare=False)

    @property
    def formula(self) -> str | None:
        """In the OPB format. Two loops need none."""
        return self._inner.formula()

    @property
    def proof(self) -> str | None:
        """That nothing satisfies the formula, for VeriPB 3."""
        return self._inner.proof()

    def save(self, folder: str | PathLike[str], number: int) -> Path:
        """Writes the files that `verify` reads, over any of that number, and gives the answer's."""
        return self._inner.save(folder, _arguments.natural("number", number))


def verify(path: str | PathLike[str]) -> dict[Path, str]:
    """Checks a folder of certificates, or one, and gives each answer's file with its claim.

    It raises `ProofError` if a claim is not proved, and `FileNotFoundError` if a file or VeriPB is
    missing.
    """
    return dict(_native.verify(path))
