"""A Gomoku position's whole solution: the shortest win, against the longest defence."""

from math import inf

from cart.ai import best_move
from cart.ai.gomoku.shortest import longest_defence, shortest_win
from cart.rules import Gomoku
from cart.rules.work import finish


def least_moves(game: Gomoku, most: int, work: float = inf) -> int | None:
    """How many moves the mover needs to win by threats, if `most` are enough."""
    win = finish(shortest_win(game, most, work))
    return win.length if win else None


def has_shortcut(game: Gomoku, length: int, quiet: int = 3) -> bool:
    """Whether up to `quiet` quiet moves among the threats win in fewer than `length` moves."""
    return finish(shortest_win(game, length - 1, inf, quiet)) is not None


def solution(game: Gomoku, length: int) -> list[str]:
    """Both sides' moves up to the five, for a mover who wins in `length`."""
    played = game.fork()
    for left in range(length, 0, -1):
        win = finish(shortest_win(played, left, inf))
        if not win or win.length != left:
            raise ValueError(f"the shortest win is not in {length}")
        played.push(win.move)
        if left > 1:
            # With one move left the five cannot be stopped, and any level's try will do.
            reply = finish(longest_defence(played, left - 1, inf)) or best_move(played, "normal")
            assert reply
            played.push(reply.move)
    return played.moves[len(game.moves) :]
