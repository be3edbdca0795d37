"""The 15-puzzle's options, measures and results."""

from cart.play.options import Variant, size_option
from cart.play.result import ACCURACY, PAR, TIME, Cause, Measure, Result, Verdict, hundredths
from cart.play.spec import Spec
from cart.rules.fifteen import Fifteen

# A tap that slides three tiles is one move of the record, and three of these.
STEPS = Measure(
    "steps",
    "Moves",
    best_label="Fewest moves",
    less_is_better=True,
    needs_win=True,
    phrase="{} moves",
)


def _rate(result: Result) -> int | None:
    """In hundredths."""
    time = result.measures.get(TIME.key)
    return result.measures.get(STEPS.key, 0) * 100_000 // time if time else None


RATE = Measure("rate", "Moves a second", hundredths, formula=_rate)


class FifteenSpec(Spec[Fifteen]):
    name, title = Fifteen.name, "15-puzzle"
    rules = (
        "Slide the tiles into order, from 1 at the top left to the gap at the bottom right. Every "
        "deal can be solved. The clock starts at your first move, and each tile moved counts."
    )
    options = (size_option(range(3, 7), 4),)
    figures = (TIME, STEPS, PAR, RATE, ACCURACY)
    bests, trend, averaged = (TIME, STEPS), TIME, figures
    rolling = (5, 12)
    par_of = STEPS
    headlines = {Verdict.WON: "Solved!"}

    def result(self, game: Fifteen, variant: Variant) -> Result:
        if game.outcome:
            return Result(Verdict.WON, Cause.SOLVED, {STEPS.key: game.steps})
        return Result(Verdict.UNFINISHED, Cause.NONE, {STEPS.key: game.steps})
