"""Snake's puzzles: catch some mice, reach the tail, stay alive or fill the field, step by step.

Nothing comes by chance during a solution, and no way is shorter than it.
"""

import json
from collections.abc import Container, Hashable, Iterator
from functools import partial
from itertools import groupby, pairwise
from random import Random
from typing import Any

from cart.ai.snake.habits import POCKET, WARNING, TriedStep
from cart.ai.snake.room import Room, cells_in
from cart.ai.snake.way_out import WayOutSearch
from cart.rules import Snake
from cart.rules.document import Fields
from cart.rules.game import DIRECTIONS
from cart.rules.snake import SET_UP_WARNING_TICKS
from cart.rules.work import finish
from cart.stages import Stage
from cart.stages.reading import read_task
from cart.stages.snake_goals import InSteps
from cart.stages.snake_search import Route
from tools.pupils.snake_thoughtless import THOUGHTLESS, lures
from tools.puzzles import Found, Kind, earns_three_stars, least_view
from tools.puzzles.snake_fields import Options, coil, last_cells, signposted, tangle

# A size counts the steps at which a natural move loses: 1, 2 or 3, and 4 or more. 0 has a sign.
SIGNED, SIZES = 0, (1, 1, 2, 2, 3)
WANTED = {
    **{("catch", size): count for size, count in enumerate((12, 10, 20, 16))},
    **{("pick", size): count for size, count in enumerate((16, 6, 10, 10))},
    **{("tail", size): count for size, count in enumerate((4, 14, 12), 1)},
    **{("alive", size): count for size, count in enumerate((10, 16, 16), 1)},
    **{("fill", size): count for size, count in enumerate((4, 10, 10), 1)},
}
MICE = {"catch": (1, 2, 2, 3, 3), "pick": (4, 5)}  # On the field.
MOST_GAMES, TESTED_EVERY, FIELDS_A_GAME = 4000, 5, 25
SPARE_STEPS, FEWEST_STEPS, MOST_STEPS, STEPS_ONCE_OUT = (0, 4, 12), 7, 22, 3
SEARCH_STEPS, MOST_WAYS = 5000, 120
COILS = 0.2  # The share of other tries that begin shut in.


def mine(seed: int, wanted: Container[Kind]) -> Iterator[Found]:
    chance = Random(seed)
    for _ in range(FIELDS_A_GAME):
        kinds = [kind for kind in WANTED if kind in wanted]
        if not kinds:
            return
        kind, size = chance.choice(kinds)
        mice = chance.choice(MICE.get(kind, (2,)))
        if kind == "fill":
            options: Options | None = last_cells(chance)
        elif size == SIGNED:
            options = signposted(chance, max(mice, 3), _to_catch(kind, max(mice, 3)))
        else:
            options = (coil if kind == "alive" or chance.random() < COILS else tangle)(chance, mice)
        if options and (found := (_signed if size == SIGNED else _pocketed)(kind, options)):
            yield found


def _to_catch(kind: str, mice: int) -> int:
    return mice - 2 if kind == "pick" else mice


def _fields(kind: str, options: Options, steps: int, solution: Route = ()) -> dict[str, Any]:
    catch = {"catch": _to_catch(kind, len(options["start"]["mice"]))}
    goals = {"catch": catch, "pick": catch, "alive": {"survive": steps}}
    stars = {} if kind == "alive" else {"stars": [steps + spare for spare in SPARE_STEPS]}
    task = {"options": options, "play": {"speed": "steps"}, "goal": goals.get(kind, {kind: True})}
    return task | stars | {"solution": " ".join(solution)}


def _read(fields: dict[str, Any]) -> Stage:
    return read_task("snake", "mined", Fields(_as_json(fields)))


def _as_json(value: Any) -> Any:
    return json.loads(json.dumps(value))


def _goal(puzzle: Stage) -> InSteps:
    assert isinstance(puzzle.goal, InSteps)
    return puzzle.goal


def _ways(kind: str, options: Options) -> list[Route]:
    """Some of the shortest ways; or, to stay alive, of those that last until the snake is out."""
    game, steps = Snake(**options), MOST_STEPS
    if kind == "alive":
        if Room(game).has_way_to_tail:
            return []
        fates = [finish(WayOutSearch().fate(game, move)) for move in game.safe_moves()]
        steps = max((len(fate.way_out or ()) for fate in fates), default=0) + STEPS_ONCE_OUT
    elif kind == "fill":
        steps = len(game.mice)
    goal = _goal(_read(_fields(kind, options, steps)))
    search = goal.search(SEARCH_STEPS)
    ask = search.ways if kind in ("alive", "fill") else search.shortest
    ways = [] if goal.is_met(game) else finish(ask(game, steps, MOST_WAYS))
    is_sound = ways and not search.has_given_up and FEWEST_STEPS <= len(ways[0]) <= MOST_STEPS + 2
    return ways if is_sound else []


