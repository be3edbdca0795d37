"""2048's options, measures and results."""

from cart.play.options import Option, Variant, size_option
from cart.play.result import ACCURACY, MOVES, SCORE, Cause, Measure, Result, Verdict
from cart.play.spec import Spec
from cart.rules.phrase import Phrase, verbatim
from cart.rules.twenty48 import GOAL_RANK, Twenty48

TILE = Measure("tile", Phrase("Highest tile"), verbatim, Phrase("Highest tile"))


class Twenty48Spec(Spec[Twenty48]):
    name, title = Twenty48.name, Phrase("2048")
    rules = Phrase(
        "Slide all the tiles one way. Two equal tiles that meet merge into their sum, and a new "
        "tile appears. Make 2048, then go on. The game is over when nothing can move."
    )
    options = (
        size_option(range(3, 9), 4),
        Option(
            "fours",
            Phrase("New tiles"),
            {True: Phrase("2s and 4s"), False: Phrase("2s only")},
            True,
            is_rule=True,
        ),
    )
    figures = (SCORE, TILE, MOVES, ACCURACY)
    bests, trend, averaged, highest = (SCORE,), SCORE, (SCORE, MOVES, ACCURACY), (TILE,)
    first_milestone = 256

    def result(self, game: Twenty48, variant: Variant) -> Result:
        measures = {SCORE.key: game.score, TILE.key: 1 << max(game.ranks)}
        if game.outcome:
            return Result(Verdict.LOST, Cause.STUCK, measures)
        return Result(Verdict.UNFINISHED, Cause.NONE, measures)

    def reaches_goal(self, result: Result) -> bool:
        return result.measures[TILE.key] >= 1 << GOAL_RANK

    def is_help(self, move: str) -> bool:
        return move.startswith("x")
