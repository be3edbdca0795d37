"""Gomoku games written as squares: move strings, PlayOK's text, and links that hold the moves."""

import re
import unicodedata
from itertools import islice

from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.record import Record
from cart.sharing.stones import (
    LARGEST_BOARD,
    PASS,
    RESIGNATION,
    Extras,
    gomoku_record,
    square_board,
)

STONES_BEFORE_SWAP = 3
MOST_PARTS, MOST_CHARACTERS = 5000, 100_000
_TOKEN = re.compile(
    r"""(?P<square>[a-z]\d+)
      | (?P<passes>pass(?:es)?(?![a-z]))
      | (?P<resigns>resign(?:s|ed)?\b)
      | (?P<colour>(?:black|white)\b)
      | (?P<dashes>(?<!-)--(?!-))
      | (?P<result>(?:1-0|0-1|1/2-1/2|\*)(?=\s*\Z))
      | \d{1,3}(?:[.):]+|(?=\s*[a-z]\d))      # A move's number.
      | ["'\[\]._-]                           # Punctuation.
      | (?P<stray>[^\s,;]+)""",
    re.VERBOSE,
)
LEAST_WRAPPED_LINE = 60  # Characters. Nothing wraps text narrower than this.
# The forms that the games of a list have.
_QUOTED, _BRACKETED, _LINE = r"""["'][^"'\r\n]*["']""", r"\[[^\[\]]*\]", r"[^\r\n]+"
_SQUARE = r"[a-z]\d+"
_GAME_TYPE = re.compile(r'\[\s*GameType\s+"61(?:\s*,\s*(\d{1,3}))?\b', re.IGNORECASE)
_HEADER = re.compile(r'\[\s*+\w++\s++"[^\r\n]{0,200}?"\s*+\]')
# After PlayOK's or gomocalc's mark, the moves, and any further lines that mail has wrapped them to.
_LINK = re.compile(
    r"(?:[?&]g=gm(?:[+ ]|%2b|%20)|gomocalc\.com/?#/|#/(?=[a-t]\d+[a-t]\d))"
    r"([\w+%,-]*+(?:[\r\n]++(?=[a-t]?\d)[a-t\d]++\b)*+)",
    re.IGNORECASE,
)
_LINK_TO_A_NUMBER = re.compile(r"[?&]g=gm\d", re.IGNORECASE)


def _tokens(text: str) -> list[tuple[str, str]]:
    """Split a list of Gomoku moves into its meaningful parts, each as its kind and its text.

    The kinds are the groups of `_TOKEN`, and a last "more" if the text is too long to read.
    """
    text = text.strip()
    found = _TOKEN.finditer(unicodedata.normalize("NFKC", text[:MOST_CHARACTERS]).lower())
    tokens = [(part.lastgroup, part[0]) for part in islice(found, MOST_PARTS) if part.lastgroup]
    return [*tokens, ("more", "")] if len(text) > MOST_CHARACTERS or next(found, None) else tokens


def line_of(text: str, has_swap: bool = False) -> list[str]:
    """The Gomoku moves in `text`: squares, passes and resignations.

    Raises `BadRecord`. In a game with a swap of colours, `--` fills a turn. Elsewhere it is a pass.
    """
    line: list[str] = []
    for kind, word in _tokens(text):
        if kind == "square":
            line.append(word)
        elif kind == "colour" and (has_swap or len(line) >= STONES_BEFORE_SWAP):
            has_swap = True
        elif kind == "passes" or (kind == "dashes" and not has_swap):
            line.append(PASS)
        elif kind == "resigns":
            line.append(RESIGNATION)
        elif kind in ("stray", "colour"):
            raise BadRecord(f"move {len(line) + 1}: {quote(word)} is not a square")
        elif kind == "more":
            raise BadRecord(f"it has over {MOST_PARTS:,} parts or {MOST_CHARACTERS:,} characters")
    return line


