"""A 15-puzzle's solution, such as `R2ULD`: the ways that tiles move, with counts."""

import base64
import re
import zlib
from itertools import islice
from typing import cast
from urllib.parse import unquote

from cart.rules import Fifteen, IllegalMove
from cart.rules.document import BadRecord, decode, parse_json
from cart.rules.fifteen import solved_tiles
from cart.rules.game import DIRECTIONS, quote
from cart.rules.record import BadMove, Record
from cart.sharing.link import MAX_BYTES
from cart.sharing.scramble import SIZES, is_scramble, read_scramble

MOST_CHARACTERS = 100_000
_WAYS = r"(?:[UDLR][1-9]?[\s,]*+)++"
_WAYS_BACKWARDS = re.compile(r"(?:[\s,]*+[1-9]?[UDLR])++(?![a-z])", re.IGNORECASE)
_LABEL = re.compile(r"\b(?:solution|moves)\b[^:\r\n]{0,20}:\s*", re.IGNORECASE)
# The rest of the line up to any remark, and any further lines that are only ways.
_LABELLED = re.compile(r"[^\r\n(]*+(?:[\r\n]++[UDLR][UDLR1-9 ]*+(?![^\r\n]))*+")
_REPLAY = re.compile(r"slidysim\S{0,99}?[?&]r=([\w%+/=]+)")
_MARKS = "\"'. \t\r\n"


def _parts(text: str) -> tuple[str, str]:
    """What stands before a solution, and the solution. Without one, both are empty."""
    if len(text) > MOST_CHARACTERS:
        return "", ""
    before = solution = ""
    for label in islice(_LABEL.finditer(text), 9):
        found = next(_LABELLED.finditer(text, label.end()))[0].strip(_MARKS)
        if not (solution or found.isdigit()):  # That would be a count of the moves.
            before, solution = text[: label.start()], found
    if not solution and (last := _WAYS_BACKWARDS.match((text := text.rstrip(_MARKS))[::-1])):
        before, solution = text[: -last.end()].strip(_MARKS), text[-last.end() :].strip()
        if before and not is_scramble(before):
            return "", ""
    # With no scramble, `d4 l5` is two of Gomoku's squares.
    is_ways = re.fullmatch(_WAYS, solution, re.I) and re.search(r"U|[DLR](?!\d)", solution, re.I)
    return (before, solution) if is_ways or is_scramble(before) else ("", "")


def is_solution(text: str) -> bool:
    return bool(_parts(text)[1])


def read_solution(text: str) -> Record:
    """With its scramble before it, or else from the position that it solves."""
    before, solution = _parts(text)
    if is_scramble(before):
        return _played(cast(Fifteen, read_scramble(before).deal()), solution)
    size = re.search(r"\b(\d)\s*[x×]\s*\1\b", before)
    return _played(_scramble_for(solution, int(size[1]) if size else 0), solution)


def _steps(solution: str) -> list[str]:
    found = re.findall(r"([UDLR])(\d?)", solution.upper())
    return [way for way, count in found for _ in range(int(count or 1))]


def _scramble_for(solution: str, size: int) -> Fifteen:
    """Undo it from the solved board. With no `size`, the gap's path shows it: 4x4 if in doubt."""
    path = [(0, 0)]  # Of the gap, from its corner.
    for way in reversed(_steps(solution)):
        (x, y), (dx, dy) = path[-1], DIRECTIONS[way]
        path.append((x - dx, y - dy))
    if min(map(min, path)) < 0:
        raise BadRecord("these moves solve no puzzle: they do not end with the gap in its corner")
    spans = [max(along) + 1 for along in zip(*path)]
    size = size or (3 if spans == [3, 3] else max(*spans, 4))
    if size not in SIZES or max(spans) > size:
        fault = f"it needs a puzzle of {max(*spans, size)} rows, and Quartet's have 3 to 6"
        raise BadRecord(fault if size not in SIZES else f"these moves leave a {size}x{size} puzzle")
    tiles, cells = solved_tiles(size), [size * size - 1 - y * size - x for x, y in path]
    for gap, cell in zip(cells, cells[1:]):
        tiles[gap], tiles[cell] = tiles[cell], 0
    return Fifteen(start=tiles)


def _played(game: Fifteen, solution: str) -> Record:
    """A solution may also list the tiles that are slid."""
    if not re.fullmatch(rf"{_WAYS}|[\d\s,]+", solution, re.IGNORECASE):
        raise BadRecord(f"the solution {quote(solution)} is not made of U, D, L and R, or of tiles")
    for count, move in enumerate(_steps(solution) or re.findall(r"\d+", solution)):
        if move in DIRECTIONS:
            (y, x), (dx, dy) = divmod(game.gap, game.size), DIRECTIONS[move]
            if not (0 <= x - dx < game.size and 0 <= y - dy < game.size):
                raise BadRecord(f"move {count + 1}: no tile can move {move}")
            move = str(game.tiles[game.gap - dy * game.size - dx])
        try:
            game.push(move)
        except IllegalMove as error:
            raise BadMove(count, error) from None
    return Record.of(game)


def is_replay_link(text: str) -> bool:
    return bool(_REPLAY.search(text[:MOST_CHARACTERS]))


def read_replay_link(text: str) -> Record:
    """slidysim's. It packs a list, whose second item is packed too and begins with the solution."""
    try:
        match parse_json(_unpacked(_REPLAY.findall(text[:MOST_CHARACTERS])[0])):
            case [about, str(packed), *_]:
                solution = _unpacked(packed).partition(";")[0]
            case _:
                raise ValueError
    except (ValueError, zlib.error):
        raise BadRecord("this slidysim link is cut short or damaged") from None
    if len(solution) > MOST_CHARACTERS or not re.fullmatch(_WAYS, solution):
        raise BadRecord("this slidysim link does not have one solution")
    match about:
        case {"width": int(width), "height": int(height)} if width != height:
            raise BadRecord(f"its puzzle is {width}x{height}, and Quartet's are square")
        case {"width": int(size)}:
            return _played(_scramble_for(solution, size), solution)
    return _played(_scramble_for(solution, 0), solution)


def _unpacked(code: str) -> str:
    inflater = zlib.decompressobj()
    data = inflater.decompress(base64.b64decode(unquote(code) + "=="), MAX_BYTES)
    if not inflater.eof:
        raise ValueError
    return decode(data)
