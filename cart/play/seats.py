"""Who sits at a game for two, and whose turn it is."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from cart.ai.advice import Advice, Thinker
from cart.ai.findings import Reason
from cart.play.options import Option, Variant
from cart.play.result import Result
from cart.rules.phrase import NOTHING, Phrase

AT_ONE_BOARD, BY_LINK = "friend", "link"  # The opponents who are people.


class By(Enum):
    """Who makes a move."""

    PLAYER = auto()
    COACH = auto()  # In the player's place.
    OPPONENT = auto()


class Seating(NamedTuple):
    """Who plays which side in one position, and who must act next.

    For a game that is played alone, all but `variant` is at its default.
    """

    variant: Variant  # With the player's side as it is just now.
    sides: tuple[str, ...] = ()  # Those that people play. The first player's comes first.
    opponent: str | None = None  # The level that must move, or `BY_LINK`, if it is their turn.
    undo_length: int = 0  # How many moves one press covers, if the seats decide that.
    is_opening: bool = False  # Whether moves are being made before anyone has a side.
    # If a choice is due in the opening: each answer that may be given, with its label.
    choices: Mapping[str, Phrase] = {}
    words: Phrase = NOTHING  # For the player, while the opening lasts and just after.
    # Whether help is withheld, since a friend by link could not see it taken.
    coach_waits: bool = False


class Seats(Protocol):
    """What a game for two must tell its `Match` about sides, turns and its opening.

    `answers` are the choices that have been made in an opening, such as a colour in Swap2.
    """

    opponents: Option  # The option that chooses the opponent.
    side: Option  # The option that chooses the player's side.

    def seating(self, variant: Variant, answers: tuple[str, ...], game: Any) -> Seating:
        """Who plays which side in `game`, and who must act, after the opening's `answers`."""

    def answers_before(self, ply: int, answers: tuple[str, ...]) -> tuple[str, ...]:
        """The opening's choices that still hold if the game is cut after `ply` moves."""

    def fixed_plies(self, variant: Variant, answers: tuple[str, ...], game: Any) -> int:
        """How many of the first moves of `game` cannot be undone."""

    def after_resignation(self, game: Any, variant: Variant, side: str) -> Result:
        """The player's result if `side` resigns in that position."""

    def is_clearly_lost(self, game: Any, side: str) -> bool:
        """Whether anyone could see that `side` cannot stop the other's win."""

    def values_at(self, variant: Variant, game: Any) -> dict[str, Any]:
        """The options, by key, to start from when the player chooses how to play on from `game`.

        The Options screen shows them for a position that was opened or set up.
        """

    def across(self, variant: Variant) -> Variant:
        """`variant` as the other player has it, with the sides swapped."""

    def think_opening(self, game: Any, choices: Mapping[str, Phrase]) -> Thinker:
        """Start the coach on a turn of the opening: picking one of `choices`, or else a move."""

    def explain_opening(self, game: Any, advice: Advice) -> Reason:
        """The reason to give the player for `advice` that came from `think_opening`."""
