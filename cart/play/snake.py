"""Snake's options, speed, measures and results."""

from collections.abc import Collection, Sequence
from typing import Any

from cart.play.notes import FRAMES_A_SECOND, Notes
from cart.play.options import ON_OFF, NextGame, Option, Variant, size_option
from cart.play.origin import Source
from cart.play.result import (
    MOVES,
    SCORE,
    Cause,
    Level,
    Measure,
    Milestone,
    Result,
    Verdict,
    with_commas,
)
from cart.play.spec import Spec
from cart.rules.gardens import DRAWINGS, OPEN
from cart.rules.phrase import Phrase
from cart.rules.record import Record
from cart.rules.snake import BURROWS, FRESH_LENGTH, MOLEHILLS, NIGHT, NO_TWIST, Snake
from cart.rules.symmetry import Symmetry

STEPWISE, GENTLE = "steps", "gentle"
TICK_FRAMES = {STEPWISE: 6, GENTLE: 16, "slow": 14, "normal": 10, "fast": 6}
FASTEST_TICK_FRAMES = 4
SPEED_UP_PER_MOUSE = 0.012
REACTION_FRAMES = 30  # At night, whatever the snake can hit is lit for at least this long before.
LEAST_LANTERN_CELLS, LANTERN_SHARE = 3, 0.2  # The second is of the field's side.

SPEED = Option(
    "speed",
    Phrase("Pace"),
    {
        STEPWISE: Phrase("Step by step").meaning("a pace"),
        GENTLE: Phrase("Gentle"),
        "slow": Phrase("Slow"),
        "normal": Phrase("Normal"),
        "fast": Phrase("Fast"),
    },
    "normal",
)
STEADY = Option(
    "steady",
    Phrase("Speed"),
    {False: Phrase("Rises"), True: Phrase("Steady")},
    False,
    Phrase("Steady speed"),
    moot_when={SPEED.key: (STEPWISE, GENTLE)},
    about=Phrase("A steady snake gets no faster as it grows, so that you can fill the field."),
)
ONE_MOUSE = Option(
    "one_mouse",
    Phrase("Mice"),
    {False: Phrase("Up to four"), True: Phrase("One at a time")},
    False,
    Phrase("One mouse"),
    is_rule=True,
    about=Phrase("With one, the next mouse comes only when the last has been caught."),
)
GARDEN = Option(
    "garden",
    Phrase("Garden"),
    {OPEN: Phrase("Open").meaning("a garden with nothing in it")}
    | {key: drawing.name for key, drawing in DRAWINGS.items()},
    OPEN,
    is_rule=True,
)
TWIST = Option(
    "twist",
    Phrase("Twist"),
    {
        NO_TWIST: Phrase("No twist"),
        BURROWS: Phrase("Burrows"),
        MOLEHILLS: Phrase("Molehills"),
        NIGHT: Phrase("Night"),
    },
    NO_TWIST,
    is_rule=True,
)
ABOUT_TWISTS = {
    BURROWS: Phrase("In at one hole, out at its twin"),
    MOLEHILLS: Phrase("Each mouse raises a molehill"),
    NIGHT: Phrase("Hunt by the light of a lantern"),
}
LENGTH = Measure("length", Phrase("Length"))
STEPS = Measure(MOVES.key, Phrase("Steps"), average_label=Phrase("Average steps"))
MICE = Measure(
    "mice",
    Phrase("Mice caught"),
    lambda count: Phrase("{count:,} mouse", "{count:,} mice", count=count),
    formula=lambda result: result.measures.get(LENGTH.key, FRESH_LENGTH) - FRESH_LENGTH,
)
MILESTONES = (100, 250, 500, 1000, 2000, 3000)  # Scores.


def tick_frames(game: Snake, variant: Variant) -> float:
    """How many frames pass between two steps of the snake, at its length and chosen pace.

    When it moves step by step, this is how long one step glides.
    """
    is_steady = variant.value(STEADY) or STEADY.is_moot(dict(variant.choices))
    eaten = 0 if is_steady else max(len(game.segments) - FRESH_LENGTH, 0)
    frames = TICK_FRAMES[variant.value(SPEED)] / (1 + eaten * SPEED_UP_PER_MOUSE)
    return max(frames, FASTEST_TICK_FRAMES)


def least_lantern_cells(game: Snake) -> float:
    """How many cells the light reaches from the head at night, however slow the snake is."""
    return max(LEAST_LANTERN_CELLS, LANTERN_SHARE * game.size)


