"""Reading a game from whatever was handed over. The content decides, never the file's name."""

import codecs
import re

from cart.rules.record import BadRecord, Record
from cart.sharing import link, movelist, sgf
from cart.sharing.link import MAX_BYTES

MAX_MOVES = 1_000_000
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def _decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding is certain. Every format is ASCII but for comments."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if not encoding and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8-sig", "replace" if encoding else "strict"), True
    except UnicodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("latin-1"), False


def read_game(data: bytes) -> Record:
    """Raises `BadRecord`. The moves of a record in our own format are still to be replayed."""
    if len(data) > MAX_BYTES:
        raise BadRecord("it is over 8 MB")
    text, certain = _decode(data)
    text = text.rstrip("\0\x1a")
    body = text.lstrip()
    if not body:
        raise BadRecord("it is empty")
    if body[:9].lower() == "piskvorky":
        return movelist.read_psq(body)
    if body[0] != "{" and re.search(r"\(\s*;", body[:2000]):
        return sgf.read(text, None if certain else data)
    if body[0] != "{" and link.MARK.search(body):
        text, _ = _decode(link.unpack(body))
    elif body[0] != "{":
        return movelist.read_moves(body)
    record = Record.parse(text)
    if len(record.moves) > MAX_MOVES:
        raise BadRecord("it has over a million moves")
    return record
