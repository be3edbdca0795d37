"""What is fixed about one of the four games: its names, options, measures and results."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic

from cart.play.notes import Notes
from cart.play.options import NextGame, Option, Variant, size_name
from cart.play.result import MOVES, Level, Measure, Milestone, Result, Verdict
from cart.play.seats import Seats
from cart.rules.game import G
from cart.rules.phrase import Phrase, listed
from cart.rules.record import Record
from cart.rules.symmetry import Symmetry


class Spec(ABC, Generic[G]):
    """All that shared code needs to know about one game. Each game has one subclass."""

    name: ClassVar[str]
    title: ClassVar[Phrase]
    rules: ClassVar[Phrase]  # How to play, in a few sentences.
    options: ClassVar[tuple[Option, ...]]  # Those that change what a result is worth.
    figures: ClassVar[tuple[Measure, ...]]  # What History says of a game, the chief one first.
    bests: ClassVar[tuple[Measure, ...]]  # Those for which a best is kept, the chief one first.
    trend: ClassVar[Measure]  # What the graph of recent results shows.
    steadiest: ClassVar[Measure]  # What varies least from game to game, and so shows a change.
    task_measure: ClassVar[Measure]  # The one number by which friends compare a day's task.
    task_trend: ClassVar[Measure]  # What Progress follows in the days' tasks.
    averaged: ClassVar[tuple[Measure, ...]]  # Those of which Bests gives the average.
    highest: ClassVar[tuple[Measure, ...]] = ()  # Those of which Bests gives the highest ever.
    first_milestone: ClassVar[int] = 0  # From here up, a new `highest` is celebrated at once.
    # How many solves each rolling average has, if there are any.
    rolling: ClassVar[tuple[int, ...]] = ()
    par_of: ClassVar[Measure | None] = None  # The figure that par is set against.
    counter: ClassVar[Measure] = MOVES  # What the screen counts as its moves.
    headlines: ClassVar[Mapping[Verdict, Phrase]] = {}  # Where the usual ones do not suit.
    seats: ClassVar[Seats | None] = None  # In a game for two.
    # The options that change when the player plays on from a review's lesson. None may be a rule.
    lesson_conditions: ClassVar[Mapping[str, Any]] = {}

    @abstractmethod
    def result(self, game: G, variant: Variant) -> Result:
        """How `game` stands for the player in its present position."""

    @abstractmethod
    def level(self, games: Sequence[tuple[Variant, Result]]) -> Level:
        """Sum up how well the player does, from their recent fair `games`, oldest first.

        There is at least one, and each has the measure `trend`.
        """

    @abstractmethod
    def task_number(self, result: Result, stars: int, tries: int) -> int | None:
        """The figure by which a try at a daily task is compared with a friend's.

        It is the value of `task_measure`, or None if the try has not got far enough to have one.
        `tries` counts the player's tries at that task, this one included.
        """

    @abstractmethod
    def milestone(self, variant: Variant, result: Result) -> Milestone | None:
        """The highest of the game's landmarks that a fair result has passed, if any."""

    def plotted(self, variant: Variant, result: Result) -> int | None:
        """How high a result stands on Progress's chart; None if it has no place there."""
        return self.trend.of(result)

    def steady_value(self, result: Result) -> int | None:
        """The number by which Progress compares results to find a trend; None if there is none."""
        return self.steadiest.of(result)

    def next_game(
        self, variant: Variant, result: Result, notes: Notes, tried: Collection[Variant]
    ) -> NextGame | None:
        """What to offer on the card of a game that has ended, if anything.

        `tried` has the variants that the player has played.
        """
        return None

    def turned(self, record: Record, game: G, symmetry: Symmetry) -> Record | None:
        """A record of the position of `game`, turned or mirrored by `symmetry`.

        Practice uses it to show a mistake facing another way. `record` is the one that leads to
        `game`. Returns None if the position cannot be turned.
        """
        return None

    def competing(self, result: Result) -> dict[str, int]:
        """The values, by key, with which `result` competes for the game's bests."""
        values = ((m.key, m.competing(result)) for m in (*self.bests, *self.highest))
        return {key: value for key, value in values if value is not None}

    def reaches_goal(self, result: Result) -> bool:
        """Whether a game counts as won."""
        return result.verdict is Verdict.WON

    def undo_length(self, game: G, variant: Variant) -> int:
        """How many moves one press of Undo or Redo covers."""
        return 1

    def is_help(self, move: str) -> bool:
        """Whether playing `move` makes a game assisted."""
        return False

    # Variants.

    def variant(self, values: Mapping[str, Any]) -> Variant:
        """The variant with these option values, by key. An absent or wrong one is the default."""
        choices = []
        for option in self.options:
            value = option.read(values)
            if (
                option.key == "size"
                and type(values.get("size")) is int
                and not option.is_moot(values)
            ):
                value = values["size"]  # A script may choose one that Options does not offer.
            if value != option.default:
                choices.append((option.key, value))
        return Variant(self.name, tuple(choices))

    def variant_of(self, record: Record) -> Variant:
        """The variant that the game in `record` is played with."""
        return self.variant(record.play | record.options)

    def chosen(self, settings: Mapping[str, Any]) -> Variant:
        """The variant of this game that is chosen in the player's `settings`."""
        return self.variant({o.key: o.read(settings, f"{self.name}.") for o in self.options})

    def label(self, variant: Variant, briefly: bool = False) -> Phrase:
        """The options of `variant` as a label for the player, such as "15x15 · Renju · Hard".

        If `briefly`, it names only the opponent and what is not the default.
        """
        tags = []
        for option in self.options:
            value = variant.value(option)
            is_wanted = (
                bool(self.seats and option is self.seats.opponents)
                if briefly
                else option.always_tagged
            )
            if (is_wanted or value != option.default) and not option.is_moot(dict(variant.choices)):
                tags.append(option.tag.given(name=option.names.get(value) or size_name(value)))
        return listed(*tags)

    def conditions(self, variant: Variant) -> dict[str, Any]:
        """The options of `variant` that are no rules, such as the pace, for a record's `play`."""
        return {option.key: variant.value(option) for option in self.options if not option.is_rule}

    def deal(self, variant: Variant, seed: int) -> Record:
        """The record of a new game with the options `variant` and that seed. It has no moves."""
        options = {option.key: variant.value(option) for option in self.options if option.is_rule}
        record = Record(self.name, options, seed, play=self.conditions(variant))
        record.options = record.deal().options
        return record
