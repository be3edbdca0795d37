"""Keys to events. A key is known by Pyxel's name for it, less the KEY_."""

from collections.abc import Collection

from cart.console.events import Act, Event


def bind(table: dict[Event, str]) -> dict[str, Event]:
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
    """A key's place decides if it has another script's letter, or if it steers, as ZQSD does."""
    steers = place in ("W", "A", "S", "D") and set(modifiers) <= {"SHIFT"}
    return place if place and (steers or code > 0x7F) else label


def meaning(key: str, modifiers: Collection[str]) -> Event | None:
    """None for a chord that is not ours."""
    if set(modifiers) <= {"SHIFT"}:
        return KEYS.get(key, Event(Act.OTHER))
    return CHORDS.get(" ".join([*(name for name in MODIFIERS if name in modifiers), key]))


class Keyboard:
    """A key repeats only if its press was accepted, and only while it means the same."""

    def __init__(self) -> None:
        self.held: dict[str, Event] = {}

    def press(self, key: str, modifiers: Collection[str]) -> Event | None:
        event = meaning(key, modifiers)
        self.held.pop(key, None)
        # A Mac does not say when a key comes up while Cmd is down.
        if event and event.act in REPEATING and "GUI" not in modifiers:
            self.held[key] = event
        return event

    def repeat(self, key: str, modifiers: Collection[str]) -> Event | None:
        event = self.held.get(key)
        if event and event == meaning(key, modifiers) and "GUI" not in modifiers:
            return event._replace(again=True)
        self.held.pop(key, None)
        return None
