"""Mine a game's pool of puzzles: `python -m tools.puzzles GAME`. It takes many minutes."""

import argparse
import json
import os
from pathlib import Path

from cart.stages.reading import CONTENT, COURSES
from tools.puzzles.pool import Measured, measure, pool_text


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.puzzles", description=__doc__)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument(
        "--log", type=Path, default=Path(os.devnull), help="note each find here, and go on from it"
    )
    parser.add_argument("--no-more", action="store_true", help="make the pool from the log alone")
    arguments = parser.parse_args()
    name, log = arguments.game, arguments.log
    logged = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    found = [Measured(**json.loads(line)) for line in logged]
    with log.open("a", encoding="utf-8") as notes:
        for each in () if arguments.no_more else measure(name, found[:]):
            print(json.dumps(each._asdict()), file=notes, flush=True)
            found.append(each)
    if not found:
        raise SystemExit("no puzzle has been found, so the pool stays as it is")
    (CONTENT / f"puzzles-{name}.txt").write_text(pool_text(found), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
