"""Turns fingers and the mouse into events. A touch is a tap or a swipe, never both."""

from cart.console.events import Act, Event, way_of

SWIPE_PIXELS = 12


class Touch:
    """One finger, or the mouse's button, from when it comes down until it is lifted."""

    def __init__(self, x: int, y: int, frame: int) -> None:
        self.anchor = self.place = (x, y)  # Where a swipe is measured from, and where it is now.
        self.frame = frame  # The frame in which it came down.
        self.swiped = ""  # The direction of its last swipe, if it has made one.


class Pointer:
    """Turns the presses and movements of fingers and the mouse into events.

    Each finger is followed separately, by a number that the caller gives it.
    """

    def __init__(self) -> None:
        # Where to draw the mouse's arrow, if one is in use.
        self.arrow: tuple[int, int] | None = None
        self._touches: dict[int, Touch] = {}
        self._frame = 0

    def update(self) -> None:
        """Count a frame, so that events can say how long a finger has been down."""
        self._frame += 1

    def is_down(self, finger: int) -> bool:
        return finger in self._touches

    def press(self, finger: int, x: int, y: int) -> list[Event]:
        """Start following a finger that has come down at `x`, `y`, and return its PRESS event."""
        self._touches[finger] = Touch(x, y, self._frame)
        return [Event(Act.PRESS, "", x, y)]

    def move(self, finger: int, x: int, y: int) -> list[Event]:
        """Return the events for a finger or the mouse that has moved to `x`, `y`.

        That is a HOVER if it is not down, and otherwise a DRAG. A SWIPE is added as soon as the
        drag is long enough, and again each time that it changes direction.
        """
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
        """End the touch of `finger`, and return its TAP event unless it was a swipe."""
        touch = self._touches.pop(finger, None)
        if not touch or touch.swiped:
            return []
        return [Event(Act.TAP, "", *touch.place, age=self._frame - touch.frame)]

    def cancel(self, finger: int) -> None:
        """End the touch of `finger` with no event, as when the browser takes the gesture over."""
        self._touches.pop(finger, None)
