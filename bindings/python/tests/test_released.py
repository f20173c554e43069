"""What a release offered, which scripts rely on. At a release, run this file to record it anew."""

import dataclasses
import inspect
import typing
from collections.abc import Callable, Iterator
from pathlib import Path

import zombie_fences

RELEASED = Path(__file__).with_name("released.txt")
INCIDENTAL = {"__delattr__", "__replace__", "__setattr__"}


def calls(name: str, function: Callable[..., object]) -> Iterator[str]:
    """A line for each way to pass each parameter, and one for those that must be passed."""
    parameters = inspect.signature(function).parameters.values()
    given = [it for it in parameters if it.name != "self" and it.kind != it.VAR_KEYWORD]
    yield f"{name}({', '.join(it.name for it in given if it.default is it.empty)})"
    for index, it in enumerate(given):
        if it.default is not it.empty:
            place = "" if it.kind == it.KEYWORD_ONLY else f", also as argument {index + 1}"
            yield f"{name} takes {it.name}={it.default!r}{place}"
    yield from (f"{name} takes **{it.name}" for it in parameters if it.kind == it.VAR_KEYWORD)


def members(name: str, kind: type) -> Iterator[str]:
    ours = [base for base in kind.__mro__ if base.__module__.startswith("zombie_fences")]
    if issubclass(kind, Exception):
        yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[1:-3])
    if dataclasses.is_dataclass(kind):
        yield from (f"{name}.{it.name}" for it in dataclasses.fields(kind) if it.name[0] != "_")
    for key in {key for base in ours for key in vars(base)}:
        member, is_public = getattr(kind, key), not key.startswith("_")
        if inspect.isfunction(member) or inspect.ismethod(member):
            if is_public or (key.endswith("_") and key not in INCIDENTAL):
                yield from calls(f"{name}.{key}", member)
        elif is_public:
            yield f"{name}.{key}"


def offered() -> Iterator[str]:
    for name in zombie_fences.__all__:
        value = getattr(zombie_fences, name)
        yield name
        if typing.is_typeddict(value):
            yield from (f"{name} has {key}" for key in value.__optional_keys__)
        elif typing.get_origin(value) is typing.Literal:
            yield from (f"{name} may be {word}" for word in typing.get_args(value))
        elif inspect.isfunction(value):
            yield from calls(name, value)
        elif inspect.isclass(value) and typing.get_origin(value) is None:
            yield from members(name, value)


def test_all_that_was_released_is_still_offered() -> None:
    assert set(RELEASED.read_text("utf-8").splitlines()) - set(offered()) == set()


if __name__ == "__main__":
    RELEASED.write_text("".join(f"{line}\n" for line in sorted(set(offered()))), "utf-8")
