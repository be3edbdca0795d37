"""Turns key presses into events. A key's name is Pyxel's name for it, without the KEY_."""

from collections.abc import Collection

from cart.console.events import Act, Event


def bind(table: dict[Event, str]) -> dict[str, Event]:
    """Turn a table of events and their space-separated key names into a table by key name."""
    return {name: event for event, names in table.items() for name in names.split()}


KEYS = bind(
    {
        Event(Act.MOVE, "U"): "UP W KP_8",
        Event(Act.MOVE, "D"): "DOWN S KP_2",
        Event(Act.MOVE, "L"): "LEFT A KP_4",
        Event(Act.MOVE, "R"): "RIGHT D KP_6",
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
    }
)
MODIFIERS = ("CTRL", "GUI", "ALT", "SHIFT")  # GUI is Cmd on a Mac.
# Every other chord belongs to the system or the browser.
CHORDS = {
    "CTRL Z": Event(Act.UNDO),
    "GUI Z": Event(Act.UNDO),
    "CTRL SHIFT Z": Event(Act.REDO),
    "GUI SHIFT Z": Event(Act.REDO),
    "CTRL Y": Event(Act.REDO),
}
REPEATING = (Act.MOVE, Act.UNDO, Act.REDO)


def name_of(code: int, label: str, place: str, modifiers: Collection[str]) -> str:
    """Choose the name by which a pressed key is looked up: its `label` or its `place`.

    `label` names the key by what is printed on it, and `place` by its position on a US keyboard.
    The place is used for a letter of another script, such as Cyrillic, and for the keys in the
    position of WASD, such as ZQSD on a French keyboard.
    """
    steers = place in ("W", "A", "S", "D") and set(modifiers) <= {"SHIFT"}
    return place if place and (steers or code > 0x7F) else label


def meaning(key: str, modifiers: Collection[str]) -> Event | None:
    """Return the event that `key` stands for while `modifiers` are held.

    A plain key with no use gives `Act.OTHER`. A combination that Quartet does not use gives None.
    """
    if set(modifiers) <= {"SHIFT"}:
        return KEYS.get(key, Event(Act.OTHER))
    return CHORDS.get(" ".join([*(name for name in MODIFIERS if name in modifiers), key]))


class Keyboard:
    """Turns key presses into events, and tracks which held keys may repeat."""

    def __init__(self) -> None:
        self.held: dict[str, Event] = {}  # By key name, the event that each would repeat.

    def press(self, key: str, modifiers: Collection[str]) -> Event | None:
        """Return the event for a key that has just gone down, or None for an unused combination."""
        event = meaning(key, modifiers)
        self.held.pop(key, None)
        # A Mac does not say when a key comes up while Cmd is down.
        if event and event.act in REPEATING and "GUI" not in modifiers:
            self.held[key] = event
        return event

    def repeat(self, key: str, modifiers: Collection[str]) -> Event | None:
        """Return the event for an auto-repeat of `key`, or None if the key may not repeat.

        A key repeats only if `press` noted it as held, and only while it still means the same.
        """
        event = self.held.get(key)
        if event and event == meaning(key, modifiers) and "GUI" not in modifiers:
            return event._replace(again=True)
        self.held.pop(key, None)
        return None
