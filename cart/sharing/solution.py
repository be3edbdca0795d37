"""A 15-puzzle's solution, such as `R2ULD`: the ways that tiles move, with counts."""

import re
from itertools import islice

from cart.rules import Fifteen, IllegalMove
from cart.rules.document import BadRecord
from cart.rules.fifteen import solved_tiles
from cart.rules.game import DIRECTIONS, quote
from cart.rules.record import BadMove, Record
from cart.sharing.scramble import SIZES, is_scramble, puzzle_in

MOST_CHARACTERS = 100_000
WAYS = r"(?:[UDLR][1-9]?[\s,]*+)++"
_WAYS_BACKWARDS = re.compile(r"(?:[\s,]*+[1-9]?[UDLR])++(?![a-z])", re.IGNORECASE)
_LABEL = re.compile(r"\b(?:solution|moves)\b[^:\r\n]{0,20}:\s*", re.IGNORECASE)
# The rest of the line up to any remark, and any further lines that are only ways.
_LABELLED = re.compile(r"[^\r\n(]*+(?:[\r\n]++[UDLR][UDLR1-9 ]*+(?![^\r\n]))*+")
_MARKS = "\"'. \t\r\n"

GapPath = list[tuple[int, int]]  # How far left of its corner the gap is, and how far above.


def _parts(text: str) -> tuple[str, str]:
    """Split `text` into what stands before a sliding puzzle's solution, and the solution.

    Both are empty if it has no solution.
    """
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
    is_ways = re.fullmatch(WAYS, solution, re.I) and re.search(r"U|[DLR](?!\d)", solution, re.I)
    return (before, solution) if is_ways or is_scramble(before) else ("", "")


def is_solution(text: str) -> bool:
    """Whether `text` has a sliding puzzle's solution, such as `R2ULD`."""
    return bool(_parts(text)[1])


def read_solution(text: str) -> Record:
    """Read a sliding puzzle's solution as a game.

    Raises `BadRecord`. It starts from the scramble that stands before it, or else from the position
    that it solves.
    """
    before, solution = _parts(text)
    if is_scramble(before):
        return played(puzzle_in(before), solution)
    return played(scramble_for(solution, named_size(before)), solution)


def named_size(title: str) -> int:
    """The size in a title such as `5x5 solution`; 0 if it has none."""
    found = re.search(r"\b(\d)\s*[x×]\s*\1\b", title)
    return int(found[1]) if found else 0


def steps_in(moves: str) -> list[str]:
    """Spell out moves with counts as single steps: `R2U` is R, R and U."""
    found = re.findall(r"([UDLR])(\d?)", moves.upper())
    return [way for way, count in found for _ in range(int(count or 1))]


def gap_path(steps: list[str], sign: int) -> GapPath:
    """The places that the gap visits from its corner, as tiles move in the directions `steps`.

    With a `sign` of -1, they move in the opposite directions.
    """
    path = [(0, 0)]
    for way in steps:
        (x, y), (dx, dy) = path[-1], DIRECTIONS[way]
        path.append((x + sign * dx, y + sign * dy))
    return path


def scramble_for(solution: str, size: int) -> Fifteen:
    """The puzzle that `solution` solves, found by undoing it from the solved board.

    A `size` of 0 has the size guessed. Raises `BadRecord` if it solves none.
    """
    path = gap_path(steps_in(solution)[::-1], -1)
    if min(map(min, path)) < 0:
        raise BadRecord(
            "these moves solve no puzzle: they do not end with the gap in its corner. "
            "If they are a scramble, write Scramble: before them"
        )
    return puzzle_after(path, size)


def puzzle_after(path: GapPath, size: int) -> Fifteen:
    """The puzzle that the solved board becomes when its gap takes `path`.

    Raises `BadRecord`. If `size` is 0, it is guessed from how far the path goes, and is 4 if in
    doubt.
    """
    spans = [max(along) + 1 for along in zip(*path)]
    size = size or (3 if spans == [3, 3] else max(*spans, 4))
    if size not in SIZES or max(spans) > size:
        fault = f"it needs a puzzle of {max(*spans, size)} rows, and Quartet's have 3 to 6"
        raise BadRecord(fault if size not in SIZES else f"these moves leave a {size}x{size} puzzle")
    tiles, cells = solved_tiles(size), [size * size - 1 - y * size - x for x, y in path]
    for gap, cell in zip(cells, cells[1:]):
        tiles[gap], tiles[cell] = tiles[cell], 0
    return Fifteen(start=tiles)


def played(game: Fifteen, solution: str) -> Record:
    """Play `solution` on `game`, and return the record.

    Raises `BadRecord`. The solution gives either the directions in which tiles move, or the numbers
    of the tiles.
    """
    if not re.fullmatch(rf"{WAYS}|[\d\s,]+", solution, re.IGNORECASE):
        raise BadRecord(f"the solution {quote(solution)} is not made of U, D, L and R, or of tiles")
    for count, move in enumerate(steps_in(solution) or re.findall(r"\d+", solution)):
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
