"""The web page in Chromium: the time from a key press to the frame that shows its answer."""

import json
from collections.abc import Iterator

from harness import boards
from harness.bench import OUT, ROOT, Bench, build
from harness.table import Row

SCREENS = {"longest": "length", "compose": "verdict"}


def page(bench: Bench) -> Iterator[Row]:
    """the web page, from an edit to its length or verdict; needs Node.js and Chromium"""
    npm = ["npm", "--prefix", str(ROOT / "web")]
    build(*npm, "ci")
    build(*npm, "run", "build")
    OUT.mkdir(parents=True, exist_ok=True)
    given, times = OUT / "page-boards.txt", OUT / "page-times.json"
    for side in (10, 20):
        given.write_text(boards.write(bench.generate(side, side, bench.some(25), "planted")))
        build("env", f"BOARDS={given}", f"TIMES={times}", *npm, "run", "latency")
        for screen, seconds in json.loads(times.read_text()).items():
            name = f"page, edit to {SCREENS[screen]}, {side}×{side}"
            yield Row(name, seconds, notes=f"{len(seconds)} edits, by the clock")
