"""The records: games played and won, and the best results, for each game and variant."""

from functools import partial

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import WIDTH
from cart.console.widgets import Button, Choice
from cart.rules.document import BadRecord
from cart.rules.record import Record
from cart.saves.notes import checked_play
from cart.saves.results import Best, Tally
from cart.scenes.games import OPENED, own_slot
from cart.scenes.page import Page, line
from cart.scenes.play import games
from cart.scenes.review import start_review
from cart.scenes.shell import Shell
from cart.views import VIEWS

KINDS = list(VIEWS.values())


class BestGame(Button):
    """A result, which opens the review of its game."""

    detail = ""

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        text.write(x + 9, y + 5, self.label, ramp.text)
        text.paragraph(x + 9, y + 16, self.detail, ramp.text, w - 34, most=1)
        if self.enabled:
            paint.icon("review", x + w - 14, y + 13, ramp.text)


class Records(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Records")
        self._game = 0
        self._step_game(0)

    def _step_game(self, by: int) -> None:
        self._game = (self._game + by) % len(KINDS)
        self._kind = kind = KINDS[self._game]
        self.panel.accent = kind.accent
        self._variants = [v for v in self.shell.results.variants() if v.startswith(f"{kind.name}-")]
        chosen = own_slot(self.shell, kind).name
        self._variant = self._variants.index(chosen) if chosen in self._variants else 0
        self._step_variant(0)

    def _step_variant(self, by: int) -> None:
        self._tally = Tally("Not played yet")
        if self._variants:
            self._variant = (self._variant + by) % len(self._variants)
            self._tally = self.shell.results.tally(self._variants[self._variant])
        self.subtitle = self._tally.label

    def buttons(self) -> list[Button]:
        count = len(self._variants)
        variant = Choice(
            line(1),
            "Variant",
            f"{self._variant + 1} of {count}" if count else "-",
            self._step_variant,
        )
        variant.enabled = count > 1
        buttons: list[Button] = [
            Choice(line(0), "Game", self._kind.title, self._step_game),
            variant,
        ]
        for assisted in (False, True):
            for measure in self._kind.measures:
                best, box = self._tally.find(measure.key, assisted), line(len(buttons) + 1)
                label = measure.label + ", assisted" * assisted
                button = BestGame(box, label, partial(self._review, best), enabled=best is not None)
                button.detail = f"{measure.show(best.value)} on {best.date}" if best else "None yet"
                buttons.append(button)
        return [*buttons, self.back_button()]

    def _review(self, best: Best | None) -> None:
        try:
            record = Record.parse(best.record if best else "")
            if record.game != self._kind.name:
                raise BadRecord(f"it is a game of {record.game}")
        except BadRecord as error:
            self.shell.tell(f"That game cannot be replayed: {error}.")
            return
        record.play, others = checked_play(record.play), games(self.shell, self._kind)

        def play_from(ply: int) -> None:
            others.ask_to_open(lambda: others.rewind(record, ply, OPENED))

        start_review(self.shell, self._kind, record, play_from)

    def draw(self) -> None:
        super().draw()
        x, y, w, h = line(2)
        paint.slab(x, y, w, h, colours.SUNKEN)
        counts = f"Played {self._tally.played:,} · Won {self._tally.won:,}"
        text.paragraph(WIDTH // 2, y + 11, counts, colours.PAPER, w - 8, text.CENTRE, 1)
