"""The 15-puzzle's options, measures and results."""

from collections.abc import Sequence

from cart.play.options import Variant, size_option
from cart.play.result import (
    PAR,
    TIME,
    Cause,
    Level,
    Measure,
    Milestone,
    Result,
    Verdict,
    clock_face,
    hundredths,
    moves,
)
from cart.play.spec import Spec
from cart.rules.fifteen import Fifteen
from cart.rules.phrase import Phrase

# A tap that slides three tiles is one move of the record, and three of these.
STEPS = Measure(
    "steps",
    Phrase("Moves"),
    best_label=Phrase("Fewest moves"),
    less_is_better=True,
    needs_win=True,
    average_label=Phrase("Average moves"),
    boast=Phrase("{value} moves"),
)
MILESTONES = (300, 180, 120, 90, 60, 45, 30, 20, 15, 10, 5)  # Times, in seconds.


def _rate(result: Result) -> int | None:
    """How many tiles were moved per second, in hundredths; None if the game has no time."""
    time = result.measures.get(TIME.key)
    return result.measures.get(STEPS.key, 0) * 100_000 // time if time else None


RATE = Measure(
    "rate",
    Phrase("Moves a second"),
    hundredths,
    average_label=Phrase("Average moves a second"),
    formula=_rate,
)


class FifteenSpec(Spec[Fifteen]):
    name, title = Fifteen.name, Phrase("15-puzzle")
    rules = Phrase(
        "Slide the tiles into order, from 1 at the top left to the gap at the bottom right. Every "
        "puzzle can be solved. The clock starts at your first move, and each tile moved counts."
    )
    options = (size_option(range(3, 7), 4),)
    figures = (TIME, STEPS, PAR, RATE)
    bests, trend, averaged = (TIME, STEPS), TIME, figures
    steadiest, task_measure, task_trend = STEPS, STEPS._replace(show=moves), STEPS
    rolling = (5, 12)
    par_of = counter = STEPS
    headlines = {Verdict.WON: Phrase("Solved!")}

    def result(self, game: Fifteen, variant: Variant) -> Result:
        """The puzzle's result so far: won if it is solved, with the count of tiles moved."""
        if game.outcome:
            return Result(Verdict.WON, Cause.SOLVED, {STEPS.key: game.steps})
        return Result(Verdict.UNFINISHED, Cause.NONE, {STEPS.key: game.steps})

    def level(self, games: Sequence[tuple[Variant, Result]]) -> Level:
        """Sum up the player's recent solves as their average time."""
        average = max(sum(result.measures[TIME.key] for _, result in games) // len(games), 1)
        return Level(
            Phrase("Average time {time}", time=TIME.show(average)),
            Phrase("Average {time}", time=TIME.show(average)),
        )

    def task_number(self, result: Result, stars: int, tries: int) -> int | None:
        """How many tiles a try at a daily task moved, if it earned a star."""
        return result.measures[STEPS.key] if stars else None

    def milestone(self, variant: Variant, result: Result) -> Milestone | None:
        """The tightest of the landmark times that the solve was under, if any."""
        time = result.measures.get(TIME.key, 0)
        if not (limit := min((each for each in MILESTONES if 0 < time < each * 1000), default=0)):
            return None
        words = Phrase("Your first solve under {time}", time=clock_face(limit * 1000))
        return Milestone(-limit, words)
