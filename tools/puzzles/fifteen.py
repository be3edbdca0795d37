"""The 15-puzzle's puzzles: the method's next tiles, to bring home in the moves that it takes."""

from collections.abc import Container, Hashable, Iterator, Sequence
from random import Random

from cart.ai.fifteen.grid import distance, neighbours
from cart.ai.fifteen.habits import (
    FINISHED_ROW,
    HABITS,
    LONG_WAY,
    ONE_AT_A_TIME,
    Continuation,
    finished_rows,
)
from cart.ai.fifteen.method import Instruction, Solving, goals, progress
from cart.ai.fifteen.ways import ways
from cart.rules import Fifteen
from cart.rules.dice import Dice
from cart.rules.document import Fields
from cart.rules.phrase import NOTHING
from cart.rules.work import finish
from cart.stages import Stage
from cart.stages.reading import read_task
from tools.pupils.fifteen import FifteenPupil
from tools.pupils.puzzles import decisions
from tools.puzzles import Found, Kind, least_view

SIZE = 4
GOALS = goals(SIZE)
# By kind: how many are wanted of each number of decisions, from the number that is given first.
SHARES = {
    "tile": (1, (6, 16, 10)),
    "row": (3, (4, 24, 20, 16, 12, 8)),
    "column": (3, (5, 16, 16, 12, 10, 6)),
    "three": (5, (6, 12, 10, 10, 8, 6)),
}
WANTED = {
    (kind, n): count
    for kind, (least, counts) in SHARES.items()
    for n, count in enumerate(counts, least)
}
MOST_GAMES, TESTED_EVERY = 2000, 3
SPARE_MOVES, LEAST_MOVES = (0, 4, 14), 3
RUNS, MOST_SPREAD = 16, 4  # Of the method, with chance choosing among equal ways; and in moves.
TRIED_SHARE = 0.25  # Of a game's positions.
STUCK_SHARE = 0.35  # Of those in which a pair's first tile is home already, which are common.


def mine(seed: int, wanted: Container[Kind]) -> Iterator[Found]:
    """One at most for each of the method's goals but the last."""
    game, pupil, taken = Fifteen(seed=seed), FifteenPupil(0, seed), {len(GOALS) - 1}
    chance = Random(seed)
    while not game.outcome:
        if (met := progress(game.tiles)) not in taken and chance.random() < TRIED_SHARE:
            first, *others = GOALS[met]
            takes_pair_too = not others and len(GOALS[met + 1]) == 2 and chance.random() < 0.7
            is_tried = game.tiles[first - 1] != first or chance.random() < STUCK_SHARE
            start = Fifteen(seed=seed, start=game.tiles)  # The seed chooses the picture.
            if is_tried and (found := _puzzle(start, met + 1 + takes_pair_too, wanted)):
                taken.add(met)
                yield found
        game.push(pupil.move(game))


def _method(tiles: Sequence[int], until: int, dice: Dice | None = None) -> Solving:
    return finish(Solving(tiles, dice).reach(until))


