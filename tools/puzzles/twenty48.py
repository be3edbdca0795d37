"""2048's puzzles: a goal that a few swipes meet whatever appears, where the greediest merge fails.

The miner alters positions from simulated pupils' games until a natural swipe shows a habit, and
then looks for a goal that only another swipe is sure to meet in time.
"""

from collections.abc import Callable, Container, Hashable, Iterator
from functools import cache, partial
from itertools import chain, islice
from random import Random
from typing import Any

from cart.ai.habits import Habit
from cart.ai.twenty48.habits import BURIED, CHAIN, CORNER, CROWDING, FORCED, HABITS, HOME_ROW
from cart.ai.twenty48.swipe import Swipe, corners, corners_held, neighbours, weight
from cart.play.goal import Goal
from cart.rules import Twenty48
from cart.rules.document import Fields
from cart.rules.work import finish
from cart.stages import Stage
from cart.stages.certain import Certain, within
from cart.stages.reading import read_task
from cart.stages.twenty48 import Build, goal
from cart.stages.twenty48_ideas import idea_of
from tools.pupils.twenty48 import Twenty48Pupil
from tools.puzzles import Found, Kind, least_view

RAREST_FIRST = (FORCED, BURIED, CROWDING, CORNER, HOME_ROW, CHAIN)
# In place of a size, a kind has the place of a habit in `HABITS`, so that each habit has its share.
SHARES = {"make": 10, "another": 14, "free": 12}
WANTED = {(kind, place): n for kind, n in SHARES.items() for place in range(len(HABITS))}
WANTED |= {("another", HABITS.index(habit)): 22 for habit in RAREST_FIRST[:3]}
WANTED["home", HABITS.index(CORNER)] = 16
SHORT = len(HABITS)  # The puzzles of two swipes, which weak players need, have their own share.
WANTED |= {("make", SHORT): 6, ("another", SHORT): 16, ("free", SHORT): 14}
MOST_GAMES, TESTED_EVERY = 160, 3
LENGTHS = (range(3, 6), range(2, 3), range(4, 7), range(2, 5))  # In swipes; by the game, in turn.
APART = 30  # Swipes between two puzzles from one game.
SWAPS, SEEDS_TRIED, DEALS, PAUSES = 6, 30, 2, 10
LEAST_RANK, MOST_RANK, LEAST_MADE_RANK = 6, 10, 4
LAYOUT_TILES, LARGE_RANKS = 4, 4  # So many sizes, from the largest down, count as large.
SPARE_SWIPES = (0, 1, 3)
CROWDED = 5  # Room is asked for only on a board with so few free cells.


# Thoughtless play.


def _points(swipe: Swipe) -> int:
    return weight(swipe.after, swipe.merged)


def _pairs(swipe: Swipe) -> int:
    return len(swipe.merged)


def _nearness(swipe: Swipe) -> tuple[int, int]:
    """How near a corner it leaves the largest tile, and then its points."""
    largest = [cell for cell, rank in enumerate(swipe.after) if rank == max(swipe.after)]
    steps = min(swipe.steps(cell, corner) for cell in largest for corner in corners(swipe.size))
    return -steps, _points(swipe)


Liking = Callable[[Swipe], Any]


def _likings(aim: Build) -> tuple[Liking, ...]:
    return (_points, _pairs) if aim.corner is not None else (_points, _pairs, _nearness)


def _swipes(game: Twenty48, aim: Build) -> dict[str, Swipe]:
    """Those that do not fail at once."""
    swipes = {move: Swipe(game, move) for move in game.legal_moves()}
    return {move: swipe for move, swipe in swipes.items() if not aim.is_spoilt_by(swipe.after)}


def _favourites(swipes: dict[str, Swipe], liking: Liking) -> list[str]:
    most = max(map(liking, swipes.values()), default=0)
    return [move for move, swipe in swipes.items() if liking(swipe) == most]


