"""What a player can choose, and the variants that those choices make."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cart.rules.phrase import NOTHING, Phrase


class Option(NamedTuple):
    """One thing that the player can choose about a game, such as its size."""

    key: str
    label: Phrase
    names: Mapping[Any, Phrase]  # Each value, in order, with what the player sees.
    default: Any  # Stored variants leave it out, so it can never change.
    tag: Phrase = Phrase("{name}")  # How a variant's label says it.
    always_tagged: bool = False  # Whether a variant's label names it even at its default.
    is_rule: bool = False  # Whether it is a keyword of the game's constructor.
    # The values of other options, by their keys, with which this one has no effect.
    moot_when: Mapping[str, tuple[Any, ...]] = {}
    for_newcomers: Any = None  # What is chosen for a player's first game, if not the default.
    about: Phrase = NOTHING  # If it needs explaining. Two such options get a page of their own.

    def read(self, values: Mapping[str, Any], prefix: str = "") -> Any:
        """This option's value in `values`, under `prefix` and its key.

        It is the default if the value is absent, not one of the choices, or without effect.
        """
        given = None if self.is_moot(values, prefix) else values.get(prefix + self.key)
        return next((v for v in self.names if type(v) is type(given) and v == given), self.default)

    def is_moot(self, values: Mapping[str, Any], prefix: str = "") -> bool:
        """Whether other options in `values` leave this one without effect."""
        return any(values.get(prefix + key) in idling for key, idling in self.moot_when.items())

    def step(self, values: dict[str, Any], by: int = 1, prefix: str = "") -> None:
        """Change this option in `values` to the choice `by` places on, wrapping round."""
        order = list(self.names)
        place = order.index(self.read(values, prefix)) + by
        values[prefix + self.key] = order[place % len(order)]


def size_name(size: int) -> Phrase:
    return Phrase("{size}×{size}", size=size)


def size_option(sizes: Sequence[int], default: int) -> Option:
    """The option for the size of a square board, with `sizes` to choose from."""
    names = {size: size_name(size) for size in sizes}
    return Option("size", Phrase("Size"), names, default, always_tagged=True, is_rule=True)


class Variant(NamedTuple):
    """A game with its options chosen. Results are compared only within one variant.

    Only the choices that differ from their defaults are held, so a new option changes no variant
    that has been stored.
    """

    game: str
    choices: tuple[tuple[str, Any], ...]

    @property
    def name(self) -> str:
        """The variant as text, such as `snake size=10 walls=False`. Players never see it."""
        return " ".join([self.game, *(f"{key}={value}" for key, value in sorted(self.choices))])

    def value(self, option: Option) -> Any:
        """What `option` is set to in this variant."""
        return dict(self.choices).get(option.key, option.default)


class NextGame(NamedTuple):
    """Another variant, as an ending's card offers it."""

    variant: Variant
    picture: str  # A sprite, 24 pixels wide.
    label: Phrase
    about: Phrase


ON_OFF = {False: Phrase("Off"), True: Phrase("On")}
