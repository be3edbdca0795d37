"""Gomoku games in the Smart Game Format."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from cart import __version__
from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.gomoku import OTHER, Gomoku
from cart.rules.record import Record
from cart.rules.squares import square, squares
from cart.sharing.stones import (
    LARGEST_BOARD,
    MOST_LINES_TRIED,
    MOST_MOVES,
    PASS,
    RENJU_OPENINGS,
    RESIGNATION,
    gomoku_record,
    on_board,
    rule_named,
)

COLOURS = {"B": "black", "W": "white"}
RULE_NAMES = {"exact": "Standard", "freestyle": "Freestyle", "renju": "Renju"}
SET_UP = ("AB", "AW", "AE")
PROPERTIES_READ = {"GM", "SZ", "RU", "GN", "RE", "PL", *SET_UP, *COLOURS}
MOST_PARTS = 50_000
LONGEST_VALUE = 200  # Of those that are read; a comment may be longer.
NOT_UNICODE = "\ufffd"
# After other text, such as a mail's, only a property tells a game from a program's `for (;;)`.
_SIGN = r"\A\s*\(\s*;|\(\s*;[\s;(]*+(?:\d?[A-Z][A-Za-z]*+|gm|ff|sz|[bw])\s*\["
_TOKEN = (
    r"(?s)\s*+(?:;|(?P<bracket>[()])|(?P<name>[A-Za-z0-9]++)|\[(?P<value>(?:[^\\\]]++|\\.)*+)\])"
)

Properties = list[tuple[str, str]]
Tree = dict[str, "Tree"]  # What may follow each move. The key "" ends the main line.


def write(record: Record) -> str:
    """The moves that have been played."""
    return write_lines([record.moves[: record.cursor]], **record.options)


def write_lines(
    lines: Sequence[Sequence[str]],
    *,
    size: int = 15,
    rule: str = "exact",
    start: Mapping[str, Any] | None = None,
) -> str:
    """A game with variations. The keywords are `Gomoku`'s, so a game's `**options` will do.

    Each line is a list of squares from the start, and the first is the main line. A bad option or
    an illegal move raises `ValueError`.
    """
    game = Gomoku(size=size, rule=rule, start=start)
    text = f"(;FF[4]GM[4]CA[UTF-8]AP[Quartet:{__version__}]SZ[{size}]RU[{RULE_NAMES[rule]}]"
    letters = "BW" if game.to_move == "black" else "WB"
    if start is not None:
        for letter, colour in COLOURS.items():
            if stones := game.options["start"][colour]:
                text += f"A{letter}" + "".join(_point(name, size) for name in stones)
        text += f"PL[{letters[0]}]"
    tree: Tree = {}
    for number, line in enumerate(lines):
        board, branch = game.fork(), tree
        for move in line:
            board.push(move)
            branch = branch.setdefault(move, {})
        if number == 0:
            branch[""] = {}
    return text + "\n" + _nodes(tree, letters, size) + ")\n"


def _point(name: str, size: int) -> str:
    return "[" + "".join(chr(ord("a") + v) for v in squares(size)[name]) + "]"


def _nodes(tree: Tree, letters: str, size: int) -> str:
    """`letters` are the colours' own, with that of the side to move first."""
    branches = []
    for move, rest in tree.items():
        node = f";{letters[0]}{_point(move, size)}" if move else ""
        branches.append(node + _nodes(rest, letters[::-1], size))
    if len(branches) == 1:
        return branches[0]
    # Where a side line goes on from the main line's end, an empty node keeps it a side line.
    return "".join(f"\n({branch or ';'})" for branch in branches)


def is_sgf(text: str) -> bool:
    return bool(re.search(_SIGN, text[:2100]))


def read(text: str, data: bytes) -> Record:
    """The first game. `text` is `data` as Unicode, as far as it is that.

    Comments may be in an older encoding, named by `CA` or not named at all. In the Chinese and
    Japanese ones, the second byte of a character can look like a bracket or a backslash. Read in
    the wrong encoding, a comment can only break or swallow moves, so the longest reading is right.
    """
    readings, errors = [text], []
    if NOT_UNICODE in text:
        # Python takes punycode for an encoding, and could spend hours on a large file of it.
        named = re.findall(r"CA\[(?![-_]*(?i:punycode))([\w-]{1,20})\]", text)
        for encoding in [*named[:1], "gb18030"]:
            with suppress(LookupError, ValueError):
                readings.append(data.decode(encoding, "replace"))
    records = []
    for reading in readings:
        try:
            records.append(_read(reading))
        except BadRecord as error:
            errors.append(error)
    if not records:
        raise errors[0]
    best = max(records, key=lambda record: record.cursor)
    alike = (record for record in records if record.same_deal(best) and record.moves == best.moves)
    return max(alike, key=lambda record: len(record.play.get("variations", ())))


def _paths(text: str) -> Iterator[Properties]:
    """The properties on the way to each end of the first game's tree, the main line's first."""
    first, tokens = re.search(r"\(\s*;", text), re.compile(_TOKEN)
    position, name = first.start() if first else 0, ""
    path: Properties = []
    forks: list[int] = []  # The length of the path at each bracket that is open.
    last_bracket = ""
    for _ in range(MOST_PARTS):
        if not (token := tokens.match(text, position)):
            raise _not_sgf(text, position)
        position = token.end()
        if token["bracket"] == "(":
            forks.append(len(path))
        elif token["bracket"] == ")":
            if last_bracket == "(":
                yield path[:]
            if len(forks) <= 1:
                return
            del path[forks.pop() :]
        elif token["name"]:  # Old files spell names out, as in AddBlack; only the capitals count.
            name = re.sub("[a-z]", "", token["name"]) or token["name"].upper()
        elif token["value"] is not None and name in PROPERTIES_READ:
            path.append((name, token["value"].strip()[:LONGEST_VALUE]))
        last_bracket = token["bracket"] or last_bracket
    raise BadRecord(f"its main line has over {MOST_PARTS:,} parts")


