"""Plots boards proved against time, a line for each program.

Takes the SVG file to write. Reads a JSON object with `title`, `boards` (how many there are), `cap`
(in seconds) and `proofs`, which gives for each program the seconds that each of its proofs took.
"""

import json
import sys

from matplotlib import rc_context
from matplotlib.figure import Figure


def draw(title: str, boards: int, cap: float, proofs: dict[str, list[float]]) -> Figure:
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    start = 1e-3
    for program, seconds in proofs.items():
        times = [start, *sorted(min(max(time, start), cap) for time in seconds), cap]
        proved = [*range(len(seconds) + 1), len(seconds)]
        axes.step(times, proved, where="post", label=f"{program}: {len(seconds)} of {boards}")
    axes.set(title=title, xscale="log", xlim=(start, cap), ylim=(0, boards * 1.03))
    axes.set(xlabel="time for a board, on one thread", ylabel="boards proved")
    axes.xaxis.set_major_formatter(lambda seconds, _: f"{seconds:g} s")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    return figure


def main() -> None:
    # Text stays text, and the same figures give the same file.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "fences"}):
        draw(**json.load(sys.stdin)).savefig(sys.argv[1], metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
