"""The command line's arguments, and what they ask for."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from cart import __version__, sessions
from cart.host import Host, errors_go_unseen
from cart.host.file import File, Typed
from cart.host.folder import write_file
from cart.host.incoming import BadFile
from cart.library import backup
from cart.library.library import Library
from cart.library.merge import Backup
from cart.library.restore import merge, outcome, refusal
from cart.opening import guessed_encoding, unpack
from cart.play.specs import SPECS
from cart.results.export import write_backup
from cart.rules.dice import MAX_SEED
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.work import finish
from cart.sharing import reader

if TYPE_CHECKING:
    from cart.scenes.shell import Shell

T = TypeVar("T")

COMMANDS = [*SPECS, "open", "export"]
# A suffix, or a folder and a name. A move string may have dots, but no word after one.
LIKE_A_FILE = re.compile(r"\.[A-Za-z]{2}|[/\\][A-Za-z]{2}")
USAGE = """quartet [2048|snake|fifteen|gomoku] [--seed N]
       quartet fifteen --picture FILE
       quartet [open] FILE|LINK
       quartet export FILE"""


def _seed(text: str) -> int:
    """Parse the value of `--seed`, for argparse."""
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= MAX_SEED):
        raise argparse.ArgumentTypeError(
            f"must be a whole number from 0 to {MAX_SEED}, not {text!r}"
        )
    return int(text)


def _typed(source: str) -> str | None:
    """What to call `source` if it is a game typed out, such as "the link"; None for a file."""
    name = None if os.path.exists(source) else reader.name_of_format(source)
    if name in reader.TYPED and (name == reader.LINK or not LIKE_A_FILE.search(source)):
        return f"the {name}"
    return None


def is_bare_file(argv: Sequence[str]) -> bool:
    """Whether the arguments are only a file, a link or typed moves, with no command.

    `quartet FILE` is how the system starts an app that a file was dropped on.
    """
    if len(argv) != 1 or argv[0] in COMMANDS or argv[0].startswith("-"):
        return False
    return bool(os.path.exists(argv[0]) or _typed(argv[0]) or set(argv[0]) & set("./\\"))


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    """Parse the command line's arguments, or exit with a message on what is wrong with them."""
    about = "2048, Snake, the 15-puzzle and Gomoku. With no arguments, the menu."
    parser = argparse.ArgumentParser("quartet", USAGE, about, allow_abbrev=False)
    parser.add_argument("game", nargs="?", choices=COMMANDS, help="what to start with, or to do")
    parser.add_argument(
        "source",
        nargs="?",
        metavar="FILE|LINK",
        help="a game's file, link, moves or position, a backup or a database; or where to export",
    )
    parser.add_argument("--seed", type=_seed, metavar="N", help="start a new game on this seed")
    parser.add_argument("--picture", metavar="FILE", help="your own picture, for fifteen")
    parser.add_argument("--version", action="version", version=f"quartet {__version__}")
    args = parser.parse_args(["open", *argv] if is_bare_file(argv) else argv)
    if args.seed is not None and args.game not in SPECS:
        parser.error(f"--seed needs a game: {', '.join(SPECS)}")
    if args.picture is not None and args.game != "fifteen":
        parser.error("--picture goes with fifteen")
    if (args.game in ("open", "export")) != (args.source is not None):
        parser.error("a file or link goes with open or export, and each needs one")
    return args


def _read(work: Generator[float, None, T], name: str) -> T:
    """Do `work` on the file `name` before any window opens, or exit with what is wrong with it."""
    try:
        return finish(work)
    except BadFile as error:
        sys.exit(f"quartet: {name}: {error}")


def _library(host: Host) -> Library:
    """Open the player's library for use with no window. Its messages go to standard error."""
    return Library(host.store, host.old_files, partial(print, "quartet:", file=sys.stderr))


