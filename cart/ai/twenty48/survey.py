"""A whole game of 2048, board by board: how it kept its corner, and how long each harm lasted."""

from collections.abc import Callable
from itertools import combinations

from cart.ai.advice import Work
from cart.ai.habits import Habit
from cart.ai.twenty48.habits import (
    BURIED,
    CHAIN,
    CORNER,
    CORNER_RANK,
    CROWDING,
    FORCED,
    HOME_ROW,
    ROW_RANK,
)
from cart.ai.twenty48.swipe import (
    Swipe,
    corners_held,
    home_row,
    neighbours,
    slid,
    walled_in,
    weight,
)
from cart.rules import Twenty48
from cart.rules.game import DIRECTIONS
from cart.rules.timeline import Timeline

MOST_MOVES = 25_000  # A survey covers at most this many moves, at the end of the game.
BOARDS_A_STEP = 8
SELDOM = 0.5  # A player who has a corner for a smaller share of the game must learn that first.
LOOSE = 0.12  # A home row that has a gap for a larger share of its time has not been learned.
FREELY = 0.15  # A direction that has this share of the swipes is used freely.
LAST_SWIPES = 5  # A full board did harm if the game was lost within this many swipes.


class Survey:
    """Every board of one 2048 game, for questions on how the player kept the corner.

    The function `survey` makes one. A board has each cell's tile as a power of two.
    """

    def __init__(self, size: int, moves: list[str]) -> None:
        self.size, self.moves = size, moves
        self.first, self.end = max(len(moves) - MOST_MOVES, 0), len(moves)
        self.boards: dict[int, bytes] = {}  # By ply, from `first` to `end`.
        self.cornered: list[int] = []  # The plies at which a largest tile was in a corner.
        self.gapped: list[int] = []  # The cornered plies at which that tile's edge had a gap.
        self.is_lost = False
        self.has_own_method = False  # Whether it made a very large tile, seldom with a corner.

    @property
    def is_cornerless(self) -> bool:
        """Whether the largest tile was out of the corners for most of the game."""
        return len(self.cornered) < SELDOM * len(self.boards)

    @property
    def swipes_every_way(self) -> bool:
        """Whether the player uses all four ways freely, so that no tile stays by a wall."""
        return min(map(self.moves.count, DIRECTIONS)) >= FREELY * self.end

    @property
    def has_loose_row(self) -> bool:
        """Whether the edge with the largest tiles often had a gap while the corner was held."""
        return len(self.gapped) > LOOSE * len(self.cornered)

    def kept_corner_until(self, ply: int) -> bool:
        """Whether the largest tile was mostly in a corner before `ply`."""
        return sum(each < ply for each in self.cornered) >= SELDOM * (ply - self.first)

    def plies_where(self, is_so: Callable[[int], object]) -> Work[list[int]]:
        """Call `is_so` with each ply of the game, with pauses, and return those that pass."""
        found = []
        for ply in self.boards:
            if is_so(ply):
                found.append(ply)
            if ply % BOARDS_A_STEP == 0:
                yield None
        return found

    # What is true of one board.

    def lacks_corner(self, ply: int) -> bool:
        """Whether the largest tile at `ply` is 16 or more, and is in no corner."""
        ranks = self.boards[ply]
        return max(ranks) >= CORNER_RANK and not corners_held(self.size, ranks)

    def loses_corner(self, ply: int) -> bool:
        """Whether the swipe at `ply` leaves the largest tile with no corner, when it had one."""
        if self.has_swipe(ply) and self.lacks_corner(ply + 1):
            return bool(corners_held(self.size, self.boards[ply]))
        return False

    def is_forced(self, ply: int) -> bool:
        """Whether the largest tile has a corner at `ply`, and every swipe takes it out."""
        if not self.has_swipe(ply):
            return False
        ranks = self.boards[ply]
        held, top = corners_held(self.size, ranks), max(ranks)
        afters = (slid(self.size, ranks, move) for move in DIRECTIONS)
        kept = (after[cell] >= top for after in afters if after != ranks for cell in held)
        return bool(held) and top >= CORNER_RANK and not any(kept)

    def is_scattered(self, ply: int) -> bool:
        """Whether the three largest tiles at `ply` fail to form one connected group."""
        ranks, around = self.boards[ply], neighbours(self.size)
        largest = sorted(ranks)[-3:]
        for cell, rank in enumerate(ranks):
            for one, other in combinations(around[cell], 2) if rank >= largest[0] else ():
                if sorted((rank, ranks[one], ranks[other])) == largest:
                    return False
        return True

    def has_swipe(self, ply: int) -> bool:
        """Whether a swipe was made at `ply`."""
        return ply < self.end and self.moves[ply] in DIRECTIONS

    # Which swipes did harm, and for how long.

    def corner_losses(self, most: int) -> Work[set[int]]:
        """The plies of the last `most` swipes that lost the corner, or forced its loss."""
        found = set()
        for ply in (yield from self.plies_where(self.loses_corner))[-most:]:
            blamed = ply - self.is_forced(ply)
            if blamed >= self.first and self.has_swipe(blamed):
                found.add(blamed)
            yield None
        return found

    def harm_lasts(self, habit: Habit, ply: int, played: Swipe, most: int) -> Work[int]:
        """For how many swipes, up to `most`, the harm of `habit` lasted after `played` at `ply`.

        Harm counts as `most` if it ended the game, or is still there in a game that goes on.
        """
        size, boards, row = self.size, self.boards, played.home_row
        if habit is CORNER:
            return (yield from self._run_length(ply + 1, self.lacks_corner, most))
        if habit is FORCED and self.is_forced(ply + 1):
            return (yield from self._run_length(ply + 2, self.lacks_corner, most))
        if habit is HOME_ROW and played.lifted(ROW_RANK):
            was = weight(played.before, row)
            return (
                yield from self._run_length(ply + 1, lambda p: weight(boards[p], row) < was, most)
            )
        if habit is HOME_ROW:
            gap = yield from self._run_length(
                ply + 1, lambda p: 0 in (boards[p][c] for c in row), most
            )
            if gap and ply + gap < self.end and self.lacks_corner(ply + gap + 1):  # It slid.
                return gap + (
                    yield from self._run_length(ply + gap + 1, self.lacks_corner, most - gap)
                )
            return gap if self.has_loose_row else 0
        if habit is CHAIN and not self.is_scattered(ply):
            return (yield from self._run_length(ply + 1, self.is_scattered, most))
        if habit is BURIED:
            return (
                yield from self._run_length(ply + 1, lambda p: walled_in(size, boards[p]), most)
            )
        if habit is CROWDING and self.is_lost and self.end - ply <= LAST_SWIPES:
            return most
        return 0

    def _run_length(self, start: int, is_so: Callable[[int], object], most: int) -> Work[int]:
        """For how many plies in a row, from `start`, `is_so` is true, up to `most`.

        A run that reaches the end of an unfinished game counts as `most`.
        """
        for count, ply in enumerate(range(start, min(start + most, self.end + 1))):
            if not is_so(ply):
                return count
            yield None
        return min(most, self.end + 1 - start) if self.is_lost else most


def survey(timeline: Timeline[Twenty48]) -> Work[Survey]:
    """Replay the 2048 game in `timeline`, with pauses, and return its boards as a `Survey`."""
    whole = Survey(size := timeline.at(0).size, timeline.moves)
    game = timeline.at(whole.first)
    great_rank = max(4 * (size - 1), max(game.ranks) + 3)  # 4096 in a whole game at 4x4.
    has_got_far = False
    for ply in range(whole.first, whole.end + 1):
        ranks = whole.boards[ply] = bytes(game.ranks)
        if row := home_row(size, ranks):
            whole.cornered.append(ply)
            if not all(ranks[cell] for cell in row):
                whole.gapped.append(ply)
        if great_rank in ranks and not has_got_far:
            has_got_far, whole.has_own_method = True, whole.is_cornerless
        if ply < whole.end:
            game.push(whole.moves[ply])
        if ply % BOARDS_A_STEP == 0:
            game = game.fork()  # This drops the undo history, to save memory.
            yield None
    whole.is_lost = game.outcome is not None
    return whole
