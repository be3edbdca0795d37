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
    """In one position. For a game that is played alone, all but `variant` is at its default."""

    variant: Variant  # With the player's side as it is just now.
    sides: tuple[str, ...] = ()  # Those that people play. The first player's comes first.
    opponent: str | None = None  # The level that must move, or `BY_LINK`, if it is their turn.
    undo_length: int = 0  # How many moves one press covers, if the seats decide that.
    is_opening: bool = False  # Whether moves are being made before anyone has a side.
    choices: Mapping[str, Phrase] = {}  # If a question is due: each answer, with its label.
    words: Phrase = NOTHING  # For the player, while the opening lasts and just after.
    coach_waits: bool = False  # A friend by link cannot see help being taken, so there is none.


class Seats(Protocol):
    """`answers` are those that have been given to the questions of an opening."""

    opponents: Option
    side: Option

    def seating(self, variant: Variant, answers: tuple[str, ...], game: Any) -> Seating: ...

    def answers_before(self, ply: int, answers: tuple[str, ...]) -> tuple[str, ...]:
        """Those that still hold if the game is cut after `ply` moves."""

    def fixed_plies(self, variant: Variant, answers: tuple[str, ...], game: Any) -> int:
        """How many of the first moves of `game` cannot be undone."""

    def after_resignation(self, game: Any, variant: Variant, side: str) -> Result:
        """The player's result if `side` resigns in that position."""

    def is_clearly_lost(self, game: Any, side: str) -> bool:
        """Whether anyone could see that `side` cannot stop the other's win."""

    def values_at(self, variant: Variant, game: Any) -> dict[str, Any]:
        """What Options shows for a position that is to be played on from."""

    def across(self, variant: Variant) -> Variant:
        """The same game from the other seat."""

    def think_opening(self, game: Any, choices: Mapping[str, Phrase]) -> Thinker: ...

    def explain_opening(self, game: Any, advice: Advice) -> Reason: ...