def lantern_cells(game: Snake, variant: Variant) -> float:
    """How many cells the light reaches from the head at night. A faster snake sees farther."""
    needed = 0 if variant.value(SPEED) == STEPWISE else REACTION_FRAMES / tick_frames(game, variant)
    return max(least_lantern_cells(game), needed + 0.5)


class SnakeSpec(Spec[Snake]):
    name, title = Snake.name, Phrase("Snake")
    rules = Phrase(
        "Eat mice to grow, and fill the field to win. A hedge, rock, pond, hedgehog or your own "
        "body ends the game. A warning sign is harmless, but a hedgehog may come there."
    )
    options = (
        TWIST,
        GARDEN,
        size_option((10, 16, 20, 24), 20)._replace(moot_when={GARDEN.key: tuple(DRAWINGS)}),
        SPEED,
        Option(
            "hedgehogs", Phrase("Hedgehogs"), ON_OFF, True, Phrase("No hedgehogs"), is_rule=True
        ),
        Option(
            "walls",
            Phrase("Wrap around"),
            {True: Phrase("Off"), False: Phrase("On")},
            True,
            Phrase("Wrap"),
            is_rule=True,
        ),
        STEADY,
        ONE_MOUSE,
    )
    figures = (SCORE, STEPS)
    bests, trend, averaged = (SCORE,), SCORE, figures
    steadiest, task_measure, task_trend = SCORE, MICE, MICE._replace(show=with_commas)
    lesson_conditions = {SPEED.key: STEPWISE}

    def result(self, game: Snake, variant: Variant) -> Result:
        """The game's result so far: its score and length, and what ended it, if anything has."""
        measures = {SCORE.key: game.score, LENGTH.key: len(game.segments)}
        if game.crash:
            return Result(Verdict.LOST, Cause(game.crash.cause), measures)
        if game.outcome:
            return Result(Verdict.WON, Cause.FULL_FIELD, measures)
        return Result(Verdict.UNFINISHED, Cause.NONE, measures)

    def level(self, games: Sequence[tuple[Variant, Result]]) -> Level:
        """Sum up the player's recent games as their median score."""
        score = sorted(result.measures[SCORE.key] for _, result in games)[len(games) // 2]
        return Level(
            Phrase("A usual score of {score:,}", score=score),
            Phrase("Usually {score:,}", score=score),
        )

    def task_number(self, result: Result, stars: int, tries: int) -> int | None:
        """How many mice a try at a daily task has caught."""
        return MICE.of(result)

    def milestone(self, variant: Variant, result: Result) -> Milestone | None:
        """The highest of the landmark scores that the game has reached, if any."""
        score = max((each for each in MILESTONES if each <= result.measures[SCORE.key]), default=0)
        return (
            Milestone(score, Phrase("Your first {score:,} points", score=score)) if score else None
        )

    def next_game(
        self, variant: Variant, result: Result, notes: Notes, tried: Collection[Variant]
    ) -> NextGame | None:
        """Offer a game with the first twist that the player has yet to try, if there is one."""
        met = {each.value(TWIST) for each in (variant, *tried)}
        twist = next((twist for twist in ABOUT_TWISTS if twist not in met), None)
        if not (twist and notes.origin is Source.DEALT):
            return None
        label = Phrase("Try a twist: {name}", name=TWIST.names[twist])
        twisted = self.variant(dict(variant.choices) | {TWIST.key: twist})
        return NextGame(twisted, f"face_{twist}", label, ABOUT_TWISTS[twist])

    def turned(self, record: Record, game: Snake, symmetry: Symmetry) -> Record | None:
        """A record that starts from the position of `game`, turned or mirrored by `symmetry`.

        None if the game has a garden, which cannot be turned, or a warning sign, which cannot be
        set up.
        """
        if game.garden != OPEN or game.warnings:
            return None
        things = {"body": game.body, "mice": game.mice, "hedgehogs": game.hedgehogs}
        if game.twist == BURROWS:
            things[BURROWS] = [hole for burrow in game.burrows for hole in burrow]
        elif game.twist == MOLEHILLS:
            things[MOLEHILLS] = game.molehills
        start = {name: [symmetry.cell(cell) for cell in cells] for name, cells in things.items()}
        options: dict[str, Any] = game.options | {"start": start}
        return Record.of(Snake(seed=game.seed, **options))

    def undo_length(self, game: Snake, variant: Variant) -> int:
        """How many steps one Undo takes back: a second's worth, or one if each takes a press."""
        if variant.value(SPEED) == STEPWISE:
            return 1
        return round(FRAMES_A_SECOND / tick_frames(game, variant))
