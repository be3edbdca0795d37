"""The Easy opponent: it scores each point by the longest unbroken run through it."""

from cart.ai.advice import Advice, Thinker
from cart.rules import Gomoku
from cart.rules.dice import Dice
from cart.rules.gomoku import OTHER, STONES
from cart.rules.grid import Grid
from cart.rules.squares import square, squares

BASE_SCORE = 5
URGENT_SCORE = 30


def score(grid: Grid, point: int, stone: int) -> float:
    """What the empty `point` is worth to the colour `stone`, by the best run that it would make.

    Each stone of the run doubles the score, and each end that the opponent blocks halves it.
    """
    best = 0.0
    for step in grid.steps:
        value = BASE_SCORE * 2.0 ** (grid.run(point, step, stone) - 1)
        for end in grid.ends(point, step, stone):
            if grid.cells[end] == 3 - stone:
                value /= 2
        best = max(best, value * 2 if value > URGENT_SCORE else value)
    return best


def think(game: Gomoku, variety: int) -> Thinker:
    """Choose the Easy opponent's move in `game`, yielding None to pause and then one `Advice`.

    It makes five, or else blocks a five, or else takes the point that scores best for either
    colour. `variety` breaks ties.
    """
    me, you = game.to_move, OTHER[game.to_move]
    stones = game.stones
    scores: dict[str, dict[str, float]] = {me: {}, you: {}}
    fives: dict[str, list[str]] = {me: [], you: []}
    for count, name in enumerate(squares(game.size)):
        if name not in stones and not game.foul_at(name):
            for colour in (me, you):
                scores[colour][name] = score(game.grid, game.point(name), STONES[colour])
                if game.five_at(name, colour):
                    fives[colour].append(name)
        if count % 16 == 15:
            yield None
    mine, yours = max(scores[me].values()), max(scores[you].values())
    chosen, top = (scores[me], mine) if mine > yours else (scores[you], yours)
    choices = fives[me] or fives[you] or [name for name in chosen if chosen[name] == top]
    if not stones:
        choices = [square(game.size // 2, game.size // 2, game.size)]
    move = choices[Dice(variety, len(stones)).below(len(choices))]
    yield Advice(move, (move,), mine - yours, bool(fives[me]))
