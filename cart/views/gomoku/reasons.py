"""Saying why a move is good, where the board or a proof shows it."""

from cart.ai.advice import Advice, wins_in
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER, STONES
from cart.rules.grid import EMPTY


def reason(game: Gomoku, advice: Advice) -> str:
    """A few words to follow the move, or nothing. "Wins in 3" counts one's own stones."""
    me, you = game.to_move, OTHER[game.to_move]
    if game.five_at(advice.move, me):
        return "wins at once"
    if advice.proven:
        return f"wins in {wins_in(advice)}"
    if game.five_at(advice.move, you):
        return "blocks a four"
    fours = {colour: _fives_after(game, advice.move, colour) for colour in (me, you)}
    if fours[you] > 1:
        return "blocks a three"
    return "makes a four" if fours[me] else ""


def _fives_after(game: Gomoku, move: str, colour: str) -> int:
    """How many points would complete a five, were `colour` to have a stone on `move`."""
    twin, point = game.fork(), game.point(move)
    grid = twin.grid
    grid.cells[point] = STONES[colour]
    ends = [end for step in grid.steps for end in grid.ends(point, step, STONES[colour])]
    return sum(grid.cells[e] == EMPTY and bool(twin.five_at(twin.square(e), colour)) for e in ends)
