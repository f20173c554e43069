"""The native reader, with its warnings as Python's."""

import json
import sys
import warnings
from collections.abc import Iterator, Mapping
from types import FrameType
from typing import Any, NamedTuple, TypeAlias

from . import _arguments, _native
from ._errors import ParseError
from ._types import Format

Json: TypeAlias = str | bytes | Mapping[str, Any]


class Found(NamedTuple):
    sheet: _native.Sheet
    line: int
    posts: list[Any] | None
    """Of a loop that the text lists, not yet verified."""


def each(text: str | bytes, format: Format | None, blank: str | None) -> Iterator[Found]:
    """The boards of a text, each after the warnings that came with it."""
    return _follow(_native.Sheets(_arguments.text(text), format, blank))


def only(text: str | bytes, format: Format | None, blank: str | None) -> Found:
    boards = each(text, format, blank)
    first = next(boards, None)
    if first is None:
        raise ParseError("the text holds no board")
    for _, line, _ in boards:
        raise ParseError(f"a second board starts on line {line}: use parse_all", line)
    return first


def json_text(value: Json) -> str | bytes:
    return json.dumps(dict(value)) if isinstance(value, Mapping) else value


def _follow(reader: _native.Sheets) -> Iterator[Found]:
    while True:
        found = next(reader, None)
        for warning in reader.warnings():
            warnings.warn(warning, stacklevel=_callers_level())
        if found is None:
            return
        yield Found(*found)


def _callers_level() -> int:
    """The `stacklevel` of the first frame outside this package."""
    frame: FrameType | None = sys._getframe(1)
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    return level
