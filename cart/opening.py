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
from cart.play.session import Session
from cart.rules.document import BadRecord, decode
from cart.sharing.link import MAX_BYTES
from cart.sharing.reader import KEPT_WITH_THE_GAME, read_game

Contents = Picture | Session[Any] | Backup


def unpack(incoming: Incoming) -> Generator[float, None, Contents]:
    """Raises `BadFile`."""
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
