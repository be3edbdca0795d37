"""Gomoku games written as squares: move strings, PlayOK's text, and links that hold the moves."""

import re
import unicodedata
from itertools import islice

from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.record import Record
from cart.sharing.stones import PASS, RESIGNATION, gomoku_record, square_board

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
      | ["'\[\].-]                            # Punctuation.
      | (?P<stray>[^\s,;]+)""",
    re.VERBOSE,
)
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
    """The kind and the text of each part that means something."""
    text = text.strip()
    found = _TOKEN.finditer(unicodedata.normalize("NFKC", text[:MOST_CHARACTERS]).lower())
    tokens = [(part.lastgroup, part[0]) for part in islice(found, MOST_PARTS) if part.lastgroup]
    return [*tokens, ("more", "")] if len(text) > MOST_CHARACTERS or next(found, None) else tokens


def line_of(text: str, has_swap: bool = False) -> list[str]:
    """The moves in `text`. In a game with a swap, `--` fills a turn; elsewhere it is a pass."""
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
    """Whether it is mostly squares. The rest are taken for slips, which `read_moves` names."""
    tokens = _tokens(text)
    strays = [word for kind, word in tokens if kind == "stray"]
    is_readable = all(word.isprintable() and "\ufffd" not in word for word in strays)
    return is_readable and sum(kind == "square" for kind, _ in tokens) >= max(len(strays), 1)


def read_moves(text: str) -> Record:
    """`h8 i9`, `H8I9`, `h8, i9` or `1. h8 2. i9`, on the 15x15 board."""
    if not (line := line_of(text)):
        raise BadRecord("it has no moves")
    return gomoku_record(line)


def is_playok(text: str) -> bool:
    return bool(_GAME_TYPE.search(text[:2000]))


def read_playok(text: str) -> Record:
    """The first game: headers in square brackets, then numbered squares."""
    game_type = _GAME_TYPE.search(text)
    size = int(game_type[1]) if game_type and game_type[1] else 15
    _, *after_headers = _HEADER.split(text[:MOST_CHARACTERS])
    moves = next((part for part in after_headers if part.strip()), "")
    moves = re.sub(r"\{[^{}]*\}", " ", moves)  # Comments.
    return gomoku_record(line_of(moves, has_swap=True), square_board(size, size, "GameType"))


def is_link(text: str) -> bool:
    return bool(_LINK.search(text) or _LINK_TO_A_NUMBER.search(text))


def read_link(text: str) -> Record:
    if not (found := _LINK.search(text)):
        raise BadRecord("this PlayOK link holds no moves: open the game's text from that page")
    return read_moves(re.sub(r"[\r\n+]|%20|%2[BbCc]", "", found[1]))
