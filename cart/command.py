"""The command line's arguments, and what they ask for."""

import argparse
import os
import sys
from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, TypeVar, cast

from cart import __version__
from cart.host.file import File, Typed
from cart.host.incoming import BadFile
from cart.rules.dice import MAX_SEED
from cart.rules.record import GAMES

if TYPE_CHECKING:
    from cart.scenes.shell import Shell

T = TypeVar("T")

USAGE = """quartet [2048|snake|fifteen|gomoku] [--seed N]
       quartet fifteen --picture FILE
       quartet open FILE|LINK"""


def _seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= MAX_SEED):
        raise argparse.ArgumentTypeError(
            f"must be a whole number from 0 to {MAX_SEED}, not {text!r}"
        )
    return int(text)


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    about = "2048, Snake, the 15-puzzle and Gomoku. With no arguments, the menu."
    parser = argparse.ArgumentParser("quartet", USAGE, about, allow_abbrev=False)
    parser.add_argument("game", nargs="?", choices=[*GAMES, "open"], help="what to start with")
    parser.add_argument(
        "source", nargs="?", metavar="FILE|LINK", help="a shared game, .sgf or .psq"
    )
    parser.add_argument("--seed", type=_seed, metavar="N", help="start a new game on this seed")
    parser.add_argument("--picture", metavar="FILE", help="your own picture, for fifteen")
    parser.add_argument("--version", action="version", version=f"quartet {__version__}")
    args = parser.parse_args(argv)
    if args.seed is not None and args.game not in GAMES:
        parser.error(f"--seed needs a game: {', '.join(GAMES)}")
    if args.picture is not None and args.game != "fifteen":
        parser.error("--picture goes with fifteen")
    if (args.game == "open") != (args.source is not None):
        parser.error("a file or link goes with open, and open needs one")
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


def beginning(argv: Sequence[str]) -> "Callable[[Shell], None]":
    """What opens the screen that `argv` asks for. A bad argument or file ends the program here."""
    args = _parse(argv)

    # Only now, so that --help and a bad argument need neither Pyxel's libraries nor its time.
    from cart.scenes import arrivals, play
    from cart.views import VIEWS

    picture = None if args.picture is None else _finish(File(args.picture).picture(), args.picture)
    contents = None
    if args.source is not None:
        is_link = "#q" in args.source and not os.path.exists(args.source)
        incoming = Typed(args.source) if is_link else File(args.source)
        contents = _finish(arrivals.unpack(incoming), incoming.name)

    def begin(shell: "Shell") -> None:
        if picture:
            arrivals.keep_picture(shell, picture)
        if contents:
            arrivals.use(shell, contents)
        elif args.game:
            games = play.games(shell, VIEWS[args.game])
            if args.seed is None:
                games.resume(games.place)
            else:
                games.new(args.seed)

    return begin
