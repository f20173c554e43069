#!/usr/bin/env python3
"""Builds `fences` and its rivals, checks their answers, and prints a table of their times."""

import argparse
import subprocess
import sys
from pathlib import Path

from harness.bench import OUT, Bench
from harness.process import BenchError
from harness.table import HEADER
from sections import SECTIONS


def parse() -> tuple[list[str], Bench]:
    listing = "\n".join(f"  {name:10} {section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"sections:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help="what to measure; by default everything")
    add("--puzzles", type=Path, metavar="FOLDER", help="a folder of .txt files of `sized` boards")
    add("--fresh", type=int, default=1000, metavar="N", help="how many fresh boards (1000)")
    add("--seed", type=int, default=1, metavar="N", help="the seed of generated boards (1)")
    add("--largest", type=int, default=18, metavar="SIDE", help="the last of `squares` (18)")
    add("--plot", type=Path, default=OUT / "open20.svg", metavar="SVG", help="where the plot goes")
    add("--binary", type=Path, metavar="FENCES", help="measure this program, and do not build one")
    add("--quick", action="store_true", help="only see that it runs: few boards and tiny limits")
    options = vars(parser.parse_intermixed_args())
    names = options.pop("sections") or list(SECTIONS)
    if unknown := [name for name in names if name not in SECTIONS]:
        parser.error(f"no section is called {unknown[0]}; there are {', '.join(SECTIONS)}")
    if options["fresh"] < 1:
        parser.error("--fresh must be at least 1")
    return names, Bench(**options)


def main() -> None:
    names, bench = parse()
    OUT.mkdir(parents=True, exist_ok=True)
    table = [HEADER]
    try:
        for name in names:
            print(f"{name}: {SECTIONS[name].__doc__}", file=sys.stderr)
            table += map(str, SECTIONS[name](bench))
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    finally:
        print("\n".join(table))


if __name__ == "__main__":
    main()
