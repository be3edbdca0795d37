"""The files that RenLib keeps, all 15x15: a game in .pos, a tree in .lib, and games in .bdt."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.record import Record
from cart.rules.squares import square
from cart.sharing.stones import MOST_MOVES, PASS, gomoku_record, on_board

SIZE = 15
POS_PASS = 0xF0
LIB_MARK = b"\xffRenLib\xff"
LIB_HEADER_BYTES = 20
MOST_NODES = 50_000
# A node's flags.
HAS_SIBLING, ENDS_LINE, HAS_COMMENT, HAS_MORE_FLAGS = 0x80, 0x40, 0x20 | 0x08, 0x01
HAS_BOARD_TEXT = 0x0001  # In the two further bytes.
_TEXT = re.compile(rb"(?:[^\0]{2})*+..", re.DOTALL)  # Pairs of bytes, until one holds a zero.
_BDT_GAME = re.compile(r"=\s?\[[^,\n]{0,99},[^,\n]{0,99},\s*[-+=?]?\s*,([^,\]\n]*)[,\]]")


def is_pos(data: bytes) -> bool:
    """Whether it is a count, and then so many different points."""
    if len(data) < 2 or len(data) != data[0] + 1:
        return False
    points = [point for point in data[1:] if point != POS_PASS]
    return len(set(points)) == len(points) and all(point < SIZE * SIZE for point in points)


def read_pos(data: bytes) -> Record:
    return gomoku_record(
        [PASS if at == POS_PASS else square(at % SIZE, at // SIZE, SIZE) for at in data[1:]]
    )


def is_lib(data: bytes) -> bool:
    return data.startswith(LIB_MARK)


def read_lib(data: bytes) -> Record:
    lines = _lib_lines(data)

    def side_lines() -> Iterator[list[str]]:
        with suppress(BadRecord):  # Damage past the main line costs only the lines after it.
            yield from lines

    return gomoku_record(next(lines), side_lines=side_lines())


def _lib_nodes(data: bytes) -> Iterator[tuple[int, int]]:
    """Each node's point and flags, in the file's order. The file should end before this does."""
    at = LIB_HEADER_BYTES
    for _ in range(MOST_NODES):
        if len(node := data[at : at + 2]) < 2:
            raise BadRecord("this RenLib library is cut short")
        point, flags = node
        at += 2
        texts = 1 if flags & HAS_COMMENT else 0
        if flags & HAS_MORE_FLAGS:
            texts += 1 if int.from_bytes(data[at : at + 2]) & HAS_BOARD_TEXT else 0
            at += 2
        for _ in range(texts):
            text = _TEXT.match(data, at)
            at = text.end() if text else len(data)
        yield point, flags
    raise BadRecord(f"its main line has over {MOST_NODES:,} parts")


def _lib_lines(data: bytes) -> Iterator[list[str]]:
    """Each line from the first move to its end, the main line first."""
    line: list[str] = []
    forks: list[int] = []  # The length of the line at each place where another is yet to begin.
    for count, (point, flags) in enumerate(_lib_nodes(data)):
        if flags & HAS_SIBLING:
            forks.append(len(line))
        if point:
            x, y = point % 16 - 1, point // 16
            line.append(on_board(x, y, SIZE, f"move {len(line) + 1}", f"point {point:02X}"))
        elif count:  # The first node's 0 is the root.
            line.append(PASS)
        if flags & ENDS_LINE:
            yield line[:MOST_MOVES]
            if not forks:
                return
            del line[forks.pop() :]


def is_bdt(text: str) -> bool:
    return bool(_BDT_GAME.search(text[:2000]))


def read_bdt(text: str) -> Record:
    """The first `EVENT=[black,white,result,moves,...]`. A move is two hex digits, 00 a pass."""
    digits = _BDT_GAME.findall(text[:2000])[0].strip()
    line = []
    for count, move in enumerate(re.findall("..?", digits), 1):
        if not re.fullmatch("[0-9A-Fa-f]{2}", move):
            raise BadRecord(f"move {count}: {quote(move)} is not two hex digits")
        x, y = int(move[0], 16) - 1, SIZE - int(move[1], 16)
        line.append(PASS if move == "00" else on_board(x, y, SIZE, f"move {count}", move))
    return gomoku_record(line)
