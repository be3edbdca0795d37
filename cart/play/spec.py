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
    name: ClassVar[str]
    title: ClassVar[Phrase]
    rules: ClassVar[Phrase]
    options: ClassVar[tuple[Option, ...]]  # Those that change what a result is worth.
    figures: ClassVar[tuple[Measure, ...]]  # What History says of a game, the chief one first.
    bests: ClassVar[tuple[Measure, ...]]
    trend: ClassVar[Measure]  # What the graph of recent results shows.
    steadiest: ClassVar[Measure]  # What varies least from game to game, and so shows a change.
    task_measure: ClassVar[Measure]  # The one number by which friends compare a day's task.
    task_trend: ClassVar[Measure]  # What Progress follows in the days' tasks.
    averaged: ClassVar[tuple[Measure, ...]]
    highest: ClassVar[tuple[Measure, ...]] = ()  # Those of which Bests gives the highest ever.
    first_milestone: ClassVar[int] = 0  # From here up, a new `highest` is celebrated at once.
    rolling: ClassVar[tuple[int, ...]] = ()  # Over how many results the trend is averaged.
    par_of: ClassVar[Measure | None] = None  # The figure that par is set against.
    counter: ClassVar[Measure] = MOVES  # What the screen counts as its moves.
    headlines: ClassVar[Mapping[Verdict, Phrase]] = {}  # Where the usual ones do not suit.
    seats: ClassVar[Seats | None] = None  # In a game for two.
    # The options of no rule that change when the player goes on from a review's lesson.
    lesson_conditions: ClassVar[Mapping[str, Any]] = {}

    @abstractmethod
    def result(self, game: G, variant: Variant) -> Result: ...

    @abstractmethod
    def level(self, games: Sequence[tuple[Variant, Result]]) -> Level:
        """From one or more fair results, each of which has the `trend`."""

    @abstractmethod
    def task_number(self, result: Result, stars: int, tries: int) -> int | None:
        """The value of `task_measure` in a try at a day's task, if it has got so far.

        `tries` counts the player's tries at that task, up to and with this one.
        """

    @abstractmethod
    def milestone(self, variant: Variant, result: Result) -> Milestone | None:
        """The highest of the game's landmarks that a fair result has passed, if any."""

    def plotted(self, variant: Variant, result: Result) -> int | None:
        """How high a result stands on the line of Progress, by the measure `trend`."""
        return self.trend.of(result)

    def steady_value(self, result: Result) -> int | None:
        """A result's value by the measure `steadiest`, if it has one."""
        return self.steadiest.of(result)

    def next_game(
        self, variant: Variant, result: Result, notes: Notes, tried: Collection[Variant]
    ) -> NextGame | None:
        """What to offer on the card of a game that has ended, if anything.

        `tried` has the variants that the player has played.
        """
        return None

    def turned(self, record: Record, game: G, symmetry: Symmetry) -> Record | None:
        """One that leads to the same position, turned or mirrored, if it can be.

        `game` is where `record` leads.
        """
        return None

    def competing(self, result: Result) -> dict[str, int]:
        """Those of its measures with which a result competes for a record."""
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
        """The variant with these values, by key. One that is absent or wrong is the default."""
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
        return self.variant(record.play | record.options)

    def chosen(self, settings: Mapping[str, Any]) -> Variant:
        """The variant that the player's options choose."""
        return self.variant({o.key: o.read(settings, f"{self.name}.") for o in self.options})

    def label(self, variant: Variant, briefly: bool = False) -> Phrase:
        """`briefly`, it names only the opponent and what is not the default."""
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
        """The part of a variant that the rules do not know, for a record's `play`."""
        return {option.key: variant.value(option) for option in self.options if not option.is_rule}

    def deal(self, variant: Variant, seed: int) -> Record:
        """A record with no moves."""
        options = {option.key: variant.value(option) for option in self.options if option.is_rule}
        record = Record(self.name, options, seed, play=self.conditions(variant))
        record.options = record.deal().options
        return record
