"""Stages drawn in text, and tries at them."""

from cart.rules.document import Fields
from cart.rules.work import finish
from cart.stages.reading import read_stage
from tests.boards import played

FIELD = """
    . . . . . .
    . . . . . .
    > @ m m . .
    . . . h . .
    . . . . . .
    . . . . . .
"""


def snake_stage(**keys):
    fields = {"title": "T", "text": ["a", "b"], "board": FIELD, "solution": ""}
    return read_stage("snake", "made", Fields(fields | keys))


def twenty48_stage(board, goal, stars=(1, 2, 3), **keys):
    """A stage whose rows are parted by `/`."""
    fields = {"title": "T", "text": ["", ""], "solution": "", "board": board.replace("/", "\n")}
    return read_stage("2048", "drawn", Fields(fields | {"goal": goal, "stars": list(stars)} | keys))


def after(stage, moves):
    """The stage's game after `moves`: a list, or text with a letter for each."""
    return played(stage.deal(), [move for move in moves if move != " "])


def refutation(stage, moves):
    game = after(stage, moves)
    assert stage.stars(game) == 0
    return finish(stage.goal.refute(game))


def is_always_met(game, goal, swipes):
    """The solver's question, put to the rules themselves, with no bound and no memory."""

    def outcomes(move):
        twin = game.fork()
        born = twin.push(move).born
        twin.ranks[born] = 0
        for cell in [cell for cell, rank in enumerate(twin.ranks) if not rank]:
            for rank in (1, 2) if game.fours else (1,):
                after = twin.fork()
                after.ranks[cell] = rank
                yield after

    def holds(after):
        if goal.is_spoilt(after):
            return False
        return goal.is_met(after) or is_always_met(after, goal, swipes - 1)

    return swipes > 0 and any(all(map(holds, outcomes(move))) for move in game.legal_moves())