def _can_win(game: Twenty48, aim: Build, left: int, liking: Liking = lambda _: 0) -> bool:
    """Whether `left` swipes that `liking` puts first meet the goal, with the tiles that come."""
    if aim.is_met(game) or not left:
        return aim.is_met(game)
    moves = _favourites(_swipes(game, aim), liking)
    return any(_can_win(_after(game, move), aim, left - 1, liking) for move in moves)


def _after(game: Twenty48, move: str) -> Twenty48:
    (twin := game.fork()).push(move)
    return twin


def _build(aim: Goal[Any]) -> Build:
    assert isinstance(aim, Build)
    return aim


def is_obvious(puzzle: Stage) -> bool:
    """The player keeps the corner, and takes the most points, or else always the most pairs. If
    the corner is lost, it may instead head for the nearest. Every tie is broken in its favour.
    """
    game, aim = puzzle.deal(), _build(puzzle.goal)
    return any(_can_win(game, aim, aim.limits[0], liking) for liking in _likings(aim))


def temptations(puzzle: Stage) -> int:
    """A swipe looks natural if it keeps the corner, and merges something or is a favourite."""
    game, aim, total = puzzle.deal(), _build(puzzle.goal), 0
    for done, right in enumerate(puzzle.solution, 1):
        swipes = _swipes(game, aim)
        natural = {move for liking in _likings(aim) for move in _favourites(swipes, liking)}
        natural |= {move for move, swipe in swipes.items() if swipe.merged}
        left = aim.limits[0] - done
        total += sum(not _can_win(_after(game, move), aim, left) for move in natural - {right})
        game.push(right)
    return total


# What the pool must be free of.


