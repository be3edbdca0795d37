"""What is fixed about one of the four games: its names, options, measures and results."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from cart.play.options import Option, Variant
from cart.play.result import Measure, Result, Verdict
from cart.rules.game import G
from cart.rules.record import Record


class Seating(NamedTuple):
    variant: (
        Variant  # With the player's side as it is just now, which is what `Spec` is asked with.
    )
    is_opening: bool = False  # Whether the stones are being laid before anyone has a colour.
    choices: Mapping[str, str] = {}  # If a question is due: each answer, with its label.
    first_seat: str = "black"  # Of two people, the colour that the first one has just now.
    words: str = ""  # For the player, while the opening lasts and just after.


class Spec(ABC, Generic[G]):
    name: ClassVar[str]
    title: ClassVar[str]
    rules: ClassVar[str]
    options: ClassVar[tuple[Option, ...]]  # Those that change what a result is worth.
    figures: ClassVar[tuple[Measure, ...]]  # What History says of a game, the chief one first.
    bests: ClassVar[tuple[Measure, ...]]
    trend: ClassVar[Measure]  # What the graph of recent results shows.
    averaged: ClassVar[tuple[Measure, ...]]
    highest: ClassVar[tuple[Measure, ...]] = ()  # Those of which Records gives the highest ever.
    first_milestone: ClassVar[int] = 0  # From here up, a new `highest` is celebrated at once.
    rolling: ClassVar[tuple[int, ...]] = ()  # Over how many results the trend is averaged.
    par_of: ClassVar[Measure | None] = None  # The figure that par is set against.
    rivals: ClassVar[Option | None] = None  # If there is a score against each of its values.
    headlines: ClassVar[Mapping[Verdict, str]] = {}  # Where the usual ones do not suit.
    has_study_board: ClassVar[bool] = False
    is_dealt: ClassVar[bool] = True  # Whether the seed makes the position.

    @abstractmethod
    def result(self, game: G, variant: Variant) -> Result: ...

    def competing(self, result: Result) -> dict[str, int]:
        """Those of its measures with which a result competes for a record."""
        values = ((m.key, m.competing(result)) for m in (*self.bests, *self.highest))
        return {key: value for key, value in values if value is not None}

    def reaches_goal(self, result: Result) -> bool:
        """Whether a game counts as won."""
        return result.verdict is Verdict.WON

    def seating(self, variant: Variant, answers: tuple[str, ...], game: G) -> Seating:
        """Who acts in `game`, given the `answers` to the questions of its opening."""
        return Seating(variant)

    def answers_before(self, ply: int, answers: tuple[str, ...]) -> tuple[str, ...]:
        """Those that still hold if the game is cut after `ply` moves."""
        return answers

    def fixed_plies(self, variant: Variant, answers: tuple[str, ...], first: G) -> int:
        """How many moves from the `first` position cannot be undone."""
        return 0

    def values_at(self, variant: Variant, game: G) -> dict[str, Any]:
        """What Options shows for a position that is to be played on from."""
        return dict(variant.choices)

    def next_rival(self, variant: Variant) -> Any:
        """The one to offer after a win, if there is one."""
        return None

    def opponent(self, game: G, variant: Variant) -> str | None:
        """The level that must play the next move, if it is the computer's turn."""
        return None

    def sides(self, variant: Variant) -> tuple[str, ...]:
        """The colours that people play, in a game for two."""
        return ()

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

    def label(self, variant: Variant, briefly: bool = False) -> str:
        """`briefly`, it names only the rival and what is not the default."""
        tags = []
        for option in self.options:
            value = variant.value(option)
            is_wanted = option is self.rivals if briefly else option.always_tagged
            if (is_wanted or value != option.default) and not option.is_moot(dict(variant.choices)):
                tags.append(option.tag.format(option.names.get(value, f"{value}×{value}")))
        return " · ".join(tags)

    def conditions(self, variant: Variant) -> dict[str, Any]:
        """The part of a variant that the rules do not know, for a record's `play`."""
        return {option.key: variant.value(option) for option in self.options if not option.is_rule}

    def deal(self, variant: Variant, seed: int) -> Record:
        """A record with no moves."""
        options = {option.key: variant.value(option) for option in self.options if option.is_rule}
        record = Record(self.name, options, seed, play=self.conditions(variant))
        record.options = record.deal().options
        return record
