"""The screen after an unexpected exception."""

from cart import __version__
from cart.console import colours, text
from cart.console.layout import WIDTH, Box
from cart.console.widgets import Button
from cart.host.store import cause_of
from cart.rules.phrase import Phrase, listed
from cart.scenes.page import Page
from cart.scenes.shell import Shell


def _rescue(shell: Shell) -> bool:
    """Try to save everything after an error. Return whether all of it is now saved."""
    try:
        shell.library.close()
    except Exception:  # The fault may lie in the saving itself.
        return False
    return shell.library.is_saved


class ErrorScreen(Page):
    """The apology that is shown after an unexpected exception, with where to find the report.

    Creating it saves what can be saved and writes the report, so create it while handling `error`.
    """

    def __init__(self, shell: Shell, error: BaseException) -> None:
        import traceback  # Imported here, since most runs need neither of these.
        from datetime import datetime

        super().__init__(
            shell, Phrase("Sorry!"), subtitle=Phrase("Quartet has met an error of its own")
        )
        saved = (
            Phrase("Your games are saved.")
            if _rescue(shell)
            else Phrase("Your last moves may not be saved.")
        )
        name = f"crash-{datetime.now():%Y%m%d-%H%M%S-%f}.txt"
        report = f"Quartet {__version__}\n\n{''.join(traceback.format_exception(error))}"
        try:
            where = Phrase("A report is in {place}", place=shell.host.save_report(name, report))
        except OSError as refusal:
            print(report)
            where = Phrase(
                "No report could be saved: {cause}. It was printed instead.",
                cause=cause_of(refusal),
            )
        self._words = listed(saved, where, between=" ")

    def buttons(self) -> list[Button]:
        return [self.back_button()]

    def draw(self) -> None:
        super().draw()
        self.panel.world.draw_card(Box(8, 90, WIDTH - 16, 130))
        text.paragraph(16, 100, self._words, colours.PAPER, WIDTH - 32, most=10)
