"""Gomoku games as plain text: move strings, and Piskvork's .psq."""

import re
import unicodedata
from itertools import islice

from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.record import Record
from cart.sharing.stones import MOST_MOVES, gomoku_record, on_board, rule_named

_TOKEN = re.compile(r"(?P<move>[a-z]\d+)|\d{1,3}(?:[.):]+|(?=\s*[a-z]\d))|(?P<stray>[^\s,;]+)")


def read_moves(text: str) -> Record:
    """`h8 i9`, `H8I9`, `h8, i9` or `1. h8 2. i9`, on the 15x15 board."""
    moves: list[str] = []
    for token in islice(
        _TOKEN.finditer(unicodedata.normalize("NFKC", text).lower()), 2 * MOST_MOVES
    ):
        if token["stray"] and not moves:
            raise BadRecord(f"it is not a game or a picture: it starts with {quote(token[0])}")
        if token["stray"]:
            raise BadRecord(f"move {len(moves) + 1}: {quote(token[0])} is not a square")
        if token["move"]:
            moves.append(token[0])
    if not moves:
        raise BadRecord("it has no moves")
    return gomoku_record(moves)


def read_psq(text: str) -> Record:
    header, *lines = text.splitlines()
    if not (sides := re.match(r"\s*piskvorky\s+(\d{1,3})\s*x\s*(\d{1,3})", header, re.IGNORECASE)):
        raise BadRecord("line 1: the header has no board size")
    size = int(sides[1])
    if size != int(sides[2]) or size > 20:
        raise BadRecord(f"line 1: the board is {sides[1]}x{sides[2]}, not a square of up to 20")
    moves: list[str] = []
    rule, trailer = None, 0  # The trailer begins at the first line that is no move.
    for number, line in enumerate(lines, 2):
        if not (line := line.strip()):
            continue
        if move := re.fullmatch(r"(\d{1,4})\s*,\s*(\d{1,4})\s*,\s*-?\d+", line):
            if trailer:
                raise BadRecord(f"line {trailer}: {quote(lines[trailer - 2])} is not x,y,time")
            x, y = int(move[1]), int(move[2])
            moves.append(on_board(x - 1, y - 1, size, f"move {len(moves) + 1}", f"{x},{y}"))
            if len(moves) == MOST_MOVES:
                break
        elif not trailer and re.match(r"\d+\s*[,;\t]\s*(\d|$)", line):
            raise BadRecord(f"line {number}: {quote(line)} is not x,y,time")
        else:
            trailer = trailer or number
            if named := re.fullmatch(r"-?\d\s*,\s*([A-Za-z]+)\d*", line):
                rule = rule_named(named[1])
    return gomoku_record(moves, size, rule)
