"""What a player can choose, and the variants that those choices make."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from cart.rules.record import Record


class Kind(Enum):
    RULE = auto()  # A keyword of the game's constructor.
    PLAY = auto()  # Unknown to the rules, but it changes what a result is worth.
    TASTE = auto()  # Changes nothing about the game, and takes effect at once.


class Option(NamedTuple):
    key: str
    label: str
    names: Mapping[Any, str]  # Each value, in order, with what the player sees.
    default: Any
    kind: Kind = Kind.TASTE
    tag: str = "{}"  # How the variant's label says it.
    always_tagged: bool = False
    moot_when: tuple[str, Any] | None = None  # Another option's value that makes this one idle.

    def read(self, values: Mapping[str, Any], prefix: str = "") -> Any:
        """This option in `values`, which may have been edited by hand; else its default."""
        given = None if self.is_moot(values, prefix) else values.get(prefix + self.key)
        return next((v for v in self.names if type(v) is type(given) and v == given), self.default)

    def is_moot(self, values: Mapping[str, Any], prefix: str = "") -> bool:
        return bool(self.moot_when and values.get(prefix + self.moot_when[0]) == self.moot_when[1])

    def step(self, values: dict[str, Any], by: int = 1, prefix: str = "") -> None:
        order = list(self.names)
        values[prefix + self.key] = order[
            (order.index(self.read(values, prefix)) + by) % len(order)
        ]


def size_option(sizes: Sequence[int], default: int) -> Option:
    names = {size: f"{size}×{size}" for size in sizes}
    return Option("size", "Size", names, default, Kind.RULE, always_tagged=True)


class Variant(NamedTuple):
    """Games that may be compared. Each variant has its own save and its own results."""

    name: str
    label: str

    @classmethod
    def of(cls, record: Record, options: Sequence[Option]) -> "Variant":
        parts, tags = [record.game], []
        for option in options:
            if option.kind is Kind.TASTE:
                continue
            value = (
                record.options[option.key] if option.kind is Kind.RULE else option.read(record.play)
            )
            if isinstance(value, bool):
                parts.append(option.key if value else f"no{option.key}")
            else:
                parts.append(str(value))
            if option.always_tagged or value != option.default:
                # Only a size can be off the list, in a game that was made by a script.
                tags.append(option.tag.format(option.names.get(value, f"{value}×{value}")))
        return cls("-".join(parts), " · ".join(tags))


ON_OFF = {False: "Off", True: "On"}
CALM = Option("calm", "Less motion", ON_OFF, False)
