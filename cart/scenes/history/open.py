"""The page for opening a game, a position or a backup."""

from cart.console import colours, text
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.console.world import World
from cart.rules.phrase import Phrase, listed
from cart.scenes.page import Page, line
from cart.scenes.shell import Shell

ABOUT = Phrase(
    "Quartet opens a friend's link, Gomoku's moves and files, a 2048 position, a 15-puzzle's "
    "scramble or solution, a picture, and a backup."
)
HOW_TO_DROP = Phrase("Drop a file on this window, or start Quartet with: quartet FILE")


class OpenPage(Page):
    """Offers Paste and a file picker, where the host has them, and says what can be opened."""

    def __init__(self, shell: Shell, world: World) -> None:
        super().__init__(shell, Phrase("Open"), world)

    def buttons(self) -> list[Button]:
        shell, ways = self.shell, []
        if shell.host.can_paste:
            ways.append((Phrase("Paste"), shell.paste))
        if shell.host.has_picker:
            ways.append((Phrase("Choose a file"), shell.ask_for_file))
        return [*(Button(line(n), *way) for n, way in enumerate(ways)), self.back_button()]

    def draw(self) -> None:
        super().draw()
        words = ABOUT if self.shell.host.has_picker else listed(ABOUT, HOW_TO_DROP, between="\n\n")
        top = line(len(self.panel.buttons) - 1).y + 3
        self.panel.world.draw_card(card := Box(8, top, WIDTH - 16, 110))
        text.block(card, words, colours.PAPER)
