"""What all four games have in common: the protocol, its error, and the checks on options."""

from typing import Any, ClassVar, Protocol, Self, TypeVar

from cart.rules.phrase import Phrase, verbatim

DIRECTIONS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
WAYS = {"U": Phrase("up"), "D": Phrase("down"), "L": Phrase("left"), "R": Phrase("right")}
EDGES = {
    "U": Phrase("the top row"),
    "D": Phrase("the bottom row"),
    "L": Phrase("the left column"),
    "R": Phrase("the right column"),
}
# Each direction as the name of a move, which may begin a sentence.
WAY_NAMES = {"U": Phrase("Up"), "D": Phrase("Down"), "L": Phrase("Left"), "R": Phrase("Right")}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
ENDED = Phrase("The game has ended")


class IllegalMove(ValueError):
    """The move cannot be played here. The game is as it was."""

    @property
    def words(self) -> Phrase:
        """Why the move is illegal, as a phrase for the screen.

        It is untranslated for a move that only a script or a file can make.
        """
        cause = self.args[0] if self.args else None
        return cause if isinstance(cause, Phrase) else verbatim(str(self))


class Game(Protocol):
    """A game is its options, a seed and a list of moves; the rest follows from them."""

    name: ClassVar[str]
    seed: int
    size: int
    moves: list[str]
    outcome: str | None

    @property
    def options(self) -> dict[str, Any]:
        """The keywords that make this game again, all but the seed, as values fit for JSON."""

    def push(self, move: str) -> Any:
        """Play `move` and return what changed, or raise `IllegalMove`."""

    def pop(self) -> str:
        """Take back the last move and return it, or raise `IllegalMove` if there is none."""

    def legal_moves(self) -> list[str]:
        """Every move that can be played; none once the game has ended."""

    def fork(self) -> Self:
        """An independent game in this position, with the same dice. It may not pop past here."""


G = TypeVar("G", bound=Game)


def quote(value: object) -> str:
    """`value` as an error message shows it, cut short since it may be from a stranger's file."""
    text = repr(value)
    return text if len(text) <= 24 else text[:21] + "..."


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is an int from `low` to `high`, or raise `ValueError` about `name`."""
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {quote(value)}")
    return value


def flag(name: str, value: object) -> bool:
    """Return `value` if it is a bool, or raise `ValueError` about `name`."""
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {quote(value)}")
    return value


def listing(name: str, value: object) -> list[Any]:
    """Return a list or tuple as a new list. Any other `value` raises `ValueError` about `name`."""
    if not isinstance(value, list | tuple):
        raise ValueError(f"{name} must be a list, not {quote(value)}")
    return list(value)


def fields(name: str, value: object, *keys: str) -> dict[str, Any]:
    """Return `value` if it is a dict with only these `keys`, or raise `ValueError` about `name`."""
    if not isinstance(value, dict):
        raise ValueError(f"{name} must be a dict with {', '.join(keys)}, not {quote(value)}")
    for key in value:
        if key not in keys:
            raise ValueError(f"{name} takes {', '.join(keys)}, not {quote(key)}")
    return value


def take_last(moves: list[str]) -> str:
    """Remove and return the last of `moves`: the first step of every `pop`."""
    if not moves:
        raise IllegalMove("there is no move to take back")
    return moves.pop()
