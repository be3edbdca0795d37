"""Fingers and the mouse to events. A touch is a tap or a swipe, never both."""

from cart.console.events import Act, Event, way_of

SWIPE_PIXELS = 12


class Touch:
    def __init__(self, x: int, y: int, frame: int) -> None:
        self.anchor = self.place = (x, y)
        self.frame = frame
        self.swiped = ""


class Pointer:
    """Each finger is followed by itself, under a number of its own."""

    def __init__(self) -> None:
        self.arrow: tuple[int, int] | None = None  # Where to draw it, if a mouse is in use.
        self._touches: dict[int, Touch] = {}
        self._frame = 0

    def update(self) -> None:
        self._frame += 1

    def is_down(self, finger: int) -> bool:
        return finger in self._touches

    def press(self, finger: int, x: int, y: int) -> list[Event]:
        self._touches[finger] = Touch(x, y, self._frame)
        return [Event(Act.PRESS, "", x, y)]

    def move(self, finger: int, x: int, y: int) -> list[Event]:
        """A swipe counts as soon as it is long enough, and again at each turn that it takes."""
        if not (touch := self._touches.get(finger)):
            return [Event(Act.HOVER, "", x, y)]
        if touch.place == (x, y):
            return []
        touch.place = (x, y)
        events = [Event(Act.DRAG, "", x, y, again=True, age=self._frame - touch.frame)]
        dx, dy = x - touch.anchor[0], y - touch.anchor[1]
        if max(abs(dx), abs(dy)) >= SWIPE_PIXELS:
            before, touch.swiped, touch.anchor = touch.swiped, way_of(dx, dy), (x, y)
            if touch.swiped != before:
                events.append(Event(Act.SWIPE, touch.swiped, x, y, again=bool(before)))
        return events

    def lift(self, finger: int) -> list[Event]:
        touch = self._touches.pop(finger, None)
        if not touch or touch.swiped:
            return []
        return [Event(Act.TAP, "", *touch.place, age=self._frame - touch.frame)]

    def cancel(self, finger: int) -> None:
        self._touches.pop(finger, None)
