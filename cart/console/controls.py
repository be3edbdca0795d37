"""Reads Pyxel's keys, pads and mouse, and gives them as one ordered list of events a frame.

Quartet's own web page hides keys and touches from Pyxel, and passes them straight to the `Keyboard`
and the `Pointer`.
"""

from collections.abc import Callable
from math import hypot

import pyxel

from cart.console.events import Act, Device, Event, way_of
from cart.console.keyboard import KEYS, MODIFIERS, REPEATING, Keyboard, bind, name_of
from cart.console.pointer import SWIPE_PIXELS, Pointer

HOLD_FRAMES, REPEAT_FRAMES = 18, 4  # Before a held key first repeats, and between repeats.
# How far a stick must tilt to count as pushed, and fall back to count as released.
STICK_ON, STICK_OFF = 18_000, 10_000
MOUSE = -1  # The finger number that Pyxel's mouse has in the `Pointer`. No real finger has it.

KEY_CODES: dict[str, int] = {name: getattr(pyxel, f"KEY_{name}") for name in (*KEYS, *MODIFIERS)}
_KEY_NAMES = {code: name for name, code in KEY_CODES.items()}
_MODIFIER_CODES = {getattr(pyxel, f"KEY_{side}{n}") for n in MODIFIERS for side in ("", "L", "R")}
# Every pad that Pyxel supports. All act alike.
PADS = [f"GAMEPAD{number}" for number in (1, 2, 3, 4)]
PAD_BUTTONS = bind(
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
    }
)
PAD_CODES = {name: [getattr(pyxel, f"{pad}_BUTTON_{name}") for pad in PADS] for name in PAD_BUTTONS}
_STICK_CODES = [[getattr(pyxel, f"{pad}_AXIS_LEFT{axis}") for axis in "XY"] for pad in PADS]


def _repeats(code: int) -> bool:
    """Whether the held key or button `code` repeats in this frame.

    Its first press does not count.
    """
    return pyxel.btnp(code, hold=HOLD_FRAMES, repeat=REPEAT_FRAMES) and not pyxel.btnp(code)


class Controls:
    """Polls Pyxel's input devices, and remembers which kind the player used last.

    `place_of_key` gives, for a key code, the name of the key in that position on a US keyboard.
    """

    def __init__(self, has_mouse: bool, place_of_key: Callable[[int], str]) -> None:
        self.keyboard, self.pointer = Keyboard(), Pointer()
        self.pyxel_toggled_full_screen = False  # Whether Pyxel acted on Alt+Enter in this frame.
        self.device = Device.KEYS if has_mouse else Device.TOUCH
        self._has_mouse, self._place_of_key = has_mouse, place_of_key
        self._codes = dict(KEY_CODES)  # By key name: the code that last had that name.
        self._mouse = (pyxel.mouse_x, pyxel.mouse_y)
        self._stick, self._stick_frames = "", 0  # The direction held, and for how long.

    def poll(self) -> list[Event]:
        """Return this frame's events: keys first, then pads, then the mouse.

        Call it once a frame.
        """
        self.pointer.update()
        keys, pad = self._poll_keys(), self._poll_pad() + self._poll_stick()
        if keys or pad:
            self.pointer.arrow, self.device = None, Device.PAD if pad else Device.KEYS
        return keys + pad + self._poll_mouse()

    def dropped_files(self) -> list[str]:
        return list(pyxel.dropped_files)

    def _poll_keys(self) -> list[Event]:
        """Return the events of this frame's key presses, in order, and then of repeating keys.

        It reads `input_keys`, since `btnp` cannot tell the order of two presses within a frame.
        """
        codes, keyboard = [c for c in pyxel.input_keys if c not in _MODIFIER_CODES], self.keyboard
        held = [n for n in MODIFIERS if pyxel.btn(KEY_CODES[n]) or pyxel.btnr(KEY_CODES[n])]
        self.pyxel_toggled_full_screen = (
            pyxel.KEY_RETURN in codes
            and pyxel.btn(pyxel.KEY_ALT)
            and not pyxel.btn(pyxel.KEY_SHIFT)
        )
        events = []
        for code in codes:
            name = name_of(code, _KEY_NAMES.get(code, ""), self._place_of_key(code), held)
            self._codes[name] = code
            events.append(keyboard.press(name, held))
        repeating = [name for name in keyboard.held if _repeats(self._codes[name])]
        events += [keyboard.repeat(name, held) for name in repeating]
        return [event for event in events if event]

    def _poll_pad(self) -> list[Event]:
        """Return the events of the pad buttons that were pressed or that repeat in this frame.

        A button that two pads report at once counts once, since some drivers show one pad as two.
        """
        events = []
        for name, event in PAD_BUTTONS.items():
            if any(map(pyxel.btnp, PAD_CODES[name])):
                events.append(event)
            elif event.act in REPEATING and _repeats(max(PAD_CODES[name], key=pyxel.btn)):
                events.append(event._replace(again=True))
        return events

    def _poll_stick(self) -> list[Event]:
        """Return a move event if a left stick has just been pushed, or is held and repeats.

        Of several pads' sticks, the one that is tilted furthest counts.
        """
        sticks = ((pyxel.btnv(x), pyxel.btnv(y)) for x, y in _STICK_CODES)
        dx, dy = max(sticks, key=lambda stick: hypot(*stick))
        tilt, way = max(abs(dx), abs(dy)), way_of(dx, dy)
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

    def _poll_mouse(self) -> list[Event]:
        """Return this frame's events from Pyxel's mouse and its wheel.

        On a touch screen, Pyxel reports one finger as the mouse. Only a real mouse moves with no
        button down, so only then is the mouse's arrow shown.
        """
        pointer, button, events = self.pointer, pyxel.MOUSE_BUTTON_LEFT, list[Event]()
        (x, y), (last_x, last_y) = (pyxel.mouse_x, pyxel.mouse_y), self._mouse
        pressed, released = pyxel.btnp(button), pyxel.btnr(button)
        self._mouse = (x, y)
        if pressed:
            if pointer.is_down(MOUSE):  # One touch ended and the next began within a frame.
                events, released = pointer.lift(MOUSE), False
            if abs(x - last_x) + abs(y - last_y) >= SWIPE_PIXELS:
                pointer.arrow = None
            events += pointer.press(MOUSE, x, y)
            self.device = Device.KEYS if self._has_mouse else Device.TOUCH
        elif (x, y) != (last_x, last_y):
            if pointer.arrow or (self._has_mouse and not pointer.is_down(MOUSE)):
                pointer.arrow = (x, y)
            events += pointer.move(MOUSE, x, y)
        if released or not pyxel.btn(button):
            events += pointer.lift(MOUSE)
        if pyxel.mouse_wheel:
            events.append(Event(Act.SCROLL, "U" if pyxel.mouse_wheel > 0 else "D", again=True))
        return events
