"""Reading a game from whatever was handed over. The content decides, never the file's name."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from cart.rules.commentary import COMMENTARY
from cart.rules.document import BadRecord, decode, parse_json
from cart.rules.game import Game
from cart.rules.record import MAX_MOVES, VARIATIONS, Record, loads
from cart.sharing import link
from cart.sharing.link import MAX_BYTES

if TYPE_CHECKING:
    from cart.sharing.encoding import Encoding

KEPT_WITH_THE_GAME = (VARIATIONS, COMMENTARY)
# The keys under which a reader notes, in a record's `play`, what else it found in a file.
FINDINGS = (
    *KEPT_WITH_THE_GAME,
    *("rule_assumed", "stopped", "illegal_lines", "cut", "more_games"),
    *("encoding_guessed", "may_be_solution"),
)


class Format(NamedTuple):
    """One kind of file or text that Quartet reads: its name, its test, and its reader."""

    name: str
    fits: Callable[[Any], bool]
    read: Callable[[Any], Record]
    takes: str = "body"  # Which attribute of `_Content` those two are given.


LINK, POSITION, SCRAMBLE, SOLUTION, MOVES = "link", "position", "scramble", "solution", "moves"
TYPED = (LINK, POSITION, SCRAMBLE, SOLUTION, MOVES)  # The formats that fit on a command line.


@cache
def formats() -> tuple[Format, ...]:
    """The formats that Quartet reads, in the order in which they are tried.

    The first whose test passes is taken, so the surest signs come first: a file's comments may hold
    a link, and its names may look like moves. The readers are imported here, so that a program
    which reads nothing starts without them.
    """
    from cart.sharing import (
        movelist,
        pointlist,
        position2048,
        renlib,
        rif,
        scramble,
        sgf,
        slidysim,
        solution,
        timer,
    )

    return (
        Format(".lib", renlib.is_lib, renlib.read_lib, "data"),
        Format("contest record", movelist.is_contest_record, movelist.read_contest_record),
        Format("record", _is_json, _read_json, "text"),
        Format(".psq", pointlist.is_psq, pointlist.read_psq),
        Format(".sgf", sgf.is_sgf, sgf.read_sgf, "text"),
        Format(LINK, link.is_link, _read_our_link),
        Format(POSITION, position2048.is_whole_position, position2048.read_position, "text"),
        Format(".rif", rif.is_rif, rif.read_rif),
        Format("PlayOK", movelist.is_playok, movelist.read_playok),
        Format(".bdt", renlib.is_bdt, renlib.read_bdt),
        Format(LINK, movelist.is_link, movelist.read_link),
        Format(LINK, slidysim.is_link, slidysim.read_link),
        Format(LINK, position2048.is_verse_link, position2048.read_verse_link),
        Format(SCRAMBLE, timer.is_scramble, timer.read_scramble),
        Format(SOLUTION, solution.is_solution, solution.read_solution),
        Format(SCRAMBLE, scramble.is_whole_scramble, scramble.read_scramble),
        Format(".sav", pointlist.is_sav, pointlist.read_sav),
        Format(".rec", pointlist.is_rec, pointlist.read_rec),
        Format(POSITION, position2048.is_trainer_list, position2048.read_trainer_list),
        Format(POSITION, position2048.is_position, position2048.read_position),
        Format(".ban", pointlist.is_ban, pointlist.read_ban),
        Format("openings", pointlist.is_openings, pointlist.read_openings),
        Format(MOVES, movelist.is_moves, movelist.read_moves),
        Format(SCRAMBLE, scramble.is_scramble, scramble.read_scramble),
        Format(LINK, _is_address, _refuse_address),
        Format(".pos", renlib.is_pos, renlib.read_pos, "data"),
    )


def what_is_read() -> str:
    """A sentence for error messages, which lists the formats that Quartet reads."""
    names = sorted({form.name for form in formats()}, key=lambda name: (name[0] == ".", name))
    return f"Quartet reads: {', '.join(names)}"


class _NotAGame(BadRecord):
    def __init__(self) -> None:
        super().__init__(f"it is not a game. {what_is_read()}")


class _Content:
    """What was handed over, in each form that a reader may want. Text is made when first needed."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.encoding: Encoding | None = None

    @cached_property
    def text(self) -> str:
        """The bytes decoded as text. Raises `BadRecord` if they are empty or too many."""
        from cart.sharing.encoding import encoding_of

        if len(self.data) > MAX_BYTES:
            raise BadRecord("it is over 8 MB")
        # Moves that are copied from a web page have no-break spaces, which spell no word.
        spaced = self.data.replace(b"\xa0", b" ")
        data = spaced if spaced.isascii() else self.data
        self.encoding = encoding_of(data)
        if not (text := self.encoding.text_of(data).rstrip("\0\x1a")).strip():
            raise BadRecord("it is empty")
        return text

    @cached_property
    def body(self) -> str:
        """The text without the blanks at its start, which in a table may be empty cells."""
        return self.text.lstrip()

    def fits(self, form: Format) -> bool:
        """Whether the content passes the test of the format `form`."""
        return form.fits(getattr(self, form.takes))

    def format(self) -> Format | None:
        """The first format whose test the content passes; None if there is none."""
        return next(filter(self.fits, formats()), None)

    def read_as(self, form: Format | None) -> Record:
        """Read the content in the format `form`. Raises `BadRecord` if that fails, or is None."""
        if not form:
            raise _NotAGame
        record = form.read(getattr(self, form.takes))
        if form.takes != "data" and self.encoding and self.encoding.guessed:
            record.play["encoding_guessed"] = self.encoding.guessed
        return record