def is_moves(text: str) -> bool:
    """Whether `text` is mostly Gomoku squares. `read_moves` reports the rest as mistakes."""
    tokens = _tokens(text)
    strays = [word for kind, word in tokens if kind == "stray"]
    is_readable = all(word.isprintable() and "\ufffd" not in word for word in strays)
    return is_readable and sum(kind == "square" for kind, _ in tokens) >= max(len(strays), 1)


def read_moves(text: str) -> Record:
    """Read a Gomoku game written like `h8 i9`, `H8I9`, `h8, i9` or `1. h8 2. i9`.

    The board is 15x15, or 20x20 if a column is past o.
    """
    first = _first_of_a_list(text)
    if not (line := line_of(first or text)):
        raise BadRecord("it has no moves")
    size = LARGEST_BOARD if any(re.match(r"[p-t]\d", move) for move in line) else 15
    return gomoku_record(line, size, extras=Extras(more_games=bool(first)))


def _first_of_a_list(text: str) -> str:
    """The text of the first game if `text` lists several Gomoku games, and else "".

    One game's moves may stand in pairs, or be wrapped by mail, without making a list.
    """
    head = unicodedata.normalize("NFKC", text[:10_000]).lower()
    for form in (_QUOTED, _BRACKETED, _LINE):
        items: list[str] = [item for item in re.findall(form, head) if re.search(_SQUARE, item)]
        if len(items) < 2:
            continue
        first, second = (re.findall(_SQUARE, item) for item in items[:2])
        has_no_spaces = "".join(first) in items[0].replace("_", "")
        if form is _LINE:
            is_whole = len(first) > 2 and has_no_spaces and len(items[0]) < LEAST_WRAPPED_LINE
        else:
            is_whole = len(first) > (1 if has_no_spaces else 2)
        if is_whole or (len(first) > 1 and first[0] == second[0]):
            return items[0]
    return ""


def is_playok(text: str) -> bool:
    """Whether `text` is a Gomoku game in PlayOK's notation, by its `GameType` header."""
    return bool(_GAME_TYPE.search(text[:2000]))


def read_playok(text: str) -> Record:
    """Read the first game in PlayOK's text: headers in square brackets, then numbered squares."""
    game_type = _GAME_TYPE.search(text)
    size = int(game_type[1]) if game_type and game_type[1] else 15
    _, *after_headers = _HEADER.split(text[:MOST_CHARACTERS])
    moves = next((part for part in after_headers if part.strip()), "")
    moves = re.sub(r"\{[^{}]*\}", " ", moves)  # Comments.
    return gomoku_record(line_of(moves, has_swap=True), square_board(size, size, "GameType"))


def is_link(text: str) -> bool:
    """Whether `text` has a link to a Gomoku game on PlayOK or gomocalc."""
    return bool(_LINK.search(text) or _LINK_TO_A_NUMBER.search(text))


def read_link(text: str) -> Record:
    """Read the Gomoku moves in a link to PlayOK or gomocalc. Raises `BadRecord` if it has none."""
    if not (found := _LINK.search(text)):
        raise BadRecord("this PlayOK link holds no moves: open the game's text from that page")
    # In Chinese and Japanese, words follow a link with no space.
    moves = re.sub(r"(?<=\d)[^\0-\x7f]++\Z", "", found[1])
    return read_moves(re.sub(r"[\r\n+]|%20|%2[BbCc]", "", moves))


def is_contest_record(text: str) -> bool:
    """Whether `text` begins like a Gomoku record from China's contests for programs."""
    return bool(re.match(r"\{\s*\[C5\]", text))


def read_contest_record(text: str) -> Record:
    """Read a Gomoku game from China's contests for programs: `{[C5][...];B(H,8);W(I,8)}`."""
    moves, is_closed, _ = text[:MOST_CHARACTERS].partition("}")
    if not is_closed:
        raise BadRecord("it is cut short")
    line = re.findall(r";\s*[BW]\(\s*([A-Za-z])\s*,\s*(\d{1,2})\s*\)", moves)
    if len(line) != len(re.findall(r";\s*[BW]\(", moves)) or not line:
        raise BadRecord("its moves are not all like B(H,8)")
    return gomoku_record([f"{column.lower()}{int(row)}" for column, row in line])