def _export(host: Host, name: str) -> int:
    """Write a backup to the file `name` for `quartet export`, and return the exit status."""
    if host.is_own_file(path := Path(name)):
        sys.exit(
            f"quartet: {name} was not written, since Quartet keeps its database or snapshots there"
        )
    library = _library(host)
    written = finish(write_backup(library))
    if not (written.games or written.is_whole):
        sys.exit(f"quartet: {name} was not written, since no game could be read. {written.warning}")
    try:
        earlier = _write_backup(library, path, written.text)
    except OSError as error:
        sys.exit(f"quartet: {name}: it cannot be written: {error.strerror}")
    library.close()
    words: list[str] = [
        Phrase(
            "{file} has {count:,} game.",
            "{file} has {count:,} games.",
            file=name,
            count=written.games,
        ),
        written.warning,
    ]
    if earlier:
        words.append(
            f"The earlier file held something that this one lacks, and is kept as {earlier}"
        )
    print(" ".join(filter(None, words)), file=sys.stderr)
    return 0 if written.is_whole else 1


def _write_backup(library: Library, path: Path, text: str) -> Path | None:
    """Write the backup `text` to `path`, without destroying what an earlier file there holds.

    Returns where that file has been moved to; None if there was none, or it held nothing more.
    """
    if path.exists() and not path.is_file():  # Such as a pipe.
        path.write_text(text, encoding="utf-8")
        return None
    is_outdated = False
    with suppress(BadFile):
        earlier = File(str(path)).read(backup.MAX_BYTES + 1)
        is_outdated = not earlier or finish(backup.is_outdated(earlier, library))
    return write_file(path.resolve(), text, may_replace=is_outdated)


def _merge(host: Host, contents: Backup, name: str) -> Phrase:
    """Add `contents`, the backup in the file `name`, to the library; return words on how it went.

    If no window can be opened, the program ends here.
    """
    library = _library(host)
    try:
        merged = finish(merge(library, contents))
    except OSError as error:
        sys.exit(f"quartet: {name}: {refusal(error)}")
    finally:
        library.close()
    print(outcome(merged))
    if host.cannot_start():
        sys.exit(1 if merged.faults else 0)
    return outcome(merged)


def beginning(argv: Sequence[str], host: Host) -> "Callable[[Shell], None]":
    """Act on the command line, and return the function that opens the screen which it asks for.

    The program ends here if it has no need of a screen, and on a bad argument or file. But where
    nobody would see that error, the menu opens and shows it.
    """
    try:
        return _beginning(argv, host)
    except SystemExit as stop:
        is_seen = not errors_go_unseen(is_bare_file(argv))
        if not stop.code or is_seen or argv[0] == "export" or host.cannot_start():
            raise
        words = stop.code if isinstance(stop.code, str) else f"Quartet cannot use: {' '.join(argv)}"
        cause = words.removeprefix("quartet: ")
        return lambda shell: shell.tell(Phrase("That did not work. {cause}", cause=cause))


def _beginning(argv: Sequence[str], host: Host) -> "Callable[[Shell], None]":
    """Do the work of `beginning`, but exit on any bad argument or file."""
    args = _parse(argv)
    if args.game == "export":
        sys.exit(_export(host, args.source))
    picture = None if args.picture is None else _read(File(args.picture).picture(), args.picture)
    contents, news = None, NOTHING
    if args.source is not None:
        typed = _typed(args.source)
        incoming = Typed(args.source, typed) if typed else File(args.source)
        contents = _read(unpack(incoming), incoming.name)
        if guess := guessed_encoding(contents):
            print(f"quartet: {incoming.name}: {guess}", file=sys.stderr)
        if isinstance(contents, Backup):
            news = _merge(host, contents, incoming.name)

    def begin(shell: "Shell") -> None:
        """Open the screen that the arguments ask for, once the window exists."""
        # Only now, so that what needs no screen needs neither Pyxel's libraries nor its time.
        from cart.scenes import go
        from cart.scenes.history import arrivals

        if picture:
            arrivals.keep_picture(shell, picture)
        if news:
            shell.notices.post(news)
        elif contents:
            arrivals.use(shell, contents)
        elif args.seed is not None:
            go.play_when_ready(shell, sessions.on_seed(shell.library, SPECS[args.game], args.seed))
        elif args.game:
            go.game(shell, SPECS[args.game])

    return begin
