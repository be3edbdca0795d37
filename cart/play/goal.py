"""What ends a stage, and how many stars that earns."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, NamedTuple

from cart.ai.advice import Work
from cart.rules.game import G
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell

MOST_STARS = 3
HELPED_STARS, SHOWN_STARS = 2, 1  # The most after a hint or an undo, and after the solution.
GO_BACK = Phrase("Undo, or Restart.")  # It ends a remark once the goal is out of reach.


class Delivery(NamedTuple):
    """A numbered piece that a goal wants on a certain cell."""

    number: int
    cell: Cell  # Where it is now.
    home: Cell


class Refutation(NamedTuple):
    """What is wrong with a failed try, as moves to watch."""

    ply: int  # How many of the try's moves stand. The showing begins after those.
    moves: tuple[str, ...]  # The try's own from there, or others, or both.
    words: Phrase  # One line, which names the move or the cause. It gives no solution away.
    cells: tuple[Cell, ...] = ()  # Those that the words speak of, to mark after the last move.


class Goal(ABC, Generic[G]):
    """What a stage or a puzzle asks for, and how a try at it is judged.

    `words` state it to the player. `limits` are the most moves that may be spent for three stars,
    for two and for one. A goal with no limits is to survive for `lasting` moves, which earns all
    three.
    """

    # What the player is told when a try passes the last limit.
    used_up: ClassVar[Phrase] = Phrase("No moves left")
    spoilt_words = NOTHING  # What has happened, if `is_spoilt`.
    ideas: ClassVar[Mapping[str, Phrase]] = {}  # Its puzzles' ideas, by key, in players' words.

    def __init__(self, words: Phrase, limits: tuple[int, ...], lasting: int = 0) -> None:
        self.words, self.limits, self.lasting = words, limits, lasting

    @abstractmethod
    def is_met(self, game: G) -> bool:
        """Whether `game` has reached the goal, however many moves that took."""

    def is_spoilt(self, game: G) -> bool:
        """Whether the player has done something that the goal forbids."""
        return False

    def spent(self, game: G) -> int:
        """How many moves `game` has used, counted as the goal's limits count them."""
        return len(game.moves)

    def count(self, spent: int, limit: int) -> Phrase:
        """The counter to show during a try, such as "Moves 3 of 8"."""
        return Phrase("Moves {spent} of {limit}", spent=spent, limit=limit)

    def progress(self, game: G) -> Phrase:
        """The goal in words, with how far the player has come if the board does not show it."""
        return self.words

    def deliveries(self, game: G) -> tuple[Delivery, ...]:
        """The pieces that the player must bring somewhere, to be marked on the board."""
        return ()

    def shortfall(self, game: G) -> Phrase:
        """Words on what the next star would take, for a try with a star that missed the goal."""
        return NOTHING

    def prepare(self, game: G) -> Work[None]:
        """Do beforehand any long work that `stars` may need after the next move."""
        yield from ()

    def remark(self, game: G) -> Work[tuple[Phrase, ...]]:
        """Lines to show in place of the stage's text, once the player's moves have outdated it.

        It pauses as it works them out. Most goals have none.
        """
        yield None
        return ()

    def idea_shown(self, game: G) -> str:
        """The key in `ideas` of the way in which `game` met the goal, for the ending to name.

        It is "" if the puzzle's own idea should be named.
        """
        return ""

    def refute(self, game: G) -> Work[Refutation | None]:
        """Find moves that show why the try `game` failed; None if nothing shows it.

        It may change `game`, so pass a copy.
        """
        yield None
        return None

    def stars_so_far(self, game: G) -> int:
        """The stars that a try has already earned although it goes on. Most goals give none."""
        return 0

    def stars(self, game: G) -> int | None:
        """Judge a try after a move: None if it goes on, 0 if it has failed, or else 1 to 3 stars.

        The try must have been undecided before that move.
        """
        spent = self.spent(game)
        if self.is_spoilt(game):
            return 0
        if self.is_met(game):
            return sum(spent <= limit for limit in self.limits) if self.limits else MOST_STARS
        return 0 if game.outcome or (self.limits and spent >= self.limits[-1]) else None
