"""Saving everything as one file, and opening such a file."""

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import WIDTH
from cart.console.widgets import Button
from cart.library import backup
from cart.scenes.loading import load
from cart.scenes.page import Page, line
from cart.scenes.question import Question
from cart.scenes.shell import Shell

ABOUT = (
    "A backup is one file with every game, your bests, your settings and your picture.\n\n"
    "Open it on any device to add its games to those that are there. Nothing is taken away."
)
SHORT_OF_ROOM = (
    "This browser's storage is nearly full. To make room, the oldest games will lose their moves. "
    "Their results stay, and so do your bests and the games that you keep for good.\n\n"
    "A backup keeps everything."
)


def offer_backup(shell: Shell) -> None:
    def save() -> None:
        shell.push(page := Backup(shell))
        page.save()

    shell.push(Question(shell, "Short of room", SHORT_OF_ROOM, "Save a backup", save, "Not now"))


class Backup(Page):
    def __init__(self, shell: Shell, accent: Ramp = colours.EMBER) -> None:
        super().__init__(shell, "Backup", accent)
        self._words = ABOUT

    def buttons(self) -> list[Button]:
        return [
            Button(line(0), "Save a backup", self.save),
            Button(line(1), "Open a backup", self._open),
            self.back_button(),
        ]

    def save(self) -> None:
        load(self.shell, backup.write(self.shell.library), self._hand_over)

    def _hand_over(self, content: str) -> None:
        name = f"quartet-backup-{self.shell.library.today()}.json"
        try:
            where = self.shell.host.hand_over(name, content, None)
            self._words = f"{where}\n\n{backup.warning(content)}"
        except OSError as error:
            self._words = f"It could not be saved: {error.strerror or error}."

    def _open(self) -> None:
        self._words = self.shell.host.ask_for_file(pictures_only=False) or ABOUT

    def draw(self) -> None:
        super().draw()
        paint.slab(8, 123, WIDTH - 16, 155, colours.SUNKEN)
        text.paragraph(16, 132, self._words, colours.PAPER, WIDTH - 32, most=13)
