"""Snake's options, speed, measures and results."""

from cart.play.notes import FRAMES_A_SECOND
from cart.play.options import ON_OFF, Option, Variant, size_option
from cart.play.result import ACCURACY, MOVES, SCORE, Cause, Measure, Result, Verdict
from cart.play.spec import Spec
from cart.rules.gardens import DRAWINGS, OPEN
from cart.rules.snake import FRESH_LENGTH, Snake

TICK_FRAMES = {"slow": 14, "normal": 10, "fast": 6}
FASTEST_TICK_FRAMES = 4
SPEED_UP_PER_MOUSE = 0.012

SPEED = Option("speed", "Starting speed", {s: s.title() for s in TICK_FRAMES}, "normal")
STEADY = Option(
    "steady",
    "Speed",
    {False: "Rises", True: "Steady"},
    False,
    "Steady speed",
    about="A steady snake gets no faster as it grows, so that you can fill the field.",
)
ONE_MOUSE = Option(
    "one_mouse",
    "Mice",
    {False: "Many", True: "One at a time"},
    False,
    "One mouse",
    is_rule=True,
    about="With one, the next mouse comes only when the last has been caught.",
)
GARDEN = Option(
    "garden", "Garden", {name: name.title() for name in (OPEN, *DRAWINGS)}, OPEN, is_rule=True
)
LENGTH = Measure("length", "Length")


def tick_frames(game: Snake, variant: Variant) -> float:
    """The frames from one step to the next."""
    eaten = 0 if variant.value(STEADY) else max(len(game.segments) - FRESH_LENGTH, 0)
    frames = TICK_FRAMES[variant.value(SPEED)] / (1 + eaten * SPEED_UP_PER_MOUSE)
    return max(frames, FASTEST_TICK_FRAMES)


class SnakeSpec(Spec[Snake]):
    name, title = Snake.name, "Snake"
    rules = (
        "Eat mice to grow, and fill the field to win. A hedge, rock, pond, hedgehog or your own "
        "body ends the game. A warning sign is harmless, but a hedgehog may come there."
    )
    options = (
        GARDEN,
        size_option((10, 16, 20, 24), 20)._replace(moot_when={GARDEN.key: tuple(DRAWINGS)}),
        SPEED,
        Option("hedgehogs", "Hedgehogs", ON_OFF, True, "No hedgehogs", is_rule=True),
        Option("walls", "Wrap around", {True: "Off", False: "On"}, True, "Wrap", is_rule=True),
        STEADY,
        ONE_MOUSE,
    )
    figures = (SCORE, LENGTH, MOVES._replace(label="Steps"), ACCURACY)
    bests, trend, averaged = (SCORE,), SCORE, figures

    def result(self, game: Snake, variant: Variant) -> Result:
        measures = {SCORE.key: game.score, LENGTH.key: len(game.segments)}
        if game.crash:
            return Result(Verdict.LOST, Cause(game.crash.cause), measures)
        if game.outcome:
            return Result(Verdict.WON, Cause.FULL_FIELD, measures)
        return Result(Verdict.UNFINISHED, Cause.NONE, measures)

    def undo_length(self, game: Snake, variant: Variant) -> int:
        """A second."""
        return round(FRAMES_A_SECOND / tick_frames(game, variant))
