"""What happens to a file or link that is handed to the cartridge."""

from collections.abc import Generator
from typing import Any

from cart.host.incoming import HEAD_BYTES, PICTURE_SUFFIXES, BadFile, Incoming, picture_format
from cart.picture import Picture
from cart.rules.document import BadRecord
from cart.rules.history import History
from cart.saves.notes import checked_play
from cart.saves.slot import replay
from cart.scenes.loading import load
from cart.scenes.play import Play, games
from cart.scenes.shell import Shell
from cart.sharing.link import MAX_BYTES
from cart.sharing.reader import read_game
from cart.views import VIEWS
from cart.views.fifteen.view import FifteenView

Contents = Picture | History[Any]


def unpack(incoming: Incoming) -> Generator[float, None, Contents]:
    """The picture or the game in a file. Raises `BadFile`."""
    if not picture_format(incoming.read(HEAD_BYTES)):
        try:
            record = read_game(incoming.read(MAX_BYTES + 1))
            record.play = checked_play(record.play)
            return (yield from replay(record))
        except BadRecord as error:
            # If it was meant as a picture, the player should hear what is wrong with it as one.
            if not incoming.name.lower().endswith(PICTURE_SUFFIXES):
                raise BadFile(str(error)) from None
    return (yield from incoming.picture())


def receive(shell: Shell, incoming: Incoming) -> None:
    """A file that cannot be used gets a message, and changes nothing."""

    def attempt() -> Generator[float, None, Contents | None]:
        try:
            return (yield from unpack(incoming))
        except BadFile as error:
            shell.tell(f"{incoming.name[:60]}: {error}.")
            return None

    load(shell, attempt(), lambda contents: use(shell, contents) if contents else None)


def use(shell: Shell, contents: Contents) -> None:
    if isinstance(contents, History):
        games(shell, VIEWS[contents.game.name]).open(contents)
        return
    keep_picture(shell, contents)
    if any(isinstance(s, Play) and isinstance(s.view, FifteenView) for s in shell.scenes):
        shell.top.resume()
        shell.notices.post("The puzzle now shows your picture.")
    else:
        puzzles = games(shell, FifteenView)
        puzzles.resume(puzzles.place)


def keep_picture(shell: Shell, picture: Picture) -> None:
    shell.settings.keep_picture(picture)
    FifteenView.choose_own_picture(shell.settings.values)