def _positions(game: Snake, moves: Route | list[str]) -> list[Snake]:
    """Before each of `moves`, and after the last. It stops at a crash."""
    games = [game]
    for move in moves:
        if not games[-1].outcome:
            games.append(TriedStep(games[-1], move).after)
    return games


def _enters_pocket(games: list[Snake]) -> bool:
    """Whether a step leads into a pocket, or the last leaves the snake with no way to its tail."""
    rooms = [Room(game) for game in games if not game.outcome]
    is_out = games[-1].outcome == "won" or (not games[-1].outcome and rooms[-1].has_way_to_tail)
    return not is_out or any(b.is_pocket and not a.is_pocket for a, b in pairwise(rooms))


def _nears_sign(games: list[Snake]) -> bool:
    return any(game.crash or game.segments[0] in games[0].warnings for game in games)


def _best(game: Snake, ways: list[Route]) -> Route:
    """The way with fewest turns that shows no habit and leaves nothing to chance, if any."""
    for way in sorted(ways, key=lambda way: len(list(groupby([game.heading, *way]))))[:12]:
        games = _positions(game, way)
        is_sure = {*games[-2].mice} <= {*game.mice} and games[-2].rocks == game.rocks
        if is_sure and not _enters_pocket(games) and not _nears_sign(games):
            return way
    return ()


def _pocketed(kind: str, options: Options) -> Found | None:
    """A puzzle in which one of the natural moves shuts the snake in."""
    game = Snake(**options)
    if len(game.safe_moves()) < 2 or not (solution := _best(game, _ways(kind, options))):
        return None
    puzzle = _read(fields := _fields(kind, options, len(solution), solution))
    if is_obvious(puzzle):
        return None
    losing = lures(puzzle)
    if not any(_is_trap(step, solution[step.game.tick]) for step in losing):
        return None
    size = SIZES[min(len({step.game.tick for step in losing}), len(SIZES) - 1)]
    return Found((kind, size), [POCKET.key], _as_json(fields), _idea(kind, puzzle))


def _is_trap(step: TriedStep, right: str) -> bool:
    is_named = POCKET.test(step, TriedStep(step.game, right))
    return bool(is_named) and finish(WayOutSearch().fate(step.game, step.move)).is_trapped


def _signed(kind: str, options: Options) -> Found | None:
    """A puzzle in which most of the shortest ways, were there no sign, run into its hedgehog.

    By the time that the hedgehog shows, it is too late for those to go round it.
    """
    game, due = Snake(**options), SET_UP_WARNING_TICKS
    blind = _ways(kind, options | {"start": options["start"] | {"warnings": []}})
    hit = [way[:due] for way in blind if _positions(game, way)[-1].crash]
    if not hit or len(blind) == MOST_WAYS or 2 * len(hit) < len(blind):
        return None
    ways = _ways(kind, options)
    if not {*hit}.isdisjoint(way[:due] for way in ways) or not (solution := _best(game, ways)):
        return None
    fields = _as_json(_fields(kind, options, len(solution), solution))
    return (
        None if is_obvious(_read(fields)) else Found((kind, SIGNED), [WARNING.key], fields, "sign")
    )


def _idea(kind: str, puzzle: Stage) -> str:
    """What the solution does that a thoughtless player does not."""
    game, goal = puzzle.deal(), _goal(puzzle)
    trail = [each.segments[0] for each in _positions(game, puzzle.solution)]
    meals = [cell for cell in trail if cell in game.mice]
    if kind == "fill":
        beside = [game.ahead(trail[-1], move) for move in DIRECTIONS]
        return "dead-end" if len({*beside} & {*game.mice}) == 1 else "edge"
    if any(abs(a - c) + abs(b - d) > 1 for (a, b), (c, d) in pairwise(trail)):
        return "burrow"
    if kind == "tail":
        return "meal" if meals else "head-off"
    if kind == "alive":
        has_bait = not {*game.mice}.isdisjoint(cells_in(Room(game).cells, game.size))
        return "bait" if has_bait and not meals else "long"
    nearest = min(goal.steps_between(trail[0], mouse) for mouse in game.mice)
    if goal.steps_between(trail[0], meals[0]) > nearest:
        return "far"
    if {*trail[1:]} & {*game.body}:
        return "wait"
    return "lane"


def is_obvious(puzzle: Stage) -> bool:
    return any(earns_three_stars(puzzle, partial(choose, puzzle.goal)) for choose in THOUGHTLESS)


def layout(game: Snake) -> Hashable:
    """The shape of the snake, whatever lies round it."""
    return least_view((x, y, place) for place, (x, y) in enumerate(game.segments))


def temptations(puzzle: Stage) -> int:
    return len(lures(puzzle))


def shows_habit(puzzle: Stage, habit: str) -> bool:
    games = _positions(puzzle.deal(), puzzle.solution)
    return _enters_pocket(games) if habit == POCKET.key else _nears_sign(games)
