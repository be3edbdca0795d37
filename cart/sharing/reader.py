"""Reading a game from whatever was handed over. The content decides, never the file's name."""

import re

from cart.rules.document import BadRecord, decode
from cart.rules.record import Record
from cart.sharing import link, movelist, sgf
from cart.sharing.link import MAX_BYTES

MAX_MOVES = 1_000_000


def read_game(data: bytes) -> Record:
    """Raises `BadRecord`. The moves of a record in our own format are still to be replayed."""
    if len(data) > MAX_BYTES:
        raise BadRecord("it is over 8 MB")
    text = decode(data).rstrip("\0\x1a")
    body = text.lstrip()
    if not body:
        raise BadRecord("it is empty")
    if body[:9].lower() == "piskvorky":
        return movelist.read_psq(body)
    if body[0] != "{" and re.search(r"\(\s*;", body[:2000]):
        return sgf.read(text, data)
    if body[0] != "{" and link.MARK.search(body):
        text = decode(link.unpack(body))
    elif body[0] != "{":
        return movelist.read_moves(body)
    record = Record.parse(text)
    if len(record.moves) > MAX_MOVES:
        raise BadRecord("it has over a million moves")
    return record
