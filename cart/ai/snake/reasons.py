"""Saying why a snake's step is fatal or saves it, from the field as it stands."""

from cart.ai.advice import Advice
from cart.ai.findings import Reason
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.routes import escape
from cart.rules import Snake
from cart.rules.game import DIRECTIONS, WAYS
from cart.rules.snake import Cell

OBSTACLES = {
    "wall": "the hedge",
    "body": "the snake's own body",
    "hedgehog": "a hedgehog",
    "rock": "a rock",
    "pond": "the pond",
}


def room(game: Snake) -> set[Cell]:
    """The free cells that the head could reach, were nothing to move."""
    blocked, reached, edge = (
        {*game.segments, *game.hedgehogs, *game.rocks},
        set[Cell](),
        [game.segments[0]],
    )
    for cell in edge:
        for x, y in (game.ahead(cell, move) for move in DIRECTIONS):
            is_free = 0 <= x < game.size and 0 <= y < game.size and (x, y) not in blocked
            if is_free and (x, y) not in reached:
                reached.add((x, y))
                edge.append((x, y))
    return reached


def _cells(count: int) -> str:
    return "one cell" if count == 1 else f"{count} cells"


def pocket(game: Snake, move: str) -> set[Cell] | None:
    """The cells that `move` shuts the head into, if they are too few for the snake."""
    (after := game.fork()).push(move)
    if after.outcome:
        return None
    cells = room(after) | {after.segments[0]}
    return cells if len(cells) < len(game.segments) else None


def _stays_shut(game: Snake, move: str, cells: set[Cell]) -> bool:
    """Whether the pocket's walls all stand until the head has used up its cells."""
    (after := game.fork()).push(move)
    walls = {after.ahead(cell, way) for cell in cells for way in DIRECTIONS}
    # The step, from now, on which the head could first take each cell.
    openings = [
        *((cell, len(after.segments) - index) for index, cell in enumerate(after.segments)),
        *((cell, leaves - after.tick + 1) for cell, leaves in after.animals.hedgehogs),
    ]
    return all(step > len(cells) for cell, step in openings if cell in walls)


def fault(game: Snake, move: str) -> Reason:
    """A sentence on a move that no way out has been found to follow."""
    (after := game.fork()).push(move)
    name = WAYS[move].title()
    if after.crash:
        hit = () if after.crash.cause == "wall" else (after.crash.cell,)
        return Reason(f"{name} runs into {OBSTACLES[after.crash.cause]}.", hit, hit)
    if cells := pocket(game, move):
        length, verb = len(game.segments), "enters" if room(game) - cells else "stays in"
        words = f"{name} {verb} a pocket of {_cells(len(cells))}, and the snake is {length} long."
        return Reason(words, marks := tuple(sorted(cells)), marks)
    return Reason(f"After {WAYS[move]}, no way out is found.")


def merit(game: Snake, move: str) -> Reason:
    """A sentence on a move that has been played on to safety."""
    (after := game.fork()).push(move)
    name, free = WAYS[move].title(), len(room(after))
    if after.outcome:
        return Reason(f"{name} fills the field.")
    if free >= len(after.segments):
        return Reason(f"{name} is a way out, with {free} free cells in reach.")
    return Reason(f"{name} is a way out: the body moves aside in time.")


def explain(game: Snake, advice: Advice) -> Reason:
    if not advice.value and escape(SnakePosition(game), [], 0) is not None:
        return Reason("No mouse is safe; this is the nearest")
    if not advice.value:
        return Reason("No way out was found; this is longest")
    for move in game.legal_moves():
        cells = None if move == advice.move else pocket(game, move)
        if cells and _stays_shut(game, move, cells):
            marks = tuple(sorted(cells))
            return Reason(f"Go {WAYS[advice.move]}: {WAYS[move]} is a pocket", marks, marks)
    cell = game.segments[0]
    for move in advice.line:
        cell = game.ahead(cell, move)
    if cell in game.mice:
        return Reason("Follow the dots to a safe mouse")
    return Reason("Follow the dots to keep a way out")
