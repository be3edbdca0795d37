"""Buttons, and a panel of them that works alike with keys, a pad and a pointer."""

from collections import deque
from collections.abc import Callable

from cart.console import language, paint, sound, text, transcript
from cart.console.colours import HAZE, INK, PAPER, WHITE, Ramp
from cart.console.events import SEEING_FRAMES, Act, Event
from cart.console.layout import HEIGHT, ROW_Y, Box
from cart.console.strip import CachedStrip
from cart.console.widths import PADDING, fitted
from cart.console.world import HOME, World
from cart.rules.game import DIRECTIONS
from cart.rules.phrase import NOTHING, Phrase

FLASH_FRAMES = 6
TALL_HEIGHT = 50  # From here up, a button's icon is set on a medal.
CHOICE_WIDTH, ARROW_WIDTH = 132, 27


class Button:
    """A labelled button that calls `press`. `icon` is the name of a sprite."""

    # Whether its width may be traded with its neighbours' so that all their labels fit.
    shares_row = True
    # For one of a group, such as tabs, whether it is selected. Otherwise None.
    is_chosen: bool | None = None

    def __init__(
        self,
        box: Box,
        label: Phrase,
        press: Callable[[], object],
        icon: str = "",
        enabled: bool = True,
    ) -> None:
        self.box, self.label, self.press = box, label, press
        self.icon, self.enabled = icon, enabled
        self.world: World = HOME  # Its panel replaces this with the panel's own.

    def tap(self, x: int) -> None:
        """Act on a tap or click at the screen column `x`. A plain button ignores where it was."""
        self.press()

    def draw_focus(self) -> None:
        """Draw the ring behind the focused button, with a shadow in case the scenery is light."""
        x, y, w, h = self.box
        paint.rounded(x, y, w + 2, h + 2, INK, radius=3)
        paint.rounded(x - 1, y - 1, w + 2, h + 2, WHITE, radius=3)

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        """Draw the button in the colours of `ramp`, a pixel lower if it is `sunk` by a press."""
        x, y, w, h = self.box
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        middle, top = y + h // 2 + sunk, y + h // 2 - 4 + sunk
        is_one_line = text.width(self.label) <= w - PADDING
        if self.icon and h >= TALL_HEIGHT:
            self._draw_badge(x + w // 2, middle - 8 - 3 * (not is_one_line), ramp)
            top = middle + 9
        elif self.icon and is_one_line:
            ink = ramp.text if self.enabled else HAZE
            paint.icon(self.icon, x + w // 2, middle - 6 - h // 36, ink)
            top = middle + 2 + h // 36
        text.around(x + w / 2, top, self.label, ramp.text, w - PADDING)

    def _draw_badge(self, x: int, y: int, ramp: Ramp) -> None:
        """Draw the icon on a disc, which is dark on a light button and light on a dark one."""
        medal = self.world.accent if ramp is self.world.plain else self.world.plain
        paint.medal(x, y, 12, medal)
        paint.icon(self.icon, x, y - 1, medal.text)


class Offer(Button):
    """A button with a second line of text, `about`. A `heading` is drawn in place of its label."""

    shares_row = False

    def __init__(
        self,
        box: Box,
        label: Phrase,
        about: Phrase,
        press: Callable[[], object],
        enabled: bool = True,
        heading: Phrase = NOTHING,
    ) -> None:
        super().__init__(box, label, press, enabled=enabled)
        self.lines = (heading or label, about) if about else (heading or label,)

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        for number, line in enumerate(self.lines):
            top = y + sunk + (h - 11 * len(self.lines)) // 2 + 1 + 11 * number
            text.write(x + w / 2, top, line, ramp.text, align=text.CENTRE, room=w - 6)


class PortraitButton(Button):
    """A button with a sprite 24 pixels wide, and beside that its label over the words `about`."""

    shares_row = False

    def __init__(
        self, box: Box, picture: str, label: Phrase, about: Phrase, press: Callable[[], object]
    ) -> None:
        super().__init__(box, label, press)
        self._picture, self.about, self.is_ticked = picture, about, False

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        middle = y + h // 2 - 1 + sunk
        paint.sprite(self._picture, x + 18, middle)
        text.write(x + 35, middle - 9, self.label, ramp.text, room=w - 51)
        text.write(x + 35, middle + 2, self.about, ramp.text, room=w - 39)
        if self.is_ticked:
            paint.sprite("tick", x + w - 10, y + 10 + sunk)


class Choice(Button):
    """A button that shows a `value` between two arrows, which call `step` with -1 or 1.

    The label stands to the left of the value. With no label, the value fills the box.
    """

    def __init__(
        self, box: Box, label: Phrase, value: Phrase, step: Callable[[int], object]
    ) -> None:
        super().__init__(box, label, lambda: step(1))
        self.value, self.step = value, step
        self._width = CHOICE_WIDTH if label else box.w

    def tap(self, x: int) -> None:
        """Step back if the tap at the screen column `x` is on the left arrow, or else forward."""
        self.step(-1 if -8 <= x - (self.box.x + self.box.w - self._width) < ARROW_WIDTH + 8 else 1)

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        left = x + w - self._width
        paint.slab(x, y, w, h, self.world.sunken)
        top = y + (h - 9) // 2
        text.around(x + 9, top + 1, self.label, PAPER, max(left - x - 11, 9), align=text.LEFT)
        paint.slab(left, y + sunk, self._width, h - sunk, ramp)
        paint.icon("left", left + ARROW_WIDTH // 2, y + 13 + sunk, ramp.text)
        paint.icon("right", x + w - ARROW_WIDTH // 2 - 1, y + 13 + sunk, ramp.text)
        room = self._width - 2 * ARROW_WIDTH + 16
        text.around(left + self._width / 2, top + sunk, self.value, ramp.text, room)


def _boxes_and_labels(buttons: list[Button]) -> list[tuple[Box, Phrase]]:
    return [(button.box, button.label) for button in buttons]


def _fitted_boxes(buttons: list[Button]) -> list[Box]:
    """Return a box for each button, with the widths in a row adjusted if a label does not fit."""
    boxes, rows = [button.box for button in buttons], dict[int, list[int]]()
    for index in sorted(range(len(buttons)), key=boxes.__getitem__):
        if buttons[index].shares_row:
            rows.setdefault(boxes[index].y, []).append(index)
    for row in rows.values():
        if row[1:] and any(text.width(buttons[i].label) > boxes[i].w - PADDING for i in row):
            for index, box in zip(row, fitted([(boxes[i], buttons[i].label) for i in row])):
                boxes[index] = box
    return boxes


class Panel:
    """The buttons of a screen, with the focus. It passes events to them, and draws them.

    `build` makes the buttons anew for every frame and every event, so that none is ever stale.
    """

    def __init__(self, build: Callable[[], list[Button]], world: World, focus: int = 0) -> None:
        self._build = build
        self.world = world
        self.focus = focus  # An index into `buttons`.
        self.buttons: list[Button] = []
        # The boxes, labels and language for which `_boxes` were fitted.
        self._planned: object = None
        self._boxes: list[Box] = []
        self._frame = 0
        self._row: CachedStrip | None = None
        # Recent sets of buttons that gave way to different ones, each with the frame when it did.
        self._replaced: deque[tuple[int, list[Button]]] = deque(maxlen=8)
        self._flash = (0, 0)  # Which button was pressed, and for how many more frames it shows.

    def handle(self, event: Event) -> bool:
        """Move the focus or press a button as `event` asks. Return whether the event was used."""
        self.refresh()
        if event.act in (Act.TAP, Act.HOVER):
            for index, button in enumerate(self.buttons):
                if button.box.holds(event.x, event.y):
                    self.focus = index
                    if event.act is Act.TAP and self._was_seen(button, event):
                        self._press(lambda b=button: b.tap(event.x))  # type: ignore[misc]
                    return True
            return False
        focused = self.buttons[self.focus]
        if event.act is Act.OK:
            self._press(focused.press)
        elif event.act is Act.MOVE and event.way in "LR" and isinstance(focused, Choice):
            if not event.again:
                self._press(lambda: focused.step(DIRECTIONS[event.way][0]))
        elif event.act is Act.MOVE:
            self.focus = self._neighbour(*DIRECTIONS[event.way])
            sound.play("focus")
        return event.act in (Act.OK, Act.MOVE)

    def press(self, index: int) -> None:
        """Focus and press the button at `index`, as a screen reader does."""
        self.focus = index
        self._press(self.buttons[index].press)

    def holds(self, x: int, y: int) -> bool:
        """Whether the pixel `x`, `y` is on one of the buttons."""
        return any(button.box.holds(x, y) for button in self.buttons)

    @property
    def has_just_changed(self) -> bool:
        """Whether the buttons changed so recently that a tap might be meant for the old ones."""
        return any(self._frame - frame <= SEEING_FRAMES for frame, _ in self._replaced)

    def _was_seen(self, button: Button, tap: Event) -> bool:
        """Whether `button` had been in its place long enough for `tap` to be meant for it.

        It must have been there from shortly before the finger came down until now.
        """
        for frame, buttons in self._replaced:
            if self._frame - frame < tap.age + SEEING_FRAMES:
                there = next((b for b in buttons if b.box.holds(tap.x, tap.y)), None)
                if not (there and there.label == button.label):
                    return False
        return True

    def refresh(self) -> None:
        """Rebuild the buttons from the screen's present state, and fit them to their labels."""
        before, self.buttons = self.buttons, self._build()
        if (planned := (_boxes_and_labels(self.buttons), language.current)) != self._planned:
            self._planned, self._boxes = planned, _fitted_boxes(self.buttons)
        for button, box in zip(self.buttons, self._boxes):
            button.world, button.box = self.world, box
        if before and _boxes_and_labels(before) != _boxes_and_labels(self.buttons):
            self._replaced.append((self._frame, before))
        self.focus = min(self.focus, len(self.buttons) - 1)

    def update(self) -> None:
        """Count a frame and rebuild the buttons. Call it once a frame."""
        self._frame += 1
        self.refresh()
        self._flash = (self._flash[0], max(self._flash[1] - 1, 0))

    def draw(self, show_focus: bool = True) -> None:
        """Draw every button, with the focused one highlighted if `show_focus` is set."""
        for index, button in enumerate(self.buttons):
            focused = show_focus and index == self.focus
            if focused:
                button.draw_focus()
            world = self.world
            ramp = world.sunken if not button.enabled else world.accent if focused else world.plain
            is_sunk = self._flash[0] == index and self._flash[1] > 0
            if transcript.current:
                with transcript.current.owned_by(button):
                    button.draw(ramp, is_sunk)
            else:
                button.draw(ramp, is_sunk)

    def draw_row(self, show_focus: bool) -> None:
        """Draw the buttons on a screen with a board, and the scenery behind the bottom row.

        If all of them are plain buttons in that row, the drawing is cached until they change.
        """

        def paint_row(*_inputs: object) -> None:
            self.world.draw_foot()
            self.draw(show_focus)

        if all(type(button) is Button and button.box.y >= ROW_Y for button in self.buttons):
            faces = [(b.box, b.label, b.icon, b.enabled) for b in self.buttons]
            self._row = self._row or CachedStrip(ROW_Y - 1, HEIGHT)
            self._row.draw(paint_row, faces, show_focus, self.focus, self._flash)
        else:
            paint_row()

    def _press(self, action: Callable[[], object]) -> None:
        """Run `action` for the focused button, with a click.

        A disabled one only sounds a refusal.
        """
        enabled = self.buttons[self.focus].enabled
        sound.play("press" if enabled else "refuse")
        if enabled:
            self._flash = (self.focus, FLASH_FRAMES)
            action()

    def _neighbour(self, dx: int, dy: int) -> int:
        """Return the index of the button to which the focus moves in the direction `dx`, `dy`.

        That is the nearest button that way. At the edge, it wraps round to the other side.
        """
        here = self.buttons[self.focus].box

        def distance(index: int) -> tuple[bool, int, int]:
            box = self.buttons[index].box
            across = 2 * (box.x - here.x) + box.w - here.w
            if dx:
                return box.y != here.y, (across * dx - 1) % 9999, 0
            return False, ((box.y - here.y) * dy - 1) % 9999, abs(across)

        return min(range(len(self.buttons)), key=distance)
