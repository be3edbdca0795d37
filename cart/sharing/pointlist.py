"""Gomoku games with two numbers a move: .psq, .rec, .sav, .ban and Gomocup's openings."""

import re
from itertools import islice

from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.record import Record
from cart.sharing.stones import (
    MOST_MOVES,
    PASS,
    Extras,
    gomoku_record,
    on_board,
    rule_named,
    square_board,
)

REC_SIZE = 20
LONGEST_LINE = 200
_MOVE = re.compile(r"(\d{1,4})\s*[,;\t]\s*(\d{1,4})(?:\s*[,;\t]\s*(?P<time>-?\d+))?[,;\s]*")
_LEAGUE = re.compile(r"-?\d\s*[,;\t]\s*([A-Za-z][\w -]*)[,;\s]*")
_OFFSETS = re.compile(r"-?\d{1,2},-?\d{1,2}(?:,\s+-?\d{1,2},-?\d{1,2})+,?")
_BAN_MOVE = re.compile(r"([1-9]|1[0-5])(0[1-9]|1[0-5])")
_SAV_MOVE = re.compile(r"(-?\d{1,3})\s+(-?\d{1,3})")


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines of `text` that are not blank, with their numbers, as many as a game needs."""
    lines = (part for part in enumerate(text.splitlines(), 1) if part[1].strip())
    return [(number, line.strip()[:LONGEST_LINE]) for number, line in islice(lines, 2 * MOST_MOVES)]


def _square(move: re.Match[str], first: int, size: int, count: int) -> str:
    """The square for the x and y that `move` has matched.

    Raises `BadRecord` if off the board. The file counts columns and rows from `first`. `count` is
    the move's number, for the error.
    """
    x, y = int(move[1]), int(move[2])
    return on_board(x - first, y - first, size, f"move {count}", f"{x},{y}")


def is_psq(text: str) -> bool:
    """Whether `text` begins like a .psq file, from the Gomoku program Piskvork."""
    return text[:9].lower() == "piskvorky"


def read_psq(text: str) -> Record:
    """Read a .psq file: a header, `x,y,time` from 1 for each move, and a trailer.

    The trailer may name the league, which gives the rule.
    """
    (_, header), *lines = _lines(text)
    if not (sides := re.match(r"piskvorky\s+(\d{1,3})\s*x\s*(\d{1,3})", header, re.IGNORECASE)):
        raise BadRecord("line 1: the header has no board size")
    size = square_board(int(sides[1]), int(sides[2]), "line 1")
    moves: list[str] = []
    has_times = False
    for _, line in lines:
        if not (move := _MOVE.fullmatch(line)):
            break
        moves.append(_square(move, 1, size, len(moves) + 1))
        if has_times and not move["time"] and len(moves) == len(lines) and text.endswith(line):
            raise BadRecord(f"move {len(moves)}: it is cut short")
        has_times = bool(move["time"])
    return gomoku_record(moves, size, _rule_in_trailer(lines[len(moves) :], has_times))


def _rule_in_trailer(trailer: list[tuple[int, str]], has_times: bool) -> str | None:
    """The rule of the league that is named after a .psq file's moves; None if none is.

    The trailer begins at the first line that is no move, so a damaged move looks like one. That
    raises `BadRecord`.
    """
    if not trailer:
        return None
    number, first = trailer[0]
    is_like_a_move = re.match(r"\d+\s*[,;\t]\s*(\d|$)", first)
    later_moves = [move for _, line in trailer if (move := _MOVE.fullmatch(line))]
    if is_like_a_move or any(move["time"] or not has_times for move in later_moves):
        raise BadRecord(f"line {number}: {quote(first)} is not x,y,time")
    leagues = [found[1] for _, line in trailer if (found := _LEAGUE.fullmatch(line))]
    if leagues and leagues[-1].lower().startswith("caro"):
        raise BadRecord("it is a game of Caro, a rule that Quartet does not have")
    return rule_named(leagues[-1]) if leagues else None


def is_rec(text: str) -> bool:
    """Whether `text` begins like a .rec file of Gomoku: two names, and then `x,y,time`."""
    lines = [line for _, line in _lines(text[:1000])[:3]]
    if len(lines) < 3 or not (move := _MOVE.fullmatch(lines[2])) or not move["time"]:
        return False
    # Three columns above the moves would be a table's heading or a scramble's row, not a name.
    return all(len(re.findall(r"[^,;\t]+", name)) < 3 for name in lines[:2])


def read_rec(text: str) -> Record:
    """Read a .rec file: two names, then `x,y,time` from 0 for each move.

    It is the early Gomocups' format, so the game is freestyle on 20x20.
    """
    moves: list[str] = []
    for number, line in _lines(text)[2:]:
        if not (move := _MOVE.fullmatch(line)) or not move["time"]:
            raise BadRecord(f"line {number}: {quote(line)} is not x,y,time")
        moves.append(_square(move, 0, REC_SIZE, len(moves) + 1))
    return gomoku_record(moves, REC_SIZE, "freestyle")


def is_sav(text: str) -> bool:
    """Whether `text` begins like a .sav file of Gomoku: three numbers, and then pairs."""
    lines = [line for _, line in _lines(text[:1000])[:4]]
    if len(lines) < 3 or not all(re.fullmatch(r"\d{1,3}", line) for line in lines[:3]):
        return False
    return bool(_SAV_MOVE.fullmatch(lines[3])) if lines[3:] else lines[0] == lines[1]


def read_sav(text: str) -> Record:
    """Read a .sav file: height, width and number of moves, then `row column` from 0 for each."""
    lines = _lines(text)
    height, width, count = (int(line) for _, line in lines[:3])
    size = square_board(width, height, "line 1")
    moves: list[str] = []
    for number, line in lines[3:]:
        if not (move := _SAV_MOVE.fullmatch(line)):
            raise BadRecord(f"line {number}: {quote(line)} is not a row and a column")
        y, x = int(move[1]), int(move[2])
        place = f"move {len(moves) + 1}"
        moves.append(PASS if x == y == -1 else on_board(x, y, size, place, f"{y} {x}"))
    if len(moves) != count:
        raise BadRecord(f"it should have {count} moves, but has {len(moves)}")
    return gomoku_record(moves, size)


def is_ban(text: str) -> bool:
    """Whether `text` begins like a .ban file of Gomoku, with a move such as `808` on each line."""
    return all(_BAN_MOVE.fullmatch(line) for _, line in _lines(text[:1000])[:5])


def read_ban(text: str) -> Record:
    """Read a .ban file: on each line a move's column, then two digits for its row, both from 1."""
    moves: list[str] = []
    for number, line in _lines(text):
        if not (move := _BAN_MOVE.fullmatch(line)):
            raise BadRecord(f"line {number}: {quote(line)} is not a column and a row")
        moves.append(_square(move, 1, 15, len(moves) + 1))
    return gomoku_record(moves)


def is_openings(text: str) -> bool:
    """Whether `text` begins like Gomocup's list of openings, with offsets such as `0,0, 1,-1`."""
    return any(_OFFSETS.fullmatch(line) for _, line in _lines(text[:1000])[:1])


def read_openings(text: str) -> Record:
    """Read the first of a list of Gomocup's openings, which has one on each line.

    Each move is `x,y` from the centre of the 20x20 board.
    """
    (_, first), *others = _lines(text)
    moves, centre = list[str](), REC_SIZE // 2
    for move in re.finditer(r"(-?\d+),(-?\d+)", first):
        moves.append(_square(move, -centre, REC_SIZE, len(moves) + 1))
    return gomoku_record(moves, REC_SIZE, extras=Extras(more_games=bool(others)))
