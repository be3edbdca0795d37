"""The files that RenLib keeps, all 15x15: a game in .pos, a tree in .lib, and games in .bdt."""

import re
from collections.abc import Iterator

from cart.rules.commentary import Commentary
from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.rules.record import Record
from cart.rules.squares import square, squares
from cart.sharing.encoding import encoding_of
from cart.sharing.link import MAX_BYTES
from cart.sharing.stones import (
    MOST_MOVES,
    MOST_SIDE_LINES,
    PASS,
    Extras,
    gomoku_record,
    on_board,
)

SIZE = 15
POS_PASS = 0xF0
LIB_MARK = b"\xffRenLib\xff"
LIB_HEADER_BYTES = 20
MOST_NODES = 50_000  # The most that one line of a library may have.
CUT_SHORT = "this RenLib library is cut short"
_LIB_POINTS = {0: PASS} | {16 * y + x + 1: name for name, (x, y) in squares(SIZE).items()}
# A node's flags.
HAS_SIBLING, ENDS_LINE, HAS_COMMENT, HAS_MORE_FLAGS = 0x80, 0x40, 0x20 | 0x08, 0x01
HAS_BOARD_TEXT = 0x0001  # In the two further bytes.
_TEXT = re.compile(rb"(?:[^\0]{2})*+..", re.DOTALL)  # Pairs of bytes, until one holds a zero.
_BDT_GAME = re.compile(r"=\s?\[[^,\n]{0,99},[^,\n]{0,99},\s*[-+=?]?\s*,([^,\]\n]*)[,\]]")


def is_pos(data: bytes) -> bool:
    """Whether `data` is a RenLib .pos file: a count, and then that many different points."""
    if len(data) < 2 or len(data) != data[0] + 1:
        return False
    points = [point for point in data[1:] if point != POS_PASS]
    return len(set(points)) == len(points) and all(point < SIZE * SIZE for point in points)


def read_pos(data: bytes) -> Record:
    """Read a RenLib .pos file: a count, and then one byte for each move on the 15x15 board."""
    return gomoku_record(
        [PASS if at == POS_PASS else square(at % SIZE, at // SIZE, SIZE) for at in data[1:]]
    )


def is_lib(data: bytes) -> bool:
    """Whether `data` begins like a RenLib library, a .lib file."""
    return data.startswith(LIB_MARK)


def read_lib(data: bytes) -> Record:
    """Read a RenLib library as a game, with its side lines and comments.

    Of a large library, only the first `MOST_SIDE_LINES` side lines are read.
    """
    texts: dict[str, bytes] = {}
    lines = _lib_lines(data[:MAX_BYTES], texts)
    main, side_lines, cut = next(lines), list[list[str] | None](), ""
    if main is None:
        raise BadRecord("its main line has a point that is not on the 15x15 board")
    try:
        for line in lines:
            if len(side_lines) == MOST_SIDE_LINES:
                cut = "limit"
                break
            side_lines.append(line)
    except BadRecord:  # Damage past the main line costs only the lines after it.
        cut = "damage" if len(data) <= MAX_BYTES else "limit"
    encoding = encoding_of(b"\n".join(texts.values()))
    comments = {path: encoding.text_of(text) for path, text in texts.items()}
    record = gomoku_record(main, extras=Extras(side_lines, Commentary({}, comments), cut))
    record.play |= {"encoding_guessed": encoding.guessed} if encoding.guessed else {}
    return record


def _lib_nodes(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Yield the point, flags and comment of each node of a RenLib library, in the file's order."""
    at = LIB_HEADER_BYTES
    while at != len(data) or at == LIB_HEADER_BYTES:
        if len(node := data[at : at + 2]) < 2:
            raise BadRecord(CUT_SHORT)
        point, flags = node
        at += 2
        count, texts = 1 if flags & HAS_COMMENT else 0, []
        if flags & HAS_MORE_FLAGS:
            count += 1 if int.from_bytes(data[at : at + 2]) & HAS_BOARD_TEXT else 0
            at += 2
        for _ in range(count):
            if not (text := _TEXT.match(data, at)):
                raise BadRecord(CUT_SHORT)
            at = text.end()
            # A backspace parts a comment's heading from the rest.
            texts.append(text[0].split(b"\0")[0].replace(b"\b", b"\n").replace(b"\r", b"").strip())
        yield point, flags | ENDS_LINE * (at == len(data)), b"\n".join(filter(None, texts))


def _lib_lines(data: bytes, texts: dict[str, bytes]) -> Iterator[list[str] | None]:
    """Yield each line of a RenLib library from its first move, the main line first.

    A line that leaves the board comes as None. Each comment that is met is put into `texts`, under
    the moves that lead to it.
    """
    line: list[str] = []
    forks: list[int] = []  # The length of the line at each place where another is yet to begin.
    for count, (point, flags, text) in enumerate(_lib_nodes(data)):
        if flags & HAS_SIBLING:
            forks.append(len(line))
        if point or count:  # The first node's 0 is the root.
            line.append(_LIB_POINTS.get(point, ""))
        if len(line) > MOST_NODES:
            raise BadRecord(f"its main line has over {MOST_NODES:,} parts")
        if text and len(line) < MOST_MOVES:
            texts[" ".join(line)] = text
        if flags & ENDS_LINE:
            yield line[:MOST_MOVES] if all(line[:MOST_MOVES]) else None
            if not forks:
                return
            del line[forks.pop() :]
    raise BadRecord(CUT_SHORT)


def is_bdt(text: str) -> bool:
    """Whether `text` has a game near its start as a RenLib .bdt file writes them."""
    return bool(_BDT_GAME.search(text[:2000]))


def read_bdt(text: str) -> Record:
    """Read the first game of a .bdt file, written `EVENT=[black,white,result,moves,...]`.

    A move is two hex digits, and 00 is a pass.
    """
    digits = _BDT_GAME.findall(text[:2000])[0].strip()
    line = []
    for count, move in enumerate(re.findall("..?", digits), 1):
        if not re.fullmatch("[0-9A-Fa-f]{2}", move):
            raise BadRecord(f"move {count}: {quote(move)} is not two hex digits")
        x, y = int(move[0], 16) - 1, SIZE - int(move[1], 16)
        line.append(PASS if move == "00" else on_board(x, y, SIZE, f"move {count}", move))
    return gomoku_record(line)
