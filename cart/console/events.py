"""What the player asks for, whatever the device."""

from enum import Enum, auto
from typing import NamedTuple

# A touch that begins sooner than this after something appears was not meant for it: it is the
# second half of a double tap.
SEEING_FRAMES = 18


class Act(Enum):
    MOVE = auto()  # An arrow, the pad's cross or stick.
    PRESS = auto()  # A finger or the mouse's button has come down.
    DRAG = auto()  # It has moved since.
    SWIPE = auto()
    TAP = auto()  # It has come up again, without a swipe.
    HOVER = auto()
    SCROLL = auto()  # The mouse's wheel.
    PICK = auto()  # A screen reader has chosen a cell. `x` and `y` are then its column and row.
    OK = auto()
    BACK = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    WATCH = auto()
    OWN = auto()  # The game's own button.
    NEW = auto()
    LAST = auto()  # The game before this one.
    OPTIONS = auto()
    HELP = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    OTHER = auto()  # A key with no meaning, for "press anything".


class Device(Enum):
    """What the player has used last, so that a prompt can name it. A mouse counts as keys."""

    KEYS = auto()
    PAD = auto()
    TOUCH = auto()


class Event(NamedTuple):
    act: Act
    way: str = ""  # U, D, L or R, for MOVE, SWIPE and SCROLL.
    x: int = 0
    y: int = 0
    again: bool = False  # From a key still held, or a finger still down.
    age: int = 0  # The frames since that finger came down.

    @property
    def is_aimed(self) -> bool:
        """Whether it is meant for whatever the player saw at its place."""
        return self.act in (Act.PRESS, Act.DRAG, Act.TAP)

    @property
    def deliberate(self) -> bool:
        """Whether the player has just done something, rather than begun, kept on or drifted."""
        return not self.again and self.act not in (Act.HOVER, Act.PRESS)


def way_of(dx: int, dy: int) -> str:
    return ("R" if dx > 0 else "L") if abs(dx) > abs(dy) else ("D" if dy > 0 else "U")
