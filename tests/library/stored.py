"""Looking at what is stored, as the next start would."""

import errno

from cart.host.folder import Folder
from cart.library.archive import file_name
from cart.library.summary import OLDEST_FIRST
from tools.libraries import read_library


def files(library):
    """Every game's document, oldest first."""
    games = sorted(library.games(), key=OLDEST_FIRST)
    return [file for game in games if (file := library.archive.read(game.id))]


def lines(library):
    return ["".join(file.record.moves) for file in files(library)]


def on_disk(home):
    return lines(read_library(Folder(home)))


def name_of(player):
    """The file of the game in play."""
    return file_name(player.library.id_of(player.session))


def refuse(patch, method, when, number=errno.EIO):
    """Make a method of `Folder` fail for the names that `when` picks."""
    real = getattr(Folder, method)

    def refusing(folder, *args):
        if when(args[0] if args else "."):
            raise OSError(number, "Input/output error" if number == errno.EIO else "No space left")
        return real(folder, *args)

    patch.setattr(Folder, method, refusing)
