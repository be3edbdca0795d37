"""Positions of Snake made up at random, for its miner to search."""

from collections.abc import Iterable
from functools import cache, partial
from itertools import pairwise, permutations
from random import Random
from typing import Any

from cart.ai.snake.laps import circuits
from cart.ai.snake.room import Room, cells_in
from cart.ai.snake.way_out import WayOutSearch
from cart.rules import Snake
from cart.rules.game import DIRECTIONS
from cart.rules.gardens import DRAWINGS
from cart.rules.molehills import around
from cart.rules.snake import BURROWS, MOLEHILLS
from cart.rules.squares import Cell
from cart.rules.work import finish
from cart.stages.snake_search import FAR, distances

Options = dict[str, Any]

CALM = {"hedgehogs": False, "one_mouse": True}
GROUNDS = ("grass", "hedgehogs", "hedgehogs", BURROWS, BURROWS, MOLEHILLS, "stones", "pond")
SIGN_GROUNDS = ("grass", "hedgehogs", BURROWS, "stones", "pond", "rockery")
STRAIGHT, HUGGING = 4, 2  # How much likelier the body is to go straight on, or along something.
NEAR = 7  # The mice lie within so many cells of the head.
SHORTEST, LONGEST = 14, 36  # Of a snake.
ROOMS = range(9, 27)  # The cells that a snake may be shut into.
BITES, PLACINGS = 60, 150


def _lawn(
    chance: Random, grounds: tuple[str, ...] = GROUNDS, sizes: tuple[int, ...] = (8, 10, 10)
) -> tuple[Options, list[Cell]]:
    """The options for one of `grounds`, with a start that has no snake yet; and its free cells."""
    ground, size = chance.choice(grounds), chance.choice(sizes)
    options: Options = {"garden": ground} if ground in DRAWINGS else {"size": size}
    if ground in (BURROWS, MOLEHILLS):
        options["twist"] = ground
    lawn = Snake(seed=chance.randrange(1 << 16), **options)
    cells = [(x, y) for x in range(lawn.size) for y in range(lawn.size)]
    grass = [cell for cell in cells if cell not in lawn.obstacles and cell not in lawn.twins]
    things = {BURROWS: list(lawn.burrows[0])} if lawn.burrows else {}
    if ground in ("hedgehogs", MOLEHILLS):
        things[ground] = chance.sample(grass, chance.randint(3, size - 3))
    free = sorted({*grass}.difference(*things.values()))
    return CALM | options | {"start": things}, free


def _with(options: Options, **things: list[Cell]) -> Options:
    return options | {"start": options["start"] | things}


def _near(head: Cell, cells: Iterable[Cell]) -> list[Cell]:
    return sorted(c for c in cells if max(abs(c[0] - head[0]), abs(c[1] - head[1])) <= NEAR)


def tangle(chance: Random, mice: int) -> Options | None:
    """A long snake with mice near it. None if the snake got stuck."""
    options, free = _lawn(chance)
    body = _body(options, free, chance.randint(SHORTEST, LONGEST), chance)
    if len(body) < SHORTEST or len(near := _near(body[0], {*free} - {*body})) < mice:
        return None
    return _with(options, body=body, mice=chance.sample(near, mice))