def _puzzle(game: Fifteen, until: int, wanted: Container[Kind]) -> Found | None:
    """The task is to meet the method's first `until` goals."""
    tiles = [tile for goal in GOALS[progress(game.tiles) : until] for tile in goal]
    name = {1: "tile", 3: "three"}.get(len(tiles)) or ("row" if tiles[0] + 1 in tiles else "column")
    taught = _method(game.tiles, until)
    kind = name, decisions(game.name, list(taught.moves))
    if kind not in wanted or len(taught.moves) < LEAST_MOVES:
        return None
    lengths = [len(_method(game.tiles, until, Dice(run)).moves) for run in range(RUNS)]
    if (limit := max(len(taught.moves), *lengths)) > len(taught.moves) + MOST_SPREAD:
        return None
    fields = {
        "options": {"start": game.tiles},
        "seed": game.seed,
        "goal": {"home": sorted(tile for goal in GOALS[:until] for tile in goal)},
        "stars": [limit + spare for spare in SPARE_MOVES],
        "solution": " ".join(taught.moves),
    }
    puzzle = read_task(game.name, "mined", Fields(fields))
    if name != "tile" and is_obvious(puzzle):
        return None
    if any(puzzle.goal.is_met(each) for each, _ in _turns(puzzle)):
        return None
    habits = [LONG_WAY.key] * (name in ("tile", "three")) + [ONE_AT_A_TIME.key] * (
        name in ("row", "three")
    )
    rows = finished_rows(game.tiles, SIZE)
    if name != "tile" and rows and any(each.gap // SIZE == rows for each, _ in _turns(puzzle)):
        habits.append(FINISHED_ROW.key)
    return Found(kind, habits, fields, _idea(name, taught))


def _idea(kind: str, taught: Solving) -> str:
    """By the instructions that the method has followed."""
    followed = " ".join(why.words.template for _, why in taught.slides)
    if kind == "tile" or "stuck" in followed:
        return "walk" if kind == "tile" else "stuck"
    return "column" if kind == "column" else "park"


def _turns(puzzle: Stage) -> Iterator[tuple[Fifteen, str]]:
    """Each position along the solution, with the solution's move."""
    game = puzzle.deal()
    for move in puzzle.solution:
        yield game.fork(), move
        game.push(move)


def _until(puzzle: Stage) -> int:
    """How many of the method's goals are met at the end of the solution."""
    return sum({*goal} <= {*getattr(puzzle.goal, "tiles", ())} for goal in GOALS)


def is_obvious(puzzle: Stage) -> bool:
    """Whether it pays to bring one tile home at a time, each by a shortest way.

    A tile that is then shut out is got in as cleverly as can be. But if it is shut out from the
    start, that clever way is the very puzzle.
    """
    return any(_one_at_a_time(puzzle, Dice(run)) <= puzzle.goal.limits[0] for run in range(4))


def _one_at_a_time(puzzle: Stage, dice: Dice) -> float:
    """How many moves that takes."""
    solving, until = Solving(puzzle.deal().tiles, dice), _until(puzzle)
    while (met := progress(solving.tiles)) < until:
        locked = [tile - 1 for goal in GOALS[:met] for tile in goal]
        for tile in GOALS[met]:
            if (way := solving.way(tile, [tile - 1], locked)) is None:
                clever = finish(ways(SIZE, met)).length(solving.tiles)
                return len(solving.slides) + clever if solving.slides else float("inf")
            solving.slide(way, Instruction(NOTHING, ()))
            locked.append(tile - 1)
    return len(solving.slides)


def layout(game: Fifteen) -> Hashable:
    """Where the gap and the next goal's tiles stand, beside those tiles' homes."""
    marks = [(game.gap, "gap")]
    for number, tile in enumerate(GOALS[progress(game.tiles)]):
        marks += [(game.tiles.index(tile), f"tile {number}"), (tile - 1, f"home {number}")]
    return least_view((cell % SIZE, cell // SIZE, mark) for cell, mark in marks)


def temptations(puzzle: Stage) -> int:
    """The slides that head for the next tile or its home, after which the method is too slow."""
    count, until = 0, _until(puzzle)
    for ply, (game, right) in enumerate(_turns(puzzle)):
        tile = next(t for t in GOALS[progress(game.tiles)] if game.tiles[t - 1] != t)
        place = game.tiles.index(tile)
        for cell in neighbours(SIZE)[game.gap]:
            if (move := str(game.tiles[cell])) in (right, *puzzle.solution[:ply][-1:]):
                continue
            before, after, aim = (
                (place, game.gap, tile - 1) if cell == place else (game.gap, cell, place)
            )
            if distance(after, aim, SIZE) < distance(before, aim, SIZE):
                (tried := game.fork()).push(move)
                count += (
                    tried.steps + len(_method(tried.tiles, until).moves) > puzzle.goal.limits[0]
                )
    return count


def shows_habit(puzzle: Stage, habit: str) -> bool:
    """Whether the review's test finds it in any slide, beside a shortest way's."""
    test = next(each.test for each in HABITS if each.key == habit)
    for ply, (game, _) in enumerate(_turns(puzzle)):
        shortest = finish(ways(SIZE, progress(game.tiles)))
        played = Continuation.of(game, puzzle.solution[ply:], shortest)
        if test(played, Continuation.of(game, shortest.line(bytes(game.tiles)), shortest)):
            return True
    return False
