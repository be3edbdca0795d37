"""The words of a hint in Snake."""

from cart.ai.advice import Advice
from cart.ai.findings import Reason
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.room import cells_in, room
from cart.ai.snake.routes import escape
from cart.rules import Snake
from cart.rules.game import DIRECTIONS, WAYS
from cart.rules.phrase import Phrase
from cart.rules.snake import Cell


def pocket(game: Snake, move: str) -> set[Cell] | None:
    """The cells that `move` shuts the head into, if they are too few for the snake."""
    (after := game.fork()).push(move)
    if after.outcome:
        return None
    cells = {*cells_in(room(after), game.size)}
    return cells if len(cells) < len(game.segments) else None


def _stays_shut(game: Snake, move: str, cells: set[Cell]) -> bool:
    """Whether no gap opens in time round `cells`, the dead end that `move` leads into."""
    (after := game.fork()).push(move)
    walls = {after.ahead(cell, way) for cell in cells for way in DIRECTIONS}
    # The step, from now, on which the head could first take each cell.
    openings = [
        *((cell, len(after.segments) - index) for index, cell in enumerate(after.segments)),
        *((cell, leaves - after.tick + 1) for cell, leaves in after.animals.hedgehogs),
    ]
    return all(step > len(cells) for cell, step in openings if cell in walls)


def explain(game: Snake, advice: Advice) -> Reason:
    """The words of a Snake hint for `advice`: a dead end that it avoids, or where it leads."""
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
