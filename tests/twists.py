"""What the tests of Snake's twists share, in the rules and on screen."""

from cart.rules import Snake
from cart.stages.snake import start

TWISTS = ("burrows", "molehills", "night")
HOLES = """
    . . . . . . . .
    > > @ 1 . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . 1 . m
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
"""


def after(board, moves):
    game = Snake(hedgehogs=False, **start(board))
    for move in moves:
        game.push(move)
    return game


def hunt(game, steps):
    """Yield each change of a simple hunter, who makes for a mouse by any safe step."""
    while game.tick < steps and (moves := game.safe_moves()):
        (x, y), ends = game.mice[0], {m: game.ahead(game.body[0], m) for m in moves}
        yield game.push(min(moves, key=lambda m: abs(ends[m][0] - x) + abs(ends[m][1] - y)))
