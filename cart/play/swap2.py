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
    """Who must act next in Swap2, and what they may do."""

    is_openers: bool  # Whether it is the turn of the player who placed the first three stones.
    choices: Mapping[str, Phrase] = {}  # The answers that may be given. With none, a stone is due.


def turn(ply: int, answers: Sequence[str]) -> Turn | None:
    """Whose turn it is in Swap2 after `ply` stones and those choices; None once it is over."""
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
    """The colour of the player who opened Swap2, after those choices. It is black until chosen."""
    match tuple(answers):
        case (("black" | "white") as colour, *_):
            return OTHER[colour]
        case (_, ("black" | "white") as colour, *_):
            return colour
    return "black"


def answered_by(ply: int, answers: tuple[str, ...]) -> tuple[str, ...]:
    """The choices among `answers` that had been made by the time `ply` stones were on the board."""
    return answers[: (ply >= FIRST_STONES) + (ply >= ALL_STONES)]


def stones_before_last(answers: Sequence[str]) -> int:
    """How many stones were on the board when the last of Swap2's choices so far was made."""
    return (0, FIRST_STONES, ALL_STONES)[min(len(answers), 2)]
