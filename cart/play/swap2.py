"""Swap2, the opening of tournament Gomoku.

The opener places three stones: black, white, black. The other player takes a colour, or adds two
more stones and lets the opener take one. The stones are ordinary moves, so all that a game must
note is the answers that were given.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cart.ai.advice import TWO_MORE
from cart.rules.gomoku import OTHER
from cart.rules.phrase import Phrase

FIRST_STONES, ALL_STONES = 3, 5
COLOURS = {"black": Phrase("Play Black"), "white": Phrase("Play White")}


class Turn(NamedTuple):
    is_openers: bool
    choices: Mapping[str, Phrase] = {}  # The answers that may be given. With none, a stone is due.


def turn(ply: int, answers: Sequence[str]) -> Turn | None:
    """Who acts after `ply` stones; None once the opening is over."""
    if ply < FIRST_STONES:
        return Turn(is_openers=True)
    if ply == FIRST_STONES and not answers:
        return Turn(is_openers=False, choices=COLOURS | {TWO_MORE: Phrase("Add two")})
    if TWO_MORE in answers[:1] and ply < ALL_STONES:
        return Turn(is_openers=False)
    if list(answers) == [TWO_MORE] and ply == ALL_STONES:
        return Turn(is_openers=True, choices=COLOURS)
    return None


def openers_colour(answers: Sequence[str]) -> str:
    """Black, unless a choice has made it white."""
    match tuple(answers):
        case (("black" | "white") as colour, *_):
            return OTHER[colour]
        case (_, ("black" | "white") as colour, *_):
            return colour
    return "black"


def answered_by(ply: int, answers: tuple[str, ...]) -> tuple[str, ...]:
    """Those of `answers` that had been given with `ply` stones on the board."""
    return answers[: (ply >= FIRST_STONES) + (ply >= ALL_STONES)]


def stones_before_last(answers: Sequence[str]) -> int:
    """How many stones were on the board at the last answer."""
    return (0, FIRST_STONES, ALL_STONES)[min(len(answers), 2)]
