"""Run benchmarks by name. With no name, those of speed and memory."""

import argparse
from importlib import import_module

SPEED = ("steps", "frames", "long", "library", "memory", "start", "photo")
ON_REQUEST = (
    "review",
    "lessons",
    "habits",
    "faults",
    "advice",
    "trends",
    "method",
    "hints",
    "accuracy",
    "pools",
    "ratings",
    "days",
    "browser",
    "browser_start",
    "browser_rest",
    "browser_screens",
    "year",
    "merge",
    "puzzles",
    "swap2",
    "study",
    "twenty48",
    "fifteen",
    "snake",
    "gardens",
    "twists",
)

parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(SPEED + ON_REQUEST))
for name in parser.parse_args().names or SPEED:
    if name not in SPEED + ON_REQUEST:
        parser.error(f"there is no benchmark {name!r}")
    benchmark = import_module(f"tools.bench.{name}")
    print(f"\n{name}: {benchmark.__doc__}", flush=True)
    benchmark.run()