def signposted(chance: Random, mice: int, caught: int) -> Options | None:
    """A shorter snake, and far from its head a sign, in a straight line between two of the mice.

    The best tour of `caught` mice seems to pass the sign, and one that does not is nearly as short.
    """
    options, free = _lawn(chance, SIGN_GROUNDS, (10, 12))
    body = _body(options, free, chance.randint(9, 24), chance)
    left, (x, y) = {*free} - {*body}, body[0]
    sites = [(u, v) for u, v in sorted(left) if NEAR - 2 <= max(abs(u - x), abs(v - y)) <= NEAR]
    if len(body) < 9 or not (sites := [site for site in sites if left.issuperset(around(site))]):
        return None
    (u, v), (dx, dy) = chance.choice(sites), chance.choice(((1, 0), (0, 1)))
    pair = [(u + dx * n, v + dy * n) for n in (chance.randint(2, 3), -chance.randint(2, 3))]
    others = _near(body[0], left - {(u, v), *around((u, v)), *pair})
    if not left.issuperset(pair) or len(others) < mice:
        return None
    lawn = Snake(**_with(options, body=body))
    far = cache(partial(distances, lawn))
    for _ in range(PLACINGS):
        placed = pair + chance.sample(others, mice - 2)
        tours = sorted(
            (sum(far(b).get(a, FAR) for a, b in pairwise((body[0], *tour))), tour)
            for tour in permutations(placed, caught)
        )
        rivals = [each for each in tours if {*pair} not in map(set, pairwise(each[1]))]
        (steps, tour), (rival_steps, rival) = tours[0], rivals[0]
        is_nearest = tour[0] == min(placed, key=lambda mouse: far(mouse).get(body[0], FAR))
        if is_nearest and rival[0] != tour[0] and rival_steps - steps <= 1:
            return _with(options, body=body, mice=sorted(placed), warnings=[(u, v)])
    return None


def coil(chance: Random, mice: int) -> Options | None:
    """A snake that is shut in with a mouse, and is as long as it can be and still get out."""
    options, free = _lawn(chance)
    body = _body(options, free, LONGEST + 12, chance)
    while len(body) > SHORTEST:
        game = Snake(**_with(options, body=body))
        room = Room(game)
        if room.count in ROOMS and not room.has_way_to_tail and game.safe_moves()[1:]:
            break
        del body[0]
    else:
        return None
    inside = {*cells_in(room.cells ^ room.head, game.size)}
    outside = _near(body[0], {*free} - {*body} - inside)
    if len(outside) < mice:
        return None
    options = _with(
        options, mice=[chance.choice(sorted(inside)), *chance.sample(outside, mice - 1)]
    )
    for length in range(len(body), SHORTEST, -1):
        game, search = Snake(**_with(options, body=body[:length])), WayOutSearch()
        if any(finish(search.fate(game, move)).way_out for move in game.safe_moves()):
            return _with(options, body=body[:length])
    return None


def _body(options: Options, free: list[Cell], length: int, chance: Random) -> list[Cell]:
    """A walk of up to `length` cells, head first, that keeps a way on."""
    trail, heading = [chance.choice(free)], "R"
    lawn, left = Snake(**_with(options, body=trail)), {*free} - {*trail}

    def ways_on(cell: Cell) -> dict[str, Cell]:
        ends = {move: lawn.ahead(cell, move) for move in DIRECTIONS}
        return {move: end for move, end in ends.items() if end in left}

    while len(trail) < length:
        if not (ends := {move: end for move, end in ways_on(trail[-1]).items() if ways_on(end)}):
            break
        weights = [
            (STRAIGHT if move == heading else 1) * (HUGGING if len(ways_on(end)) < 3 else 1)
            for move, end in ends.items()
        ]
        (heading,) = chance.choices(list(ends), weights)
        trail.append(ends[heading])
        left.remove(trail[-1])
    return trail[::-1]


def last_cells(chance: Random) -> Options:
    """A snake that has nearly filled the field, with a mouse on each cell that is left."""
    options: Options = chance.choice(({"size": 8}, {"size": 8}, {"garden": "stones"}))
    lawn = Snake(**options)
    circuit = chance.choice(circuits(lawn.size, lawn.garden))
    path = [divmod(cell, lawn.size)[::-1] for cell in circuit.cells]
    # Each bite joins the path's end to a neighbour, and cuts the path there: it still fills all.
    for count in range(BITES * chance.randint(2, 5)):
        if (bitten := lawn.ahead(path[0], chance.choice("UDLR"))) in path:
            cut = path.index(bitten)
            path[:cut] = path[:cut][::-1]
        if count % BITES == BITES // 2:
            path.reverse()
    left = chance.randint(11, 24)
    return CALM | options | {"start": {"body": path[left:], "mice": sorted(path[:left])}}
