"""The Snake coach takes over tangled snakes, whose heads can still get to their tails."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import mean
from time import process_time
from typing import Any

from cart.ai import best_move
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.room import cells_in, room
from cart.rules import Snake
from cart.rules.game import DIRECTIONS
from cart.rules.gardens import DRAWINGS

MOST_HUNGRY_LAPS = 20  # A lap is a step for each cell. After so many with no mouse, it is circling.
SHARES = (0.3, 0.5, 0.7, 0.85)
FIELDS: dict[str, list[dict[str, Any]]] = {
    "even sizes": [{"size": size} for size in (6, 8, 10, 10, 12, 16)],
    "odd sizes": [{"size": size} for size in (7, 9, 11, 13)],
    "wrap-around": [{"size": size, "walls": False} for size in (6, 7, 10, 11)],
    "gardens": [{"garden": garden} for garden in DRAWINGS],
}


def wandered(share: float, seed: int, **options: Any) -> Snake:
    """A random walk that covers `share` of the field."""
    field, random = SnakePosition(Snake(**options)), Random(seed)
    body, length = field.body, round(share * field.area)
    while True:
        for _ in range(field.area):
            if random.random() < 0.1:
                body.reverse()
            cell = random.choice(list(field.exits[body[0]]))
            if cell in body:  # Join the head to that cell, and cut the body just before it.
                cut = body.index(cell)
                body[:cut] = reversed(body[:cut])
            else:
                body = [cell, *body][:length]
        cells = [(cell % field.size, cell // field.size) for cell in body]
        game = Snake(seed=seed, start={"body": cells}, **options)
        beside_tail = {game.ahead(cells[-1], move) for move in DIRECTIONS}
        if len(body) == length and beside_tail & {*cells_in(room(game), game.size)}:
            return game


def coiled(share: float, seed: int, **options: Any) -> Snake:
    """To and fro across the middle, with a lane one cell wide round it. It may not all fit."""
    size = options["size"]
    rows = [range(1, size - 1)[:: -1 if y % 2 else 1] for y in range(size)]
    cells = [(x, y) for y in range(1, size - 1) for x in rows[y]][: round(share * size * size)]
    return Snake(seed=seed, start={"body": cells[::-1]}, **options)


def take_over(game: Snake) -> str:
    """Follow the hints, each asked for on a copy. Returns "won", "lost" or "circling"."""
    last_meal = game.tick
    while advice := best_move(game.fork()):
        if game.push(advice.move).ate:
            last_meal = game.tick
        if game.tick - last_meal > MOST_HUNGRY_LAPS * game.area:
            return "circling"
    return str(game.outcome)


def _groups() -> Iterator[tuple[str, list[Snake]]]:
    """Every other game has hedgehogs."""
    kinds = [(name, wandered, fields) for name, fields in FIELDS.items()]
    kinds.append(("coils", coiled, [{"size": size} for size in (8, 9, 10, 11)]))
    for name, make, fields in kinds:
        for place, share in enumerate(SHARES):
            games = [
                make(share, seed, hedgehogs=seed % 2 == 0, **options)
                for seed, options in enumerate(fields, 101 * place)
            ]
            yield f"{name}, from {share:.0%}", games


def run() -> None:
    for name, games in _groups():
        began = process_time()
        ends = Counter(map(take_over, games))
        seconds, steps = process_time() - began, sum(game.tick for game in games)
        print(
            f"{name}: {ends['won']} full, {ends['lost']} lost, {ends['circling']} circling; "
            f"a mean of {mean(game.area - len(game.body) for game in games):.1f} cells short, "
            f"{steps / len(games):,.0f} steps, {seconds / steps * 1000:.2f} ms each",
            flush=True,
        )
