"""What is in a file or a link that the player hands over. The content decides, never the name."""

from collections.abc import Generator
from typing import Any

from cart.host.incoming import DATABASE_HEAD, PICTURE_SUFFIXES, BadFile, Incoming
from cart.library import backup
from cart.library.databases import as_backup
from cart.library.merge import Backup
from cart.picture import Picture
from cart.play import turns
from cart.play.notes import their_notes
from cart.play.origin import Imported
from cart.play.session import Session
from cart.rules.document import BadRecord, decode
from cart.rules.phrase import NOTHING, Phrase
from cart.sharing.link import MAX_BYTES
from cart.sharing.reader import KEPT_WITH_THE_GAME, read_game

Contents = Picture | Session[Any] | Backup


def guessed_encoding(contents: Contents) -> Phrase:
    """What to tell the player if the encoding of a game's file was guessed; else nothing."""
    origin = contents.notes.origin if isinstance(contents, Session) else None
    if not (isinstance(origin, Imported) and origin.encoding_guessed):
        return NOTHING
    return Phrase(
        "Its encoding was guessed: {encoding}. If the letters look wrong, save it as UTF-8.",
        encoding=origin.encoding_guessed,
    )


def unpack(incoming: Incoming) -> Generator[float, None, Contents]:
    """Read a file or link that the player has handed over, as a picture, a game or a backup.

    It pauses with the share done. Raises `BadFile` if it is none of those.
    """
    if incoming.read(len(DATABASE_HEAD)) == DATABASE_HEAD:
        return (yield from as_backup((yield from incoming.database())))
    if not incoming.is_picture():
        try:
            data = incoming.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES and decode(data[:1000]).lstrip().startswith("{"):
                data = incoming.read(backup.MAX_BYTES + 1)
            if found := (yield from backup.read(data)):
                return found
            record = read_game(data)
            record.unknown |= {k: record.play[k] for k in KEPT_WITH_THE_GAME if k in record.play}
            if (notes := their_notes(record.play)).exchange:
                return turns.read_turn(record, notes)
            return (yield from Session.replay(turns.off_link(record), notes))
        except BadRecord as error:
            # If it was meant as a picture, the player should hear what is wrong with it as one.
            if not incoming.name.lower().endswith(PICTURE_SUFFIXES):
                raise BadFile(str(error)) from None
    return (yield from incoming.picture())
