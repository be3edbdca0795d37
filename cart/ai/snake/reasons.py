"""Saying why a snake's step is fatal or saves it, from the field as it stands."""

from cart.ai.advice import Advice
from cart.ai.findings import Reason
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.routes import escape
from cart.rules import Snake
from cart.rules.game import DIRECTIONS, WAY_NAMES, WAYS
from cart.rules.phrase import Phrase
from cart.rules.snake import Cell

OBSTACLES = {
    "wall": Phrase("the hedge"),
    "body": Phrase("the snake's own body"),
    "hedgehog": Phrase("a hedgehog"),
    "rock": Phrase("a rock"),
    "pond": Phrase("the pond"),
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
    way = WAY_NAMES[move]
    if after.crash:
        hit = () if after.crash.cause == "wall" else (after.crash.cell,)
        words = Phrase("{way} runs into {thing}.", way=way, thing=OBSTACLES[after.crash.cause])
        return Reason(words, hit, hit)
    if not (cells := pocket(game, move)):
        return Reason(Phrase("After {way}, no way out is found.", way=WAYS[move]))
    sizes = {"count": len(cells), "length": len(game.segments)}
    if room(game) - cells:
        words = Phrase(
            "{way} enters a pocket of one cell, and the snake is {length} long.",
            "{way} enters a pocket of {count} cells, and the snake is {length} long.",
            way=way,
            **sizes,
        )
    else:
        words = Phrase(
            "{way} stays in a pocket of one cell, and the snake is {length} long.",
            "{way} stays in a pocket of {count} cells, and the snake is {length} long.",
            way=way,
            **sizes,
        )
    return Reason(words, marks := tuple(sorted(cells)), marks)


def merit(game: Snake, move: str) -> Reason:
    """A sentence on a move that has been played on to safety."""
    (after := game.fork()).push(move)
    way, free = WAY_NAMES[move], len(room(after))
    if after.outcome:
        return Reason(Phrase("{way} fills the field.", way=way))
    if free >= len(after.segments):
        words = Phrase("{way} is a way out, with {count} free cells in reach.", way=way, count=free)
        return Reason(words)
    return Reason(Phrase("{way} is a way out: the body moves aside in time.", way=way))


def explain(game: Snake, advice: Advice) -> Reason:
    if not advice.value and escape(SnakePosition(game), [], 0) is not None:
        return Reason(Phrase("No mouse is safe; this is the nearest"))
    if not advice.value:
        return Reason(Phrase("No way out was found; this is longest"))
    for move in game.legal_moves():
        cells = None if move == advice.move else pocket(game, move)
        if cells and _stays_shut(game, move, cells):
            marks = tuple(sorted(cells))
            words = Phrase("Go {way}: {other} is a pocket", way=WAYS[advice.move], other=WAYS[move])
            return Reason(words, marks, marks)
    cell = game.segments[0]
    for move in advice.line:
        cell = game.ahead(cell, move)
    if cell in game.mice:
        return Reason(Phrase("Follow the dots to a safe mouse"))
    return Reason(Phrase("Follow the dots to keep a way out"))
