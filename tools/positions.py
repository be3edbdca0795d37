"""Positions that screenshots, benchmarks and tests all want."""

from cart.ai.snake.laps import circuits
from cart.rules import Gomoku, Snake
from cart.rules.gardens import OPEN
from cart.rules.snake import Cell
from cart.rules.squares import squares

STUDIED_GAME = "h8 h9 i9 g7 j8 i8 j7 g10 j9 j10 k8 h11"  # Of Gomoku, still undecided.


def serpentine(size: int, length: int) -> list[Cell]:
    """A snake of `length` laid to and fro from the top left, head first."""
    cells = [(x if y % 2 == 0 else size - 1 - x, y) for y in range(size) for x in range(size)]
    return cells[:length][::-1]


def ring(size: int) -> list[Cell]:
    """Every cell of a field of even size, in an order that a snake can follow for ever."""
    return [(cell % size, cell // size) for cell in circuits(size, OPEN)[0].cells]


def grown_snake(size: int, walls: bool = True, twist: str = "none") -> Snake:
    """A greedy snake, stopped when a hedgehog and a warning are both out."""
    for seed in range(1000):
        game = Snake(seed=seed, size=size, walls=walls, twist=twist)
        while not game.outcome:
            if len(game.body) > size and game.hedgehogs and game.warnings:
                return game
            game.push(greedy_move(game))
    raise LookupError("no snake lived long enough")


def greedy_move(game: Snake) -> str:
    """Straight for the oldest mouse, unless that is fatal at once."""

    def appeal(move: str) -> tuple[bool, int]:
        (x, y), (mouse_x, mouse_y) = game.ahead(game.segments[0], move), game.mice[0]
        game.push(move)
        fatal = game.outcome is not None
        game.pop()
        return fatal, abs(x - mouse_x) + abs(y - mouse_y)

    return min(game.legal_moves(), key=appeal)


def full_gomoku(size: int = 20) -> Gomoku:
    """A drawn game on a board of a size divisible by four."""
    game, names = Gomoku(size=size), squares(size)
    black = [name for name, (x, y) in names.items() if (x // 2 + y) % 2 == 0]
    for pair in zip(black, (name for name in names if name not in black)):
        for move in pair:
            game.push(move)
    return game