def _not_sgf(text: str, position: int) -> BadRecord:
    rest = text[position:].lstrip()
    line = text.count("\n", 0, len(text) - len(rest)) + 1
    if not rest or rest[0] == "[":
        return BadRecord(f"line {line}: it is cut short")
    is_readable = rest[:9].isascii() and rest[0].isprintable()
    return BadRecord(f"line {line}: {quote(rest[:9]) if is_readable else 'a part'} is not SGF")


def _read(text: str) -> Record:
    paths = _paths(text)
    if (main := next(paths, None)) is None:
        raise BadRecord("it has no game")
    root = dict(reversed(main))
    if root.get("GM", "4") not in ("1", "4", "5"):
        raise BadRecord(f"GM is {quote(root['GM'])}, which is not Gomoku")
    sides = re.fullmatch(r"(\d\d?)(:\1)?", root.get("SZ", "15"))
    if not sides or (size := int(sides[1])) > LARGEST_BOARD:
        raise BadRecord(f"SZ is {quote(root['SZ'])}, not a square board of up to {LARGEST_BOARD}")
    start = _start(main, size)
    line = _line(main, size, start["to_move"])
    if re.fullmatch(r"[BW]\+R(esign\w*)?", root.get("RE", ""), re.IGNORECASE):
        line.append(RESIGNATION)
    side_lines = list(_side_lines(paths, main, size, start["to_move"]))
    is_set_up = start["black"] or start["white"] or start["to_move"] == "white"

    def under(rule: str | None) -> Record:
        return gomoku_record(line, size, rule, start if is_set_up else None, side_lines)

    rule = rule_named(root.get("RU", ""))
    if not rule and re.search(rf"{RENJU_OPENINGS}|renju rule", root.get("GN", "").lower()):
        # Jonsson may as well be a player, so the game's name counts only if its moves agree:
        # all of them are legal in renju, but for a last foul.
        with suppress(BadRecord):
            record = under("renju")
            if set(line[record.cursor + 1 :]) <= {PASS, RESIGNATION}:
                return record
    return under(rule)


def _side_lines(
    paths: Iterator[Properties], main: Properties, size: int, first: str
) -> Iterator[list[str]]:
    """Those that begin from the main line's position, as far as the file can be read."""
    set_up = [part for part in main if part[0] in SET_UP]
    with suppress(BadRecord):
        for path in islice(paths, MOST_LINES_TRIED):
            if len(path) < 3 * MOST_MOVES and [p for p in path if p[0] in SET_UP] == set_up:
                with suppress(BadRecord):
                    yield _line(path, size, first)


def _square(value: str, size: int, place: str) -> str:
    if not re.fullmatch("[a-zA-Z]{2}", value):
        raise BadRecord(f"{place}: {quote(value)} is not a point")
    x, y = (ord(letter) - ord("a") for letter in value.lower())
    return on_board(x, y, size, place, value)


def _rectangle(value: str, size: int, place: str) -> list[str]:
    """The squares of `gg:gi`, or of a single point."""
    corners = [squares(size)[_square(corner, size, place)] for corner in value.split(":", 1)]
    columns, rows = (range(min(sides), max(sides) + 1) for sides in zip(*corners))
    return [square(x, y, size) for y in rows for x in columns]


def _start(path: Properties, size: int) -> dict[str, Any]:
    """The stones that are set up, and the side to move."""
    stones: dict[str, list[str]] = {"black": [], "white": []}
    count = 0
    for name, value in path:
        if name in SET_UP and value:
            names = _rectangle(value, size, name)
            if (count := count + len(names)) > 2 * MOST_MOVES:
                raise BadRecord("it sets up more stones than a board can hold")
            if name == "AE":
                stones = {c: [n for n in stones[c] if n not in names] for c in stones}
            else:
                stones[COLOURS[name[1]]] += names
    # The first move shows whose turn it is. Failing that, PL does, or else the count of stones.
    signs = [name for name, value in path if name in COLOURS and not _ending(value, size)]
    signs += [value for name, value in path if name == "PL" and value in COLOURS]
    signs.append("W" if len(stones["black"]) == len(stones["white"]) + 1 else "B")
    return {**stones, "to_move": COLOURS[signs[0]]}


def _ending(value: str, size: int) -> str | None:
    """What a move's value stands for, if not a point. On the largest board, `tt` is a point."""
    value = value.lower()
    if value in ("", "pass") or (value == "tt" and size < LARGEST_BOARD):
        return PASS
    return RESIGNATION if value == "resign" else None


def _line(path: Properties, size: int, turn: str) -> list[str]:
    line: list[str] = []
    for name, value in path:
        place = f"move {len(line) + 1}"
        if name in SET_UP and value and line:
            raise BadRecord(f"{place}: stones are set up or removed in mid-game")
        if name not in COLOURS or len(line) == MOST_MOVES:
            continue
        ending = _ending(value, size)
        if not ending and COLOURS[name] != turn and PASS not in line:
            raise BadRecord(f"{place}: {COLOURS[name]} plays out of turn")
        line.append(ending or _square(value, size, place))
        turn = OTHER[turn]
    return line
