"""A screen that is a title and some buttons, which Esc leaves."""

from abc import abstractmethod
from collections.abc import Callable

from cart.console import colours, sound, text
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button, Panel
from cart.console.world import HOME, World
from cart.rules.phrase import NOTHING, Phrase
from cart.scenes.shell import Scene, Shell

FIRST_ROW_Y, ROW_PITCH = 48, 33
LEAST_SIGN_WIDTH = 140


def line(number: int) -> Box:
    """Return the box of a full-width button on line `number` of a page, counting from 0."""
    return row(FIRST_ROW_Y + number * ROW_PITCH, 1, margin=8)[0]


class Page(Scene):
    """A screen with a title and buttons, which Esc leaves. A subclass supplies `buttons`."""

    def __init__(
        self, shell: Shell, title: Phrase, world: World = HOME, subtitle: Phrase = NOTHING
    ) -> None:
        self.shell = shell
        self.title, self.subtitle = title, subtitle
        self.panel = Panel(self.buttons, world)

    @abstractmethod
    def buttons(self) -> list[Button]:
        """Return the page's buttons as they are now. It is called on every frame."""

    def back_button(self) -> Button:
        """Return the full-width Back button for the bottom of the page."""
        return Button(row(ROW_Y - 3, 1, margin=8)[0], Phrase("Back"), self.back)

    def paging(self, turn: Callable[[int], None], has_above: bool, has_below: bool) -> list[Button]:
        """Return the bottom row: Back, with Up and Down if there is another page either way.

        Up calls `turn` with -1, and Down with 1.
        """
        if not (has_above or has_below):
            return [self.back_button()]
        back, up, down = row(ROW_Y - 3, 2, 1, 1, margin=8)
        return [
            Button(back, Phrase("Back"), self.back),
            Button(up, Phrase("Up").meaning("the page before"), lambda: turn(-1), "up", has_above),
            Button(
                down, Phrase("Down").meaning("the next page"), lambda: turn(1), "down", has_below
            ),
        ]

    def resume(self) -> None:
        self.panel.refresh()

    def handle(self, event: Event) -> None:
        if event.act is Act.BACK:
            sound.play("back")
            self.back()
        else:
            self.panel.handle(event)

    def update(self) -> None:
        self.panel.update()

    def draw(self) -> None:
        self.draw_ground()
        self._draw_sign()
        self.panel.draw()

    def draw_ground(self) -> None:
        """Draw what lies behind the title and the buttons. A subclass may add to it."""
        self.panel.world.draw_backdrop()

    def _draw_sign(self) -> None:
        """Draw the card at the top of the page, with the title and the subtitle."""
        world, middle = self.panel.world, WIDTH // 2
        longest = max(text.width(self.title, text.Font.TITLE), text.width(self.subtitle))
        width = min(max(longest // 2 * 2 + 24, LEAST_SIGN_WIDTH), WIDTH)
        world.draw_card(Box(middle - width // 2, 1, width, 43))
        world.write_title(middle, 8 if self.subtitle else 14, self.title)
        text.write(middle, 28, self.subtitle, colours.PAPER, align=text.CENTRE, room=WIDTH - 12)
