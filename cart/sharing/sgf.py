"""Gomoku games in the Smart Game Format."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cart import __version__
from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.gomoku import OTHER
from cart.rules.record import Record
from cart.rules.squares import squares
from cart.sharing.stones import MOST_MOVES, RULE_NAMES, gomoku_record, on_board, rule_named

COLOURS = {"B": "black", "W": "white"}
MOST_PROPERTIES = 50_000
NOT_UNICODE = "\ufffd"
_TOKEN = re.compile(r"\s*+(?:[(;]|(\))|([A-Za-z]++)|\[((?:[^\\\]]++|\\.)*+)\])", re.DOTALL)


def write(record: Record) -> str:
    size, start = record.options["size"], record.options["start"] or {"to_move": "black"}

    def point(name: str) -> str:
        return "[" + "".join(chr(ord("a") + v) for v in squares(size)[name]) + "]"

    rule = RULE_NAMES[record.options["rule"]][1].title()
    text = f"(;FF[4]GM[4]CA[UTF-8]AP[Quartet:{__version__}]SZ[{size}]RU[{rule}]"
    for letter, colour in COLOURS.items():
        if start.get(colour):
            text += f"A{letter}" + "".join(map(point, start[colour]))
    letters = "BW" if start["to_move"] == "black" else "WB"
    text += f"PL[{letters[0]}]" * bool(record.options["start"])
    moves = (f";{letters[n % 2]}{point(m)}" for n, m in enumerate(record.moves[: record.cursor]))
    return text + "\n" + "".join(moves) + ")\n"


def read(text: str, data: bytes) -> Record:
    """The main line of the first game. `text` is `data` as Unicode, as far as it is that.

    Comments may be in an older encoding, named by `CA` or not named at all. In the Chinese and
    Japanese ones, the second byte of a character can look like a bracket or a backslash. Read in
    the wrong encoding, a comment can only break or swallow moves, so the longest reading is right.
    """
    readings, errors = [text], []
    if NOT_UNICODE in text:
        for encoding in [*re.findall(r"CA\[([\w-]{1,20})\]", text)[:1], "gb18030"]:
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
    return max(records, key=lambda record: record.cursor)


def _main_line(text: str) -> Iterator[tuple[str, str]]:
    """Each property's name and value. The first closing bracket ends the first variation."""
    first = re.search(r"\(\s*;", text)
    position, name = first.start() if first else 0, ""
    for _ in range(MOST_PROPERTIES):
        if not (token := _TOKEN.match(text, position)):
            rest = text[position:].lstrip()
            line = text.count("\n", 0, len(text) - len(rest)) + 1
            cut = not rest or rest[0] == "["
            raise BadRecord(
                f"line {line}: " + ("it is cut short" if cut else f"{quote(rest[:9])} is not SGF")
            )
        if token[1]:
            return
        if token[2]:  # Old files spell names out, as in AddBlack; only the capitals count.
            name = re.sub("[a-z]", "", token[2]) or token[2].upper()
        elif token[3] is not None:
            yield name, token[3].strip()
        position = token.end()
    raise BadRecord(f"its main line has over {MOST_PROPERTIES:,} parts")


def _read(text: str) -> Record:
    properties = list(_main_line(text))
    root = dict(reversed(properties))
    if root.get("GM", "4") not in ("1", "4", "5"):
        raise BadRecord(f"GM is {quote(root['GM'])}, which is not Gomoku")
    if not (sides := re.fullmatch(r"(\d\d?)(:\1)?", root.get("SZ", "15"))) or int(sides[1]) > 20:
        raise BadRecord(f"SZ is {quote(root['SZ'])}, not a square board of up to 20")
    size, moves = int(sides[1]), list[str]()
    start: dict[str, Any] = {
        "black": [],
        "white": [],
        "to_move": COLOURS.get(root.get("PL", ""), "black"),
    }

    def square_of(value: str, place: str) -> str:
        if not re.fullmatch("[a-zA-Z]{2}", value):
            fault = f"{quote(value)} is not a point" if value else "a pass cannot be played"
            raise BadRecord(f"{place}: {fault}")
        x, y = (ord(letter) - ord("a") for letter in value.lower())
        return on_board(x, y, size, place, value)

    turn = ""
    for name, value in properties:
        place = f"move {len(moves) + 1}"
        if name in ("AB", "AW", "AE"):
            if moves or name == "AE":
                raise BadRecord(f"{place}: stones are set up or removed in mid-game")
            start[COLOURS[name[1]]].append(square_of(value, name))
        elif name in COLOURS and len(moves) < MOST_MOVES:
            if not moves:
                start["to_move"] = turn = COLOURS[name]
            if COLOURS[name] != turn:
                raise BadRecord(f"{place}: {COLOURS[name]} plays out of turn")
            moves.append(square_of(value, place))
            turn = OTHER[turn]
    is_set_up = start["black"] or start["white"] or start["to_move"] == "white"
    return gomoku_record(moves, size, rule_named(root.get("RU", "")), start if is_set_up else None)