def layout(game: Twenty48) -> Hashable:
    """The four largest tiles and their equals, less any below an eighth of the largest."""
    top, size = max(game.ranks), game.size
    least = max(sorted(game.ranks)[-LAYOUT_TILES], top - LARGE_RANKS + 1)
    large = ((cell, rank) for cell, rank in enumerate(game.ranks) if rank >= least)
    return least_view((cell % size, cell // size, top - rank) for cell, rank in large)


def shows_habit(puzzle: Stage, habit: str) -> bool:
    """Whether the review's test finds it in any swipe of the solution, beside any other swipe."""
    game, (test,) = puzzle.deal(), (each.test for each in HABITS if each.key == habit)
    for move in puzzle.solution:
        if any(
            test(Swipe(game, move), other) for other in _swipes(game, _build(puzzle.goal)).values()
        ):
            return True
        game.push(move)
    return False


# The search.


def mine(seed: int, wanted: Container[Kind]) -> Iterator[Found]:
    """From one pupil's game. The seed sets how long its puzzles may be."""
    game, pupil, chance = Twenty48(seed=seed), Twenty48Pupil(seed % 4, seed), Random(seed)
    lengths, next_ply = LENGTHS[seed % len(LENGTHS)], 0
    while not game.outcome and max(game.ranks) <= MOST_RANK:
        if max(game.ranks) >= LEAST_RANK and len(game.moves) >= next_ply:
            tries = (_puzzles(each, wanted, lengths) for each in _variants(game, chance))
            if found := next(chain.from_iterable(tries), None):
                next_ply = len(game.moves) + APART
                yield found
        game.push(pupil.move(game))


def _variants(game: Twenty48, chance: Random) -> Iterator[Twenty48]:
    """The position with no size of tile missing, and then with two cells swapped, a few times.

    The last swap takes the largest tile one step from its place.
    """
    sizes, cells = sorted({0, 1, 2, *game.ranks}), range(len(game.ranks))
    top = game.ranks.index(sizes[-1])
    swaps = [chance.sample([cell for cell in cells if cell != top], 2) for _ in range(SWAPS)]
    boards = [bytearray(map(sizes.index, game.ranks))]
    for one, other in [*swaps, [top, chance.choice(neighbours(game.size)[top])]]:
        boards.append(board := game.ranks[:])
        board[one], board[other] = board[other], board[one]
    for board in boards:
        (twin := game.fork()).ranks = board
        if max(board) >= LEAST_RANK:
            yield Twenty48(start=twin.rows)


def _goals(game: Twenty48) -> Iterator[tuple[str, dict[str, Any]]]:
    """Those that might be asked here, each with its kind."""
    top, free = max(game.ranks), game.ranks.count(0)
    if not corners_held(game.size, bytes(game.ranks)):
        yield "home", {"home": True}
        return
    yield "make", {"make": 2 << top, "corner": True}
    for count in range(free + 2, free + 6) if free <= CROWDED else ():
        yield "free", {"free": count, "corner": True}
    for rank in range(top, max(top - LARGE_RANKS, LEAST_MADE_RANK - 1), -1):
        yield "another", {"another": 1 << rank, "corner": True}


def _lures(swipes: dict[str, Swipe], habit: Habit) -> dict[str, str]:
    """By swipe: a natural swipe that shows the habit, where that one does not.

    Once the corner is lost, every swipe that does not regain it in time shows that habit.
    """
    return {
        right: wrong
        for wrong, bad in swipes.items()
        if bad.keeps_corner or habit is CORNER
        if habit is not FORCED or not _has_pair(bad)  # That is only to save time.
        for right, good in swipes.items()
        if wrong != right and (bad.merged or not good.merged)
        if bad.keeps_corner or good.corner is None or _points(bad) > _points(good)
        if good.corner is None or (good.keeps_corner and habit.test(bad, good))
    }


def _has_pair(swipe: Swipe) -> bool:
    after, around = swipe.after, neighbours(swipe.size)
    return any(rank == after[n] for cell, rank in enumerate(after) if rank for n in around[cell])


def _puzzles(position: Twenty48, wanted: Container[Kind], lengths: range) -> Iterator[Found]:
    """Each has one sure first swipe, and one of `lengths`."""
    swipes = {move: Swipe(position, move) for move in position.legal_moves()}
    lures = cache(partial(_lures, swipes))
    places = {habit: SHORT if lengths[-1] == 2 else place for place, habit in enumerate(HABITS)}
    for kind, asked in _goals(position):
        habits = [h for h in RAREST_FIRST if (kind, places[h]) in wanted and lures(h)]
        if not habits:
            continue
        aim = _build(goal(Fields(asked), (0, 0, 0), position))
        search = Certain(position, aim)
        found = finish(within(PAUSES, search.shortest(lengths[-1])))
        if not found or found[1] not in lengths:
            continue
        right, length = found
        habits = [habit for habit in habits if right in lures(habit)]
        others = (search.is_certain(move, length) for move in swipes if move != right)
        for habit in habits if habits and not any(map(finish, others)) else ():
            for game in islice(_deals(position, aim, length, habit, lures(habit)[right]), DEALS):
                fields = {"options": {"start": position.rows}, "seed": game.seed, "goal": asked}
                fields["stars"] = [length + spare for spare in SPARE_SWIPES]
                fields["solution"] = " ".join(game.moves)
                puzzle = read_task("2048", "mined", Fields(fields))
                if not (shows_habit(puzzle, habit.key) or is_obvious(puzzle)):
                    yield Found((kind, places[habit]), [habit.key], fields, idea_of(game))


def _deals(
    position: Twenty48, aim: Build, length: int, habit: Habit, lure: str
) -> Iterator[Twenty48]:
    """Solved games, with dice that do not let the swipe `lure` get away."""
    for seed in range(SEEDS_TRIED):
        game = Twenty48(seed=seed, start=position.rows)
        lured = _after(game, lure)
        if habit is FORCED and _swipes(lured, aim):
            continue
        if aim.is_spoilt(lured) or not _can_win(lured, aim, length - 1):
            while not aim.is_met(game) and (way := finish(Certain(game, aim).shortest(length))):
                game.push(way[0])
            if len(game.moves) == length:
                yield game
