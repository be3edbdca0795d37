"""Where the cartridge starts."""

import sys
from collections.abc import Sequence
from os.path import dirname


def main(argv: Sequence[str] | None = None) -> None:
    """Run Quartet with the command line `argv`, or else with the program's own arguments.

    Each import comes as late as it can: a plain start needs no parser, and --help no Pyxel.
    """
    from cart.host.current import this_host
    from cart.host.renewal import is_renewed

    argv, begin = sys.argv[1:] if argv is None else argv, None
    host = this_host()
    if argv and not is_renewed():
        from cart import command

        begin = command.beginning(argv, host)
    if reason := host.cannot_start():
        sys.exit(f"quartet: {reason}")
    from cart import start
    from cart.console import language

    if (wish := host.forced_language) and not language.first_known([wish]):
        known = ", ".join(language.codes())
        sys.exit(f"quartet: QUARTET_LANGUAGE must be one of {known}, not {wish!r}")

    start.prepare(host.screen.first_scale)
    from cart import app

    app.run(host, begin)


if __name__ == "__main__":
    if __package__:
        main()
    else:
        # `pyxel run` and `pyxel watch` start this file as a script. They leave their own arguments
        # in `sys.argv`, and put this folder on the path, where its parent is what is needed.
        sys.path[0] = dirname(sys.path[0])
        main([] if "pyxel" in sys.modules else None)
