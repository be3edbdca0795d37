"""The command line."""

import argparse
import sys
from collections.abc import Sequence

from cart import __version__
from cart.host import this_host
from cart.rules.dice import MAX_SEED
from cart.rules.record import GAMES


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
    parser.add_argument("--version", action="version", version=f"quartet {__version__}")
    args = parser.parse_args(argv)
    if args.seed is not None and args.game not in GAMES:
        parser.error(f"--seed needs a game: {', '.join(GAMES)}")
    return args


def main(argv: Sequence[str] | None = None) -> None:
    args, host = _parse(argv), this_host()
    if reason := host.cannot_start():
        sys.exit(f"quartet: {reason}")

    # Only now, so that --help and errors need neither Pyxel's libraries nor its time.
    from cart import app
    from cart.scenes import play
    from cart.scenes.shell import Shell
    from cart.views import VIEWS

    def begin(shell: Shell) -> None:
        if args.seed is not None:
            play.new_game(shell, VIEWS[args.game], args.seed)
        elif args.game:
            play.continue_game(shell, VIEWS[args.game])

    app.run(host, begin)


if __name__ == "__main__":
    main()
