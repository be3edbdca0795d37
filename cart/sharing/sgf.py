"""Reading Gomoku games in the Smart Game Format."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cart.rules.commentary import Commentary
from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.gomoku import OTHER
from cart.rules.record import Record, loads
from cart.rules.squares import square, squares
from cart.sharing import other_games
from cart.sharing.stones import (
    LARGEST_BOARD,
    MOST_MOVES,
    MOST_SIDE_LINES,
    PASS,
    RENJU_OPENINGS,
    RESIGNATION,
    Extras,
    gomoku_record,
    on_board,
    rule_named,
)

COLOURS = {"B": "black", "W": "white"}
SET_UP = ("AB", "AW", "AE")
PLAYERS = ("PB", "BR", "BT", "PW", "WR", "WT")  # Each side's name, rank and team.
# With the date, the result, the event, and all else that a file says of its game as a whole.
ABOUT = (*PLAYERS, "DT", "RE", "GN", "EV", "RO", "PC", "ON", "GC", "AN", "SO", "US", "CP")
TEXTS = {"C", "N", *ABOUT}  # The first two are a node's comment and its name.
PROPERTIES_READ = {"GM", "SZ", "RU", "KM", "HA", "PL", *TEXTS, *SET_UP, *COLOURS}
MOST_PARTS = 50_000  # Brackets, names and values, from the end of one line to the next.
MOST_PARTS_IN_ALL = 500_000
LONGEST_VALUE = 200  # In characters, for properties that are not `TEXTS`.
# After other text, such as a mail's, only a property tells a game from a program's `for (;;)`.
_SIGN = r"\A\s*\(\s*;|\(\s*;[\s;(]*+(?:\d?[A-Z][A-Za-z]*+|gm|ff|sz|[bw])\s*\["
_TOKEN = (
    r"(?s)\s*+(?:(?P<bracket>[;()])|(?P<name>[A-Za-z0-9]++)|\[(?P<value>(?:[^\\\]]++|\\.)*+)\])"
)

Properties = list[tuple[str, str]]


def is_sgf(text: str) -> bool:
    """Whether an .sgf game begins near the start of `text`."""
    return bool(re.search(_SIGN, text[:2100]))


class _TooLong(BadRecord):
    """The file has more parts or lines than Quartet reads."""

    pass


def _paths(text: str) -> Iterator[Properties | None]:
    """Yield each line of an .sgf file's first game as all its properties, the main line first.

    None comes last if another game follows. Raises `BadRecord`.
    """
    first, tokens = re.search(r"\(\s*;", text), re.compile(_TOKEN)
    position, name = first.start() if first else 0, ""
    path: Properties = []
    texts: Properties = []  # They wait for their node's end, since its move may come after them.
    forks: list[int] = []  # The length of the path at each bracket that is open.
    last_bracket, last_end = "", 0
    for count in range(MOST_PARTS_IN_ALL):
        if count - last_end == MOST_PARTS:
            break
        if not (token := tokens.match(text, position)):
            raise _not_sgf(text, position)
        position = token.end()
        if token["bracket"]:
            path += texts
            texts.clear()
        if token["bracket"] == "(":
            forks.append(len(path))
        elif token["bracket"] == ")":
            if last_bracket == "(":
                last_end = count
                yield path[:]
            if len(forks) <= 1:
                yield from [None] * is_sgf(text[position:])
                return
            del path[forks.pop() :]
        elif token["name"]:  # Old files spell names out, as in AddBlack; only the capitals count.
            name = re.sub("[a-z]", "", token["name"]) or token["name"].upper()
        elif token["value"] is not None and name in TEXTS:
            texts.append((name, _unescaped(token["value"])))
        elif token["value"] is not None and name in PROPERTIES_READ:
            path.append((name, token["value"].strip()[:LONGEST_VALUE]))
        last_bracket = token["bracket"] if token["bracket"] in ("(", ")") else last_bracket
    raise _TooLong(f"its main line has over {MOST_PARTS:,} parts")


def _unescaped(value: str) -> str:
    """An .sgf text value as plain text.

    A backslash keeps the next character, but takes a line's end away.
    """
    return re.sub(r"(?s)\\(?:\n|(.))", r"\1", re.sub(r"\r+\n?", "\n", value)).strip()


def _not_sgf(text: str, position: int) -> BadRecord:
    """The error to raise where `text` stops being SGF, at the index `position`."""
    rest = text[position:].lstrip()
    line = text.count("\n", 0, len(text) - len(rest)) + 1
    if not rest or rest[0] == "[":
        return BadRecord(f"line {line}: it is cut short")
    is_readable = rest[:9].isascii() and rest[0].isprintable()
    return BadRecord(f"line {line}: {quote(rest[:9]) if is_readable else 'a part'} is not SGF")


def read_sgf(text: str) -> Record:
    """Read the first game of an .sgf file, with its side lines and comments.

    Raises `BadRecord` if it is damaged, or is some other game, such as Go.
    """
    paths = _paths(text)
    if (main := next(paths, None)) is None:
        raise BadRecord("it has no game")
    root = dict(reversed(main))
    other_games.check_is_gomoku(root)
    size = _size(root, main)
    if not other_games.needs_a_five(root, size):
        return _game(root, main, paths, size)
    with suppress(BadRecord):  # Go's captures and passes are no moves of Gomoku.
        record = _game(root, main, paths, size)
        if loads(record.text()).outcome in COLOURS.values():
            return record
    raise other_games.refusal(other_games.GO)


def _size(root: dict[str, str], main: Properties) -> int:
    """The board's size in an .sgf file.

    Raises `BadRecord` if it is too large or not square. With no `SZ` it is 15, or Go's 19 if the
    file says that it is Go and plays beyond 15.
    """
    is_beyond = any(name in COLOURS and re.fullmatch("[p-s].|.[p-s]", at) for name, at in main)
    usual = "19" if root.get("GM") == "1" and is_beyond else "15"
    sides = re.fullmatch(r"(\d\d?)(:\1)?", root.get("SZ", usual))
    if not sides or (size := int(sides[1])) > LARGEST_BOARD:
        raise BadRecord(f"SZ is {quote(root['SZ'])}, not a square board of up to {LARGEST_BOARD}")
    return size


def _game(
    root: dict[str, str], main: Properties, paths: Iterator[Properties | None], size: int
) -> Record:
    """Make the record of an .sgf game, from its `main` line and the `paths` of its other lines.

    `root` has the first value of each property of the main line.
    """
    start = _start(main, size)
    line = _line(main, size, start["to_move"])
    if re.fullmatch(r"[BW]\+R(esign\w*)?", root.get("RE", ""), re.IGNORECASE):
        line.append(RESIGNATION)
    extras = _extras(paths, main, size, start["to_move"])
    is_set_up = start["black"] or start["white"] or start["to_move"] == "white"

    def under(rule: str | None) -> Record:
        """The game's record, played under `rule`."""
        return gomoku_record(line, size, rule, start if is_set_up else None, extras)

    rule = rule_named(root.get("RU", ""))
    if not rule and re.search(
        rf"{RENJU_OPENINGS}|renju rule", root.get("GN", "")[:LONGEST_VALUE].lower()
    ):
        # Jonsson may as well be a player, so the game's name counts only if its moves agree:
        # all of them are legal in renju, but for a last foul.
        with suppress(BadRecord):
            record = under("renju")
            if set(line[record.cursor + 1 :]) <= {PASS, RESIGNATION}:
                return record
    return under(rule)


