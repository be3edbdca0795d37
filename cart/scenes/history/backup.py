"""Saving everything as one file."""

from cart.console import colours, text
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.console.world import HOME, World
from cart.library import backup
from cart.results.export import write_backup
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes.loading import load
from cart.scenes.page import Page, line
from cart.scenes.shell import Shell

ABOUT = Phrase(
    "A backup is one file with every game, your bests, your settings and your picture.\n\n"
    "Open it on any device to add its games to those that are there. Nothing is taken away."
)
SEVEN_DAYS = Phrase("Safari deletes a site's games after seven days without a visit. To keep them:")


class BackupPage(Page):
    """The page that explains backups and saves one."""

    def __init__(self, shell: Shell, world: World = HOME) -> None:
        super().__init__(shell, Phrase("Backup"), world)
        self._words, self._steps = ABOUT, NOTHING

    def buttons(self) -> list[Button]:
        return [
            Button(line(0), Phrase("Save a backup"), self.save),
            self.back_button(),
        ]

    def save(self) -> None:
        load(self.shell, write_backup(self.shell.library), self._hand_over)

    def _hand_over(self, written: backup.Written) -> None:
        """Give a finished backup to the host to save as a file, and show what came of that."""

        def report(words: Phrase) -> None:
            self._words = listed(words, written.warning, self._steps, between="\n\n")

        name = f"quartet-backup-{self.shell.library.clock.today()}.json"
        self.shell.host.save_file(name, written.text, report)

    def draw(self) -> None:
        super().draw()
        self.panel.world.draw_card(Box(8, 84, WIDTH - 16, 197))
        text.paragraph(16, 94, self._words, colours.PAPER, WIDTH - 32, most=16)


class KeepingPage(BackupPage):
    """How to take the games to where the browser will not delete them."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title, self._steps = Phrase("Keep your games"), shell.host.keeping_steps
        self._words = listed(SEVEN_DAYS, self._steps, between="\n\n")
