"""Telling which game an .sgf file holds, since many besides Gomoku are kept in that format."""

import re

from cart.rules.document import BadRecord
from cart.rules.game import quote
from cart.sharing.stones import RENJU_OPENINGS, rule_named

GO = "Go"
GO_RULES = r"japanese|chinese|korean|aga|nz|new zealand|goe|ing|tromp"
BY_NUMBER = {
    "2": "Othello",
    "3": "chess",
    "6": "backgammon",
    "7": "Chinese chess",
    "8": "shogi",
    "9": "Lines of Action",
    "10": "Ataxx",
    "11": "Hex",
    "18": "Amazons",
    "21": "Twixt",
}
# Little Golem writes no `GM`. Its events are named like `hex.ch.1.2` and `go19.mc.2010`.
BY_EVENT = {
    "go": GO,
    "hex": "Hex",
    "havannah": "Havannah",
    "twixt": "Twixt",
    "connect": "Connect6",
    "reversi": "Othello",
    "rev": "Othello",
    "amazons": "Amazons",
    "loa": "Lines of Action",
}
_EVENT = re.compile(r"(?:tournament )?([a-z]{1,20})\d*\.\w")
_GOMOKU = re.compile(
    rf"gomoku|renju|gobang|five.in|五子|五目|连珠|連珠|오목|рэндзю|{RENJU_OPENINGS}"
)

Root = dict[str, str]  # The first value of each property of the main line.


def refusal(name: str) -> BadRecord:
    """The error to raise for an .sgf file that holds a game of `name`, such as Go."""
    return BadRecord(f"it is a game of {name}, not of Gomoku")


def check_is_gomoku(root: Root) -> None:
    """Raise `BadRecord` if the properties of an .sgf file show a game other than Gomoku."""
    number = root.get("GM")
    if number in BY_NUMBER:
        raise refusal(BY_NUMBER[number])
    if number not in (None, "1", "4", "5"):
        raise BadRecord(f"GM is {quote(number)}, which is not Gomoku")
    if number is None and (event := _EVENT.match(root.get("EV", "").lower())):
        if event[1] in BY_EVENT:
            raise refusal(BY_EVENT[event[1]])
        if "littlegolem" in root.get("SO", "").lower() and not _GOMOKU.search(event[1]):
            raise refusal(quote(event[1]))
    if _has_signs_of_go(root):
        raise refusal(GO)


def _names_gomoku(root: Root) -> bool:
    """Whether an .sgf file's game number or rule says that it is Gomoku or renju."""
    return root.get("GM") in ("4", "5") or bool(rule_named(root.get("RU", "")))


def _has_signs_of_go(root: Root) -> bool:
    """Whether an .sgf file's komi, rule, handicap or result shows that it is a game of Go.

    Gomoku is often saved with an editor for Go, which may add one sign, so a 15x15 board takes two.
    """
    signs = (
        re.search("[1-9]", root.get("KM", "")),
        re.match(GO_RULES, root.get("RU", ""), re.IGNORECASE),
        re.match("[2-9]", root.get("HA", "")),
        re.fullmatch(r"[BW]\+\d+\.\d+", root.get("RE", "")),
    )
    least = 2 if root.get("SZ") == "15" else 1
    return not _names_gomoku(root) and sum(map(bool, signs)) >= least


def needs_a_five(root: Root, size: int) -> bool:
    """Whether an .sgf file is to be taken for Go unless its game ends on five in a row.

    That is so if it has Go's 19x19 board, and no word of Gomoku.
    """
    names = " ".join(root.get(name, "") for name in ("RU", "GN", "EV")).lower()
    return size == 19 and not (_names_gomoku(root) or _GOMOKU.search(names))