def _extras(paths: Iterator[Properties | None], main: Properties, size: int, first: str) -> Extras:
    """Collect an .sgf game's side lines from `paths`, with its comments and facts.

    `first` is the colour that moves first. A side line must begin from the main line's position.
    Damage costs only the lines after it.
    """
    set_up = [part for part in main if part[0] in SET_UP]
    comments = _comments(main, _line(main, size, first))
    side_lines, cut, more_games = list[list[str] | None](), "", False
    try:
        for path in paths:
            if path is None:
                more_games = True
            elif len(side_lines) == MOST_SIDE_LINES:
                raise _TooLong
            else:
                side_lines.append(None)
                if len(path) < 5 * MOST_MOVES and [p for p in path if p[0] in SET_UP] == set_up:
                    with suppress(BadRecord):
                        side_lines[-1] = line = _line(path, size, first)
                        for moves, comment in _comments(path, line).items():
                            comments[moves] = max(comments.get(moves, ""), comment, key=len)
    except BadRecord as error:
        cut = "limit" if isinstance(error, _TooLong) else "damage"
    about = {name: value for name, value in reversed(main) if name in ABOUT and value}
    return Extras(side_lines, Commentary(about, comments), cut, more_games)


def _comments(path: Properties, line: list[str]) -> dict[str, str]:
    """The comments along one line of an .sgf game, by the moves that lead to each.

    One on a pass or a resignation goes with the last stone.
    """
    found: dict[int, list[str]] = {}
    count, stones = 0, len(line) - line.count(PASS) - line.count(RESIGNATION)
    for name, value in path:
        if name in COLOURS:
            count += 1
        elif name in ("C", "N") and value:
            found.setdefault(min(count, stones), []).append(value)
    return {" ".join(line[:count]): "\n".join(texts) for count, texts in found.items()}


def _square(value: str, size: int, place: str) -> str:
    """The square for an .sgf point such as `hh`. An error message begins with `place`."""
    if not re.fullmatch("[a-zA-Z]{2}", value):
        raise BadRecord(f"{place}: {quote(value)} is not a point")
    x, y = (ord(letter) - ord("a") for letter in value.lower())
    return on_board(x, y, size, place, value)


def _rectangle(value: str, size: int, place: str) -> list[str]:
    """The squares in an .sgf rectangle such as `gg:gi`, or in a single point."""
    corners = [squares(size)[_square(corner, size, place)] for corner in value.split(":", 1)]
    columns, rows = (range(min(sides), max(sides) + 1) for sides in zip(*corners))
    return [square(x, y, size) for y in rows for x in columns]


def _start(path: Properties, size: int) -> dict[str, Any]:
    """The stones that an .sgf line sets up, and the side to move, as Gomoku's `start`."""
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
    """`PASS` or `RESIGNATION` if an .sgf move's value stands for one, and else None.

    `tt` is a pass, except on the largest board, where it is a point.
    """
    value = value.lower()
    if value in ("", "pass") or (value == "tt" and size < LARGEST_BOARD):
        return PASS
    return RESIGNATION if value == "resign" else None


def _line(path: Properties, size: int, turn: str) -> list[str]:
    """The moves in one line of an .sgf game, in which the colour `turn` moves first."""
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
