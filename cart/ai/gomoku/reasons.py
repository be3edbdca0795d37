"""Saying why a Gomoku move is good or bad, where the board or a proof shows it."""

from cart.ai.advice import Advice, wins_in
from cart.ai.findings import Reason
from cart.ai.gomoku.shapes import FORKS, Shape, Threat, threat
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER


def _reason(game: Gomoku, words: str, found: Threat | None = None) -> Reason:
    cells = tuple(sorted(map(game.grid.xy, found.stones))) if found else ()
    return Reason(words, cells, cells)


def _stops(game: Gomoku, move: str, theirs: Threat) -> bool:
    """Whether, after `move`, the three of `theirs` can no longer become an open four."""
    (after := game.fork()).push(move)
    ends = {end for p in theirs.stones for step in game.grid.steps for end in (p - step, p + step)}
    for name in (game.square(end) for end in ends if not after.grid.cells[end]):
        left = threat(after, name, after.to_move)
        if left.shape is Shape.OPEN_FOUR and left.stones == theirs.stones:
            return False
    return True


def _blocked_three(game: Gomoku, move: str) -> Threat | None:
    """An open three can be stopped at either end, or in its gap, and sometimes a point beyond."""
    you, point = OTHER[game.to_move], game.point(move)
    nearby = {point + step * count for step in game.grid.steps for count in range(-4, 5)}
    for near in sorted(
        p for p in nearby if 0 <= p < len(game.grid.cells) and not game.grid.cells[p]
    ):
        theirs = threat(game, game.square(near), you)
        if theirs.shape is Shape.OPEN_FOUR and _stops(game, move, theirs):
            return theirs
    return None


def deed(game: Gomoku, move: str) -> Reason | None:
    """What `move` does, in words that can follow its name. None if nothing is plain to see."""
    mine, yours = threat(game, move, game.to_move), threat(game, move, OTHER[game.to_move])
    if mine.shape is Shape.FIVE:
        return _reason(game, "makes five", mine)
    if yours.shape is Shape.FIVE:
        return _reason(game, "blocks a four", yours)
    if mine.shape in (Shape.OPEN_FOUR, Shape.TWO_FOURS, Shape.FOUR_THREE):
        return _reason(game, f"makes {mine.shape.value}", mine)
    if three := _blocked_three(game, move):
        return _reason(game, "blocks the open three", three)
    if mine.shape is not Shape.TWO_THREES and yours.shape in FORKS:
        return _reason(game, f"prevents {yours.shape.value}", yours)
    if mine.shape is not Shape.NOTHING:
        return _reason(game, f"makes {mine.shape.value}", mine)
    return None


def explain(game: Gomoku, advice: Advice) -> Reason:
    found = deed(game, advice.move) or Reason("")
    if advice.proven and wins_in(advice) > 1:
        what = found.words.removeprefix("makes ").removesuffix(" at once")
        how = f": {what}" if found.words.startswith("makes") else ""
        return found._replace(words=f"{advice.move} wins in {wins_in(advice)}{how}")
    words = f"{advice.move} {found.words}" if found.words else f"Play {advice.move}"
    return found._replace(words=words)


def praise(game: Gomoku, move: str, then: str) -> Reason:
    """A sentence on a good move. `then` is what has been found to follow, such as "holds"."""
    found = deed(game, move) or Reason("")
    if found.words == "makes five":
        return found._replace(words=f"{move} makes five.")
    return found._replace(
        words=f"{move} {found.words}, and {then}." if found.words else f"{move} {then}."
    )


def forced_loss(game: Gomoku, move: str, reply: str) -> Reason:
    """A sentence on `move`, after which `reply` begins a proven win."""
    (after := game.fork()).push(move)
    winner = after.to_move.title()
    found = threat(after, reply, after.to_move)
    if found.shape is Shape.FIVE:
        how = f"{winner}'s four becomes five"
    elif found.shape is Shape.OPEN_FOUR:
        how = f"{winner}'s open three becomes an open four"
    elif found.shape in FORKS:
        how = f"{winner}'s {reply} makes {found.shape.value}"
    elif found.shape is not Shape.NOTHING:
        how = f"{winner} attacks with {found.shape.value} at {reply}"
    else:
        how = f"{winner} begins with {reply}"
    return _reason(after, f"{move} allows a forced loss: {how}.", found)
