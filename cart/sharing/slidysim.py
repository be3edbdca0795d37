"""slidysim's replay links, whose `r=` is base64 of zlib of a JSON list.

A short link's list is the solution, the speed, the scramble and the moves' times. A leaderboard's
begins with facts about the score, and then `solutions;times;moves;speeds`, packed once more.
"""

import base64
import re
import zlib
from urllib.parse import unquote

from cart.rules import Fifteen
from cart.rules.document import BadRecord, decode, parse_json
from cart.rules.record import Record
from cart.sharing import scramble
from cart.sharing.link import inflated
from cart.sharing.rows import MOST_CHARACTERS as LONGEST_SCRAMBLE
from cart.sharing.solution import MOST_CHARACTERS, WAYS, played, scramble_for

DAMAGED = "this slidysim link is cut short or damaged"
# The site has had several addresses. In a redirect's address, the link is quoted once more.
_MARK = re.compile(r"(?:slidysim|dphdmn)\S{0,99}?(?:[?&]|&amp;|%3F)r(?:=|%3D)", re.IGNORECASE)
# Its data marks its end, so words may follow. Mail wraps long lines, and may quote them.
_CODE = re.compile(r"(?:[A-Za-z0-9%+/= _-]++|[\r\n]\s*+[> ]*+)*+")


def is_link(text: str) -> bool:
    """Whether `text` has a link to a replay on slidysim, a site for sliding puzzles."""
    return bool(_MARK.search(text[:MOST_CHARACTERS]))


def read_link(text: str) -> Record:
    """Read the solve in a slidysim link. An average, a marathon or a relay gives its first."""
    _, rest = _MARK.split(text, maxsplit=1)
    code = re.sub(r"[\r\n]\s*[> ]*", "", next(_CODE.finditer(rest))[0])
    match parse_json(_unpacked(unquote(unquote(code)))):
        case [str(solution), _, str(rows), *_]:
            return _solve(_typed_scramble(rows), solution)
        case [{"width": int(width), "height": int(height)}, solves, *_]:
            _check_size(width, height)
            solutions = _unpacked(solves).partition(";")[0] if isinstance(solves, str) else ""
            first, _, others = solutions.partition(",")
            _check_solution(first)
            record = _solve(scramble_for(first, width), first)
            record.play |= {"more_games": True} if others else {}
            return record
    raise BadRecord("this slidysim link holds no replay")


def _unpacked(code: str) -> str:
    """Decode the base64 and zlib of a slidysim link to text. Raises `BadRecord`."""
    # A space is a plus that has been unquoted once too often.
    digits = re.sub(r"[^A-Za-z0-9+/]", "", code.translate(str.maketrans(" -_", "++/")))
    try:
        packed = base64.b64decode(digits[: len(digits) - (len(digits) % 4 == 1)] + "==")
        return decode(inflated(packed, zlib.decompressobj()))
    except zlib.error:
        raise BadRecord(DAMAGED) from None


def _check_size(width: int, height: int) -> None:
    """Raise `BadRecord` unless Quartet has a sliding puzzle of that width and height."""
    if width != height or width not in scramble.SIZES:
        size = f"{width}x{height}"[:20]
        raise BadRecord(f"its puzzle is {size}, and Quartet's are squares from 3x3 to 6x6")


def _check_solution(solution: str) -> None:
    """Raise `BadRecord` unless a slidysim link's `solution` is moves such as `R2ULD`."""
    if solution in ("", "-1"):
        raise BadRecord("this slidysim link has a result, but not its moves")
    if len(solution) > MOST_CHARACTERS:
        raise BadRecord(f"its solution has over {MOST_CHARACTERS:,} characters")
    if not re.fullmatch(WAYS, solution.strip()):
        raise BadRecord("this slidysim link's solution is not made of U, D, L and R")


def _typed_scramble(rows: str) -> Fifteen:
    """The puzzle that a slidysim link gives as `rows`, parted by slashes. Raises `BadRecord`."""
    _check_size(len(rows.partition("/")[0].split()), rows.count("/") + 1)
    return scramble.puzzle_in(rows[:LONGEST_SCRAMBLE])


def _solve(puzzle: Fifteen, solution: str) -> Record:
    """The record of `puzzle` with a slidysim link's `solution` played on it."""
    _check_solution(solution)
    return played(puzzle, solution)
