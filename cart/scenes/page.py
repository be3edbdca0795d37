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
    """The box of a button that fills one line of a page."""
    return row(FIRST_ROW_Y + number * ROW_PITCH, 1, margin=8)[0]


class Page(Scene):
    def __init__(
        self, shell: Shell, title: Phrase, world: World = HOME, subtitle: Phrase = NOTHING
    ) -> None:
        self.shell = shell
        self.title, self.subtitle = title, subtitle
        self.panel = Panel(self.buttons, world)

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    def back_button(self) -> Button:
        return Button(row(ROW_Y - 3, 1, margin=8)[0], Phrase("Back"), self.back)

    def paging(self, turn: Callable[[int], None], has_above: bool, has_below: bool) -> list[Button]:
        """Back, with Up and Down if there is more than a page."""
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
        self.panel.world.draw_backdrop()

    def _draw_sign(self) -> None:
        world, middle = self.panel.world, WIDTH // 2
        longest = max(text.width(self.title, text.Font.TITLE), text.width(self.subtitle))
        width = min(max(longest // 2 * 2 + 24, LEAST_SIGN_WIDTH), WIDTH)
        world.draw_card(Box(middle - width // 2, 1, width, 43))
        world.write_title(middle, 8 if self.subtitle else 14, self.title)
        text.write(middle, 28, self.subtitle, colours.PAPER, align=text.CENTRE, room=WIDTH - 12)
