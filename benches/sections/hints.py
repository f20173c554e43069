"""`hint`: its time and its size, from positions on the way through large puzzles."""

import json
import random
from collections.abc import Iterator
from statistics import median
from typing import Any

from harness.bench import Bench
from harness.process import BenchError, run
from harness.table import Row

Game = dict[str, Any]
HARD = {"colouring", "parity", "clue-colouring", "bottleneck", "what-if", "nested-what-if"}


def hints(bench: Bench) -> Iterator[Row]:
    """hints on 30×30 expert puzzles, for players who draw every cross and none"""
    words = f"generate 30x30 --grade expert -n {bench.some(5)} --seed {bench.seed}".split()
    puzzles = run([bench.fences, *words], "").output
    explained = map(
        json.loads, run([bench.fences, "explain", "--json"], puzzles).output.splitlines()
    )
    positions = [position for reply in explained for position in on_the_way(reply)]
    hard = [(technique, game) for technique, game in positions if technique in HARD]
    rng = random.Random(bench.seed)
    for where, pool in (("any step", positions), ("a hard or expert step", hard)):
        games = [game for _, game in rng.sample(pool, min(len(pool), bench.some(100)))]
        bare = [{**game, "crosses": []} for game in games]
        yield asked(bench, f"hint before {where}", games)
        yield asked(bench, f"hint before {where}, no crosses", bare)
        yield asked(bench, f"hint --until wall before {where}, no crosses", bare, "--until", "wall")


def on_the_way(explanation: Game) -> Iterator[tuple[str, Game]]:
    """The position before each step, with that step's technique."""
    game = {"clues": explanation["clues"], "walls": [], "crosses": []}
    for step in explanation["steps"]:
        yield step["technique"], game
        game = game | {key: game[key] + step[key] for key in ("walls", "crosses")}


def asked(bench: Bench, name: str, games: list[Game], *options: str) -> Row:
    """A process for each position. With its steps made, each must still be right."""
    runs = [run([bench.fences, "hint", "--json", *options], json.dumps(game)) for game in games]
    links, after = [], []
    for game, reply in zip(games, (json.loads(result.output) for result in runs), strict=True):
        steps = reply.get("steps", [reply["step"]])
        links.append(sum(len(step.get("links", [step])) for step in steps))
        made = {
            key: [mark for it in [game, *steps] for mark in it[key]] for key in ("walls", "crosses")
        }
        after.append(json.dumps(game | made))
    verdicts = run([bench.fences, "check", "--json"], "\n".join(after)).output.splitlines()
    if any(json.loads(verdict)["faults"] for verdict in verdicts):
        raise BenchError(f"{name}: a hint is wrong")
    notes = f"{len(games)} positions; links: median {median(links):g}, most {max(links)}"
    return Row(name, [result.seconds for result in runs], notes=notes)
