"""Keys, pad, mouse and touch, turned into one ordered list of events a frame."""

from enum import Enum, auto
from typing import NamedTuple

import pyxel

SWIPE_PIXELS = 12
HOLD_FRAMES, REPEAT_FRAMES = 18, 4
STICK_ON, STICK_OFF = 18_000, 10_000


class Act(Enum):
    """What the player asks for, whatever the device."""

    MOVE = auto()  # An arrow, the pad's cross or stick.
    SWIPE = auto()
    TAP = auto()
    HOVER = auto()
    DRAG = auto()  # Sent on every frame that the pointer is down.
    SCROLL = auto()  # The mouse's wheel.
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


class Event(NamedTuple):
    act: Act
    way: str = ""  # U, D, L or R, for MOVE, SWIPE and SCROLL.
    x: int = 0
    y: int = 0
    again: bool = False  # From a key still held, or a finger still down.

    @property
    def deliberate(self) -> bool:
        """Whether the player has just done something, rather than kept on or drifted."""
        return not self.again and self.act is not Act.HOVER


def _bind(table: dict[Event, str], prefix: str) -> dict[int, Event]:
    pairs = ((name, event) for event, names in table.items() for name in names.split())
    return {getattr(pyxel, prefix + name): event for name, event in pairs}


KEYS = _bind(
    {
        Event(Act.MOVE, "U"): "UP W",
        Event(Act.MOVE, "D"): "DOWN S",
        Event(Act.MOVE, "L"): "LEFT A",
        Event(Act.MOVE, "R"): "RIGHT D",
        Event(Act.OK): "RETURN KP_ENTER SPACE",
        Event(Act.BACK): "ESCAPE P",
        Event(Act.UNDO): "Z U BACKSPACE",
        Event(Act.REDO): "Y R",
        Event(Act.HINT): "H",
        Event(Act.WATCH): "C",
        Event(Act.OWN): "X TAB DELETE",
        Event(Act.NEW): "N",
        Event(Act.LAST): "L",
        Event(Act.OPTIONS): "O",
        Event(Act.HELP): "F1",
        Event(Act.MUTE): "M",
        Event(Act.FULLSCREEN): "F",
    },
    "KEY_",
)
PAD = _bind(
    {
        Event(Act.MOVE, "U"): "DPAD_UP",
        Event(Act.MOVE, "D"): "DPAD_DOWN",
        Event(Act.MOVE, "L"): "DPAD_LEFT",
        Event(Act.MOVE, "R"): "DPAD_RIGHT",
        Event(Act.OK): "A",
        Event(Act.BACK): "B START",
        Event(Act.UNDO): "LEFTSHOULDER",
        Event(Act.REDO): "RIGHTSHOULDER",
        Event(Act.HINT): "Y",
        Event(Act.OWN): "X",
        Event(Act.HELP): "BACK",
    },
    "GAMEPAD1_BUTTON_",
)
_REPEATING = {
    key: event._replace(again=True)
    for key, event in (KEYS | PAD).items()
    if event.act in (Act.MOVE, Act.UNDO, Act.REDO)
}


def _way(dx: int, dy: int) -> str:
    return ("R" if dx > 0 else "L") if abs(dx) > abs(dy) else ("D" if dy > 0 else "U")


class Pointer:
    """The mouse or a finger. A touch is a tap or a swipe, never both."""

    def __init__(self) -> None:
        self.x, self.y = pyxel.mouse_x, pyxel.mouse_y
        self.visible = False  # Only a mouse moves with no button down, and only it is drawn.
        self._anchor: tuple[int, int] | None = None
        self._swiped = ""
        self._has_moved = False  # The first move may be the tap that started the page.

    def poll(self) -> list[Event]:
        x, y, button = pyxel.mouse_x, pyxel.mouse_y, pyxel.MOUSE_BUTTON_LEFT
        pressed, released = pyxel.btnp(button), pyxel.btnr(button)
        events = []
        if self._anchor and pressed:  # One touch ended and the next began within a frame.
            events += self._lift(self.x, self.y)
            released = False
        if pressed:
            self._anchor, self._swiped = (x, y), ""
            self.visible = self.visible and abs(x - self.x) + abs(y - self.y) < SWIPE_PIXELS
        if self._anchor:
            events.append(Event(Act.DRAG, "", x, y, again=not pressed))
            events += self._follow(x - self._anchor[0], y - self._anchor[1], x, y)
            if released or not pyxel.btn(button):
                events += self._lift(x, y)
        elif (x, y) != (self.x, self.y):
            self.visible, self._has_moved = self._has_moved, True
            events.append(Event(Act.HOVER, "", x, y))
        if pyxel.mouse_wheel:
            events.append(
                Event(Act.SCROLL, "U" if pyxel.mouse_wheel > 0 else "D", x, y, again=True)
            )
        self.x, self.y = x, y
        return events

    def _follow(self, dx: int, dy: int, x: int, y: int) -> list[Event]:
        """A swipe counts as soon as it is long enough, and again at each turn it takes."""
        if max(abs(dx), abs(dy)) < SWIPE_PIXELS:
            return []
        before, self._swiped, self._anchor = self._swiped, _way(dx, dy), (x, y)
        return (
            [] if before == self._swiped else [Event(Act.SWIPE, self._swiped, x, y, bool(before))]
        )

    def _lift(self, x: int, y: int) -> list[Event]:
        self._anchor = None
        return [] if self._swiped else [Event(Act.TAP, "", x, y)]


class Controls:
    def __init__(self) -> None:
        self.pointer = Pointer()
        self._stick, self._stick_frames = "", 0

    def poll(self) -> list[Event]:
        """This frame's events. Only `input_keys` keeps the order of keys within a frame."""
        keys = list(pyxel.input_keys)
        events = []
        if not (pyxel.btn(pyxel.KEY_ALT) or pyxel.btn(pyxel.KEY_GUI)):  # Those are not ours.
            events += [KEYS.get(key, Event(Act.OTHER)) for key in keys]
        if pyxel.btn(pyxel.KEY_CTRL):  # Ctrl+Z is meant for us; Ctrl+C and Ctrl+N are not.
            events = [event for event in events if event.act in (Act.UNDO, Act.REDO, Act.MOVE)]
        events += [event for button, event in PAD.items() if pyxel.btnp(button)]
        if events:
            self.pointer.visible = False
        events += [
            event
            for key, event in _REPEATING.items()
            if pyxel.btnp(key, hold=HOLD_FRAMES, repeat=REPEAT_FRAMES) and not pyxel.btnp(key)
        ]
        return events + self._poll_stick() + self.pointer.poll()

    def dropped_files(self) -> list[str]:
        return list(pyxel.dropped_files)

    def _poll_stick(self) -> list[Event]:
        dx, dy = pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTX), pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTY)
        tilt, way = max(abs(dx), abs(dy)), _way(dx, dy)
        # The gaps between these thresholds keep a trembling thumb from sending two moves.
        if way != self._stick and tilt > STICK_ON and abs(abs(dx) - abs(dy)) > STICK_OFF / 2:
            self._stick, self._stick_frames = way, 0
            return [Event(Act.MOVE, way)]
        if tilt < STICK_OFF:
            self._stick = ""
        self._stick_frames += 1
        held = self._stick_frames - HOLD_FRAMES
        repeats = self._stick and held >= 0 and held % REPEAT_FRAMES == 0
        return [Event(Act.MOVE, self._stick, again=True)] if repeats else []
