"""A player's puzzle rating, and the choice of their next puzzle."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from cart.library.library import Library
from cart.library.rank import Rank, rank
from cart.play.goal import MOST_STARS
from cart.play.origin import rating_in
from cart.play.rating import Bout, running
from cart.rules.dice import Dice

# How far under the player's rating a puzzle is chosen, which they then solve seven times in ten.
EASIER_BY = 150
# How many rating points farther from that aim a puzzle may be: by chance, if it is on the
# player's habit, and if it is on a habit that they have asked for.
CHANCE, LEANING, INSISTING = 60, 100, 500
SAME_IDEA = 80  # How many points nearer it must be if it has the last puzzle's idea.


class PuzzleRecord(NamedTuple):
    """The puzzles that the player has tried in one game, and their rating along the way."""

    tried: list[str]  # The ids of the puzzles whose first try has counted, in order.
    ratings: list[int]  # The player's rating before the first of them, and after each.
    unfinished: str  # The id of a first try that goes on, if one does.
    last: str = ""  # The id of the puzzle that was tried last, for the first time or again.


def puzzle_record(library: Library, name: str) -> PuzzleRecord:
    """Work out the player's puzzle rating in the game `name` from their tries.

    Three stars at the first try is a success. A first try that is begun again has failed.
    """
    tries = [game for game in library.past.attempts(name) if rating_in(game.notes.stage)]
    tries.sort(key=lambda game: (game.notes.begun, game.id_prefix))
    solved: dict[str, bool] = {}
    for game in tries:
        if game.result.is_final or game.notes.repeat:
            is_success = game.notes.stars == MOST_STARS and rank(game.notes) is Rank.FAIR
            solved[game.notes.stage] = solved.get(game.notes.stage, False) or is_success
    unfinished = next((g.notes.stage for g in reversed(tries) if g.notes.stage not in solved), "")
    last = tries[-1].notes.stage if tries else ""
    bouts = (Bout(rating_in(stage) or 0, is_solved) for stage, is_solved in solved.items())
    return PuzzleRecord(list(solved), running(bouts), unfinished, last)


class Rated(Protocol):
    """What `next_puzzle` needs to know of a puzzle."""

    @property
    def id(self) -> str:
        """The puzzle's id, as tries at it note it."""

    @property
    def rating(self) -> int:
        """How hard the puzzle is, on the scale of the player's rating."""

    @property
    def habit(self) -> str:
        """The key of the bad habit that the puzzle works on."""

    @property
    def kind(self) -> str:
        """What sort of goal the puzzle sets. Two of one sort do not come in a row."""

    @property
    def idea(self) -> str:
        """The key of the idea that solves the puzzle."""


R = TypeVar("R", bound=Rated)


def next_puzzle(
    pool: Sequence[R], record: PuzzleRecord, habit: str, is_asked_for: bool, seed: int
) -> R:
    """Choose from `pool` a puzzle near the player's rating, and not of the last one's kind.

    It leans to puzzles on `habit`, strongly if that `is_asked_for`. One that is half done comes
    first. Otherwise none comes twice while another kind has a new one.
    """
    tried, dice = set(record.tried), Dice(seed)
    wanted, leaning = record.ratings[-1] - EASIER_BY, INSISTING if is_asked_for else LEANING
    kind, idea = next(((p.kind, p.idea) for p in pool if p.id == record.last), ("", ""))

    def unfitness(puzzle: R) -> tuple[bool, bool, bool, int]:
        """A sort key by which the most suitable puzzle is the least."""
        distance = abs(puzzle.rating - wanted) - leaning * (puzzle.habit == habit)
        distance += SAME_IDEA * (puzzle.idea == idea) + dice.below(CHANCE)
        return puzzle.id != record.unfinished, puzzle.kind == kind, puzzle.id in tried, distance

    return min(pool, key=unfitness)