def read(data: bytes | str) -> Game:
    """The game in the bytes or text of a file, a link, a move string or a position.

    Anything else raises `BadRecord`.
    """
    if isinstance(data, str):
        data = data[: MAX_BYTES + 1].encode("utf-8", "replace")
    if not isinstance(data, bytes | bytearray | memoryview):
        raise BadRecord(f"a game is read from bytes or text, not {type(data).__name__}")
    return loads(read_game(bytes(data)).text())


def read_game(data: bytes) -> Record:
    """Read the bytes of a file, a link or typed text, in any format, as a record.

    Raises `BadRecord`. The moves of a record in Quartet's own format are not checked yet. The
    record's `play` may hold `FINDINGS`, as docs/formats.md has them.
    """
    content = _Content(data)
    try:
        return content.read_as(content.format())
    except BadRecord as error:
        # The last format, .pos, has no mark of its own, and can begin like any text.
        if content.fits(last := formats()[-1]):
            return content.read_as(last)
        guess = content.encoding.guessed if content.encoding else ""
        if guess and not isinstance(error, _NotAGame):
            raise BadRecord(f"{error}; its encoding was guessed to be {guess}") from None
        raise


def name_of_format(text: str) -> str | None:
    """The name of the format that `text` would be read as, whether or not it has mistakes."""
    try:
        form = _Content(text.encode("utf-8", "replace")).format()
    except BadRecord:
        return None
    return form.name if form else None


def _is_address(text: str) -> bool:
    """Whether `text` begins like a web address, or like the fragment of one."""
    return bool(re.match(r"https?://|#[q/]", text, re.IGNORECASE))


def _refuse_address(text: str) -> Record:
    """Raise the error for a link that holds no game itself, since nothing is ever downloaded."""
    raise _NotAGame


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def _read_json(text: str) -> Record:
    """Read JSON as one of Quartet's records, or say that it is no game if it has no key of one."""
    if not re.search(r'"(format|game|moves)"', text):
        raise _NotAGame
    return _read_our_own(text)


def _read_our_link(text: str) -> Record:
    """Read the record in one of Quartet's own links."""
    return _read_our_own(decode(link.unpack(text)))


def _read_our_own(text: str) -> Record:
    """Read the JSON text of one of Quartet's records, from outside. Raises `BadRecord`."""
    data = parse_json(text)
    if isinstance(data, dict) and "game" not in data:
        if "format" not in data:
            raise _NotAGame
        if "games" in data:
            raise BadRecord("it is a backup, not one game")
    record = Record.read(data)
    if len(record.moves) > MAX_MOVES:
        raise BadRecord("it has over a million moves")
    # The screens trust these keys, so a record may not bring its own.
    record.play = {key: value for key, value in record.play.items() if key not in FINDINGS}
    return record
