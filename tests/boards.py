"""What tests share: boards drawn in text, and games played at random."""

import random

from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.squares import square
from cart.sharing import read

STATE = {
    Twenty48: ("rows", "score"),
    Snake: ("body", "mice", "hedgehogs", "warnings", "rocks", "heading", "score"),
    Fifteen: ("tiles", "steps"),
    Gomoku: ("stones", "to_move", "winning_line"),
}


def state(game):
    """Everything that the public interface shows of a game."""
    own = [getattr(game, name) for name in STATE[type(game)]]
    return own, list(game.moves), game.outcome, game.legal_moves()


def tiles(text):
    return [[int(word.replace(".", "0")) for word in row.split()] for row in text.split("/")]


def stones(text, to_move="black", left=2, top=2, size=15, **options):
    """A Gomoku game from rows of X (black), O (white) and dots, parted by spaces."""
    start = {"black": [], "white": [], "to_move": to_move}
    for y, row in enumerate(text.split()):
        for x, mark in enumerate(row):
            if mark in "XO":
                start["black" if mark == "X" else "white"].append(square(left + x, top + y, size))
    return Gomoku(size=size, start=start, **options)


def wander(game, count, seed=0):
    """Play up to `count` random moves, dodging a loss where one step can."""
    chance = random.Random(seed)
    for _ in range(count):
        moves = game.legal_moves()
        chance.shuffle(moves)
        for move in moves:
            game.push(move)
            if game.outcome != "lost" or move == moves[-1]:
                break
            game.pop()
    return game


def played(game, moves):
    """`game` itself, after `moves`: a list, or text parted by spaces."""
    for move in moves.split() if isinstance(moves, str) else moves:
        game.push(move)
    return game


def won_by_black():
    return read("h8 h9 i8 g10 j8 a1 k8 g8 l8")


def set_up(black, white, to_move="black", **options):
    start = {"black": black.split(), "white": white.split(), "to_move": to_move}
    return Gomoku(start=start, **options)
