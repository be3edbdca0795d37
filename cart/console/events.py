"""What the player asks for, whatever the device."""

from enum import Enum, auto
from typing import NamedTuple

# A touch that begins sooner than this after something appears was not meant for it: it is the
# second half of a double tap.
SEEING_FRAMES = 18


class Act(Enum):
    """The kinds of input event."""

    MOVE = auto()  # An arrow, the pad's cross or stick.
    PRESS = auto()  # A finger or the mouse's button has come down.
    DRAG = auto()  # The finger or mouse has moved while down.
    SWIPE = auto()
    TAP = auto()  # The finger or button has come up again, without a swipe.
    HOVER = auto()
    SCROLL = auto()  # The mouse's wheel.
    PICK = auto()  # A screen reader has chosen a cell. `x` and `y` are then its column and row.
    OK = auto()
    BACK = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    WATCH = auto()  # Let the coach play for the player.
    OWN = auto()  # The button that each game has of its own: see `Tool`.
    NEW = auto()
    LAST = auto()  # Open the game that was played before this one.
    OPTIONS = auto()
    HELP = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    OTHER = auto()  # A key with no meaning, for "press anything".


class Device(Enum):
    """The kind of input device that was used last, so that prompts can suit it. A mouse is KEYS."""

    KEYS = auto()
    PAD = auto()
    TOUCH = auto()


class Event(NamedTuple):
    """One input from the player, in the same form for keys, pads, fingers and the mouse."""

    act: Act
    way: str = ""  # U, D, L or R, for MOVE, SWIPE and SCROLL.
    x: int = 0
    y: int = 0
    again: bool = False  # Whether it is a repeat: from a key still held, or a finger still down.
    age: int = 0  # For DRAG and TAP, the frames since the finger came down.

    @property
    def is_aimed(self) -> bool:
        """Whether this is a press, drag or tap, and so is meant for what was drawn at `x`, `y`."""
        return self.act in (Act.PRESS, Act.DRAG, Act.TAP)

    @property
    def deliberate(self) -> bool:
        """Whether this is a new, complete action: not a repeat, a hover or the start of a touch."""
        return not self.again and self.act not in (Act.HOVER, Act.PRESS)


def way_of(dx: int, dy: int) -> str:
    """Return the direction, U, D, L or R, that is nearest to the screen offset `dx`, `dy`."""
    return ("R" if dx > 0 else "L") if abs(dx) > abs(dy) else ("D" if dy > 0 else "U")
