"""Reading a game from whatever was handed over. The content decides, never the file's name.

The readers of other programs' formats are imported when they are first needed, so that the
cartridge starts without them.
"""

import re

from cart.rules.commentary import COMMENTARY
from cart.rules.document import BadRecord, decode, parse_json
from cart.rules.game import Game
from cart.rules.record import MAX_MOVES, VARIATIONS, Record, loads
from cart.sharing import link
from cart.sharing.link import MAX_BYTES

NOT_A_GAME = (
    "it is not a game. Quartet reads records, links, move strings, 2048 positions, scrambles, "
    "solutions, PlayOK, .sgf, .psq, .pos, .lib, .rif, .rec, .bdt, .ban and .sav"
)
KEPT_WITH_THE_GAME = (VARIATIONS, COMMENTARY)
FINDINGS = (*KEPT_WITH_THE_GAME, "rule_assumed", "stopped", "illegal_lines", "cut", "more_games")


def read(data: bytes | str) -> Game:
    """The game in the bytes or text of a file, a link, a move string or a position.

    Anything else raises `BadRecord`.
    """
    if isinstance(data, str):
        data = data[: MAX_BYTES + 1].encode("utf-8", "replace")
    if not isinstance(data, bytes | bytearray | memoryview):
        raise BadRecord(f"a game is read from bytes or text, not {type(data).__name__}")
    return loads(read_game(bytes(data)).text())


def read_game(data: bytes) -> Record:
    """Raises `BadRecord`. The moves of a record in our own format are still to be replayed.

    For a Gomoku game in any other format, `play` may hold `FINDINGS`, as docs/formats.md has them.
    """
    from cart.sharing import renlib

    if renlib.is_lib(data):
        return renlib.read_lib(data)
    if len(data) > MAX_BYTES:
        raise BadRecord("it is over 8 MB")
    try:
        return _read_text(data)
    except BadRecord:
        # A .pos file has no mark of its own, and can begin like any text. So it comes last.
        if not renlib.is_pos(data):
            raise
    return renlib.read_pos(data)


def _read_text(data: bytes) -> Record:
    from cart.sharing import movelist, pointlist, position2048, renlib, rif, scramble, sgf, solution

    text = decode(data).rstrip("\0\x1a")
    body = text.lstrip()
    if "\ufffd" in body:  # Moves from a web page, saved in a Windows encoding, have this space.
        body = decode(data.replace(b"\xa0", b" ")).rstrip("\0\x1a").lstrip()
    if not body:
        raise BadRecord("it is empty")
    if movelist.is_contest_record(body):
        return movelist.read_contest_record(body)
    if body[0] == "{":
        if not re.search(r'"(format|game|moves)"', body):
            raise BadRecord(NOT_A_GAME)
        return _read_our_own(text)
    if pointlist.is_psq(body):
        return pointlist.read_psq(body)
    if sgf.is_sgf(body):
        return sgf.read(text, data)
    if link.MARK.search(body):
        return _read_our_own(decode(link.unpack(body)))
    if position2048.is_whole_position(text):  # Tabs at its start may be empty cells.
        return position2048.read_position(text)
    # The surest signs come first: a file's comments may hold a link, and its names look like moves.
    for fits, read_it in (
        (rif.is_rif, rif.read_rif),
        (movelist.is_playok, movelist.read_playok),
        (renlib.is_bdt, renlib.read_bdt),
        (movelist.is_link, movelist.read_link),
        (solution.is_replay_link, solution.read_replay_link),
        (solution.is_solution, solution.read_solution),
        (scramble.is_whole_scramble, scramble.read_scramble),
        (pointlist.is_sav, pointlist.read_sav),
        (pointlist.is_rec, pointlist.read_rec),
        (position2048.is_position, position2048.read_position),
        (pointlist.is_ban, pointlist.read_ban),
        (pointlist.is_openings, pointlist.read_openings),
        (movelist.is_moves, movelist.read_moves),
        (scramble.is_scramble, scramble.read_scramble),
    ):
        if fits(body):
            return read_it(body)
    raise BadRecord(NOT_A_GAME)


def _read_our_own(text: str) -> Record:
    data = parse_json(text)
    if isinstance(data, dict) and "game" not in data:
        if "format" not in data:
            raise BadRecord(NOT_A_GAME)
        if "games" in data:
            raise BadRecord("it is a backup, not one game")
    record = Record.read(data)
    if len(record.moves) > MAX_MOVES:
        raise BadRecord("it has over a million moves")
    # The screens trust these keys, so a record may not bring its own.
    record.play = {key: value for key, value in record.play.items() if key not in FINDINGS}
    return record
