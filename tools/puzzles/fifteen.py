"""The 15-puzzle's puzzles: the method's next tiles, to bring home by a shortest way."""

from collections.abc import Collection, Container, Iterator

from cart.ai.fifteen.grid import neighbours
from cart.ai.fifteen.habits import FINISHED_ROW, LONG_WAY, ONE_AT_A_TIME, finished_rows, last_two
from cart.ai.fifteen.method import goals, progress
from cart.rules import Fifteen
from tools.pupils.fifteen import FifteenPupil
from tools.pupils.puzzles import decisions
from tools.puzzles import Found, Kind

WANTED = {("home", n): count for n, count in enumerate((10, 35, 50, 55, 60, 60, 50), 1)}
MOST_GAMES = 500
SPARE_MOVES, LEAST_MOVES = (0, 4, 14), 3
EVERY_MOVES = 7


def mine(seed: int, wanted: Container[Kind]) -> Iterator[Found]:
    """One at most for each of the method's goals."""
    game, pupil, taken = Fifteen(seed=seed), FifteenPupil(1, seed), {len(goals(4)) - 1}
    while not game.outcome:
        if (met := progress(game.tiles)) not in taken and len(game.moves) % EVERY_MOVES == 0:
            found = _puzzle(game, met)
            if found and found.kind in wanted:
                taken.add(met)
                yield found
        game.push(pupil.move(game))


def _puzzle(game: Fifteen, met: int) -> Found | None:
    tiles, size, goal = game.tiles, game.size, goals(game.size)[met]
    done = [tile for each in goals(size)[:met] for tile in each]
    path, played = shortest_path(game, goal, {tile - 1 for tile in done}), game.fork()
    for cell in path:
        played.push(str(played.tiles[cell]))
    habits = [ONE_AT_A_TIME.key if last_two(tiles, size) else LONG_WAY.key]
    if (rows := finished_rows(tiles, size)) and any(cell // size == rows for cell in path):
        habits.append(FINISHED_ROW.key)
    fields = {
        "options": {"start": tiles},
        "goal": {"home": sorted(done + goal)},
        "stars": [len(path) + spare for spare in SPARE_MOVES],
        "solution": " ".join(played.moves),
    }
    kind = "home", decisions(game.name, played.moves)
    return Found(kind, habits, fields) if len(path) >= LEAST_MOVES else None


def shortest_path(game: Fifteen, goal: list[int], closed: Collection[int]) -> list[int]:
    """The gap's, by which the tiles of `goal` come home. It keeps off the `closed` cells."""
    start = tuple(map(game.tiles.index, (0, *goal)))
    paths: dict[tuple[int, ...], list[int]] = {start: []}
    for gap, *places in (edge := [start]):
        if places == [tile - 1 for tile in goal]:
            return paths[gap, *places]
        for cell in neighbours(game.size)[gap]:
            state = (cell, *(gap if place == cell else place for place in places))
            if cell not in closed and state not in paths:
                paths[state] = [*paths[gap, *places], cell]
                edge.append(state)
    raise ValueError("those tiles cannot come home")
