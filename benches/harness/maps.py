"""Boards of any polygons, with no gaps: the form that the rivals take, and random ones."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from harness.boards import Board

Wall = tuple[int, int]
"""Its lower post comes first."""

OUTSIDE = -1


@dataclass(frozen=True)
class Map:
    """As in the JSON form."""

    posts: Sequence[Sequence[float]]
    cells: Sequence[Sequence[int]]
    clues: Sequence[int | None]
    family: str = ""

    @staticmethod
    def of(board: "Board | Map") -> "Map":
        """Squares get their posts and cells numbered row by row."""
        if isinstance(board, Map):
            return board
        across = board.cols + 1
        firsts = (row * across + col for row in range(board.rows) for col in range(board.cols))
        return Map(
            [(col, row) for row, col in board.posts()],
            [(at, at + 1, at + across + 1, at + across) for at in firsts],
            [None if clue == "-" else int(clue) for clue in "".join(board.lines)],
        )

    def sides(self) -> dict[Wall, list[int]]:
        """For each wall, in order: the cells on its right and left, seen from its first post."""
        sides: dict[Wall, list[int]] = {}
        for number, cell in enumerate(self.cells):
            points = ((self.posts[a], self.posts[b]) for a, b in steps(cell))
            is_clockwise = sum(a[0] * b[1] - a[1] * b[0] for a, b in points) > 0
            for (a, b), wall in zip(steps(cell), walls_along(cell), strict=True):
                sides.setdefault(wall, [OUTSIDE, OUTSIDE])[(a < b) != is_clockwise] = number
        return dict(sorted(sides.items()))

    def colours(self) -> list[int] | None:
        """Each post's, if there can be two with no wall between posts of the same."""
        if any(len(cell) % 2 for cell in self.cells):
            return None
        around, colours, pending = neighbours(self.sides()), {0: 0}, [0]
        for post in pending:
            pending += (fresh := [other for other in around[post] if other not in colours])
            colours |= dict.fromkeys(fresh, 1 - colours[post])
        return [colours[post] for post in range(len(self.posts))]

    def fault(self, loop: Sequence[int]) -> str | None:
        """Why the closed walk through these posts does not solve the board, unless it does."""
        if len(loop) < 3 or len(set(loop)) != len(loop):
            return "not a simple loop"
        walls = set(walls_along(loop))
        if walls.difference(*map(walls_along, self.cells)):
            return "a step is no wall"
        for number, (cell, clue) in enumerate(zip(self.cells, self.clues, strict=True)):
            if clue not in (None, len(walls.intersection(walls_along(cell)))):
                return f"the clue of cell {number} is not met"
        return None

    def __str__(self) -> str:
        return json.dumps({"posts": self.posts, "cells": self.cells, "clues": self.clues}) + "\n"


def read(text: str) -> list[Map]:
    objects: Iterator[dict[str, Any]] = map(json.loads, text.splitlines())
    return [Map(it["posts"], it["cells"], it["clues"]) for it in objects]


def write(boards: Iterable[Board | Map]) -> str:
    return "".join(str(Map.of(board)) for board in boards)


def steps(posts: Sequence[int]) -> Iterator[tuple[int, int]]:
    return zip(posts, [*posts[1:], posts[0]], strict=True)


def walls_along(posts: Sequence[int]) -> list[Wall]:
    return [(min(step), max(step)) for step in steps(posts)]


def neighbours(walls: Iterable[Wall]) -> dict[int, list[int]]:
    around: dict[int, list[int]] = {}
    for a, b in walls:
        around.setdefault(a, []).append(b)
        around.setdefault(b, []).append(a)
    return around


def planted(blank: Map, density: float, random: Random) -> Map:
    """A share of the clues of a winding loop, which is pushed across cells in a Metropolis walk."""
    rims = [set(walls_along(cell)) for cell in blank.cells]
    first = random.randrange(len(rims))
    walls, visited = set(rims[first]), set(blank.cells[first])
    for number in random.choices(range(len(rims)), k=150 * len(rims)):
        cell, rim = blank.cells[number], rims[number]
        own = rim & walls
        is_one_path = own and len(visited.intersection(cell)) == len(own) + 1
        if is_one_path and random.random() < 1.3 ** (len(rim) - 2 * len(own)):
            walls ^= rim
            visited.difference_update(cell)
            visited.update(*(rim - own))
    clues = [len(rim & walls) if random.random() < density else None for rim in rims]
    return replace(blank, clues=clues, family=f"planted-{density:.0%}")


def scattered(blank: Map, density: float, random: Random) -> Map:
    """Any clues but those that ask for a whole cell. It may have no loop."""
    clues = [random.randrange(len(c)) if random.random() < density else None for c in blank.cells]
    return replace(blank, clues=clues, family=f"random-{density:.0%}")
