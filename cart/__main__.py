"""The command line."""

import argparse
import sys
from collections.abc import Generator, Sequence
from typing import TypeVar, cast

from cart import __version__
from cart.host import this_host
from cart.host.file import File
from cart.host.parcel import BadFile
from cart.rules.dice import MAX_SEED
from cart.rules.record import GAMES

T = TypeVar("T")


def _seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= MAX_SEED):
        raise argparse.ArgumentTypeError(
            f"must be a whole number from 0 to {MAX_SEED}, not {text!r}"
        )
    return int(text)


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "quartet", description="2048, Snake, the 15-puzzle and Gomoku.", allow_abbrev=False
    )
    parser.add_argument("game", nargs="?", choices=list(GAMES), help="open it, not the menu")
    parser.add_argument("--seed", type=_seed, metavar="N", help="start a new game on this seed")
    parser.add_argument("--picture", metavar="FILE", help="your own picture, for fifteen")
    parser.add_argument("--version", action="version", version=f"quartet {__version__}")
    args = parser.parse_args(argv)
    if args.seed is not None and args.game not in GAMES:
        parser.error(f"--seed needs a game: {', '.join(GAMES)}")
    if args.picture is not None and args.game != "fifteen":
        parser.error("--picture goes with fifteen")
    return args


def _finish(work: Generator[float, None, T], name: str) -> T:
    """Do `work` on the file `name` before any window opens, or exit with what is wrong with it."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        return cast(T, done.value)
    except BadFile as error:
        sys.exit(f"quartet: {name}: {error}")


def main(argv: Sequence[str] | None = None) -> None:
    args, host = _parse(argv), this_host()
    picture = None if args.picture is None else _finish(File(args.picture).picture(), args.picture)
    if reason := host.cannot_start():
        sys.exit(f"quartet: {reason}")

    # Only now, so that --help and errors need neither Pyxel's libraries nor its time.
    from cart import app
    from cart.scenes import play
    from cart.scenes.shell import Shell
    from cart.views import VIEWS
    from cart.views.fifteen.view import FifteenView

    def begin(shell: Shell) -> None:
        if picture:
            shell.settings.keep_picture(picture)
            FifteenView.choose_own_picture(shell.settings.values)
        if args.seed is not None:
            play.new_game(shell, VIEWS[args.game], args.seed)
        elif args.game:
            play.continue_game(shell, VIEWS[args.game])

    app.run(host, begin)


if __name__ == "__main__":
    main()
