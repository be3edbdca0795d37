"""History: the games of one kind, newest first."""

from typing import Any

from cart.console import colours, paint, sound, text
from cart.console.colours import Ramp
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.library.summary import Summary
from cart.play import words
from cart.play.result import counted
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.scenes.loading import load
from cart.scenes.page import Page
from cart.scenes.past import PastGame, date_and_tags
from cart.scenes.records import Records
from cart.scenes.shell import Shell
from cart.scenes.tabs import TABS, move_focus, tabs
from cart.views import VIEWS

LIST_Y, ROW_PITCH, ROWS, ROW_WIDTH = 80, 34, 6, WIDTH - 14
FOOT = row(ROW_Y - 3, 1, 1, 1, margin=4, gap=2)


def open_history(shell: Shell) -> None:
    load(shell, shell.library.read(), lambda _: shell.push(History(shell)))


class Entry(Button):
    """One game: how it ended and its chief figure, over its date and what sets it apart."""

    def __init__(self, box: Box, shell: Shell, game: Summary) -> None:
        headline = words.headline(game.spec, game.result, game.notes)
        super().__init__(box, headline, lambda: shell.push(PastGame(shell, game)))
        self.game, self._about = game, date_and_tags(shell, game)

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), game = self.box, self.game
        left, right, y = x + 8, x + w - 8, y + sunk
        paint.slab(x, y, w, h - sunk, ramp)
        figure = text.shorten(next(iter(words.figures(game.spec, game.result)), ""), 110)
        about, options = self._about, game.spec.label(game.variant, briefly=True)
        faint = ramp.text
        bright = self.world.accent.light if ramp is self.world.plain else ramp.text
        text.write(left, y + 6, self.label, bright)
        text.write(right, y + 6, figure, bright, align=text.RIGHT)
        text.write(left, y + 18, about, faint)
        room = right - left - text.width(about) - 8
        text.write(right, y + 18, text.shorten(options, room), faint, align=text.RIGHT)
        if game.notes.favourite:
            paint.sprite("star", left + text.width(self.label) + 10, y + 9)


class History(Page):
    """It opens on what was played last."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "History")
        last = shell.library.played_last()
        self.spec = last.spec if last else next(iter(SPECS.values()))
        self.games: list[Summary] = []
        self._starred = False  # Whether only the favourites are listed.
        self.first = 0  # The place in `games` of the top row.
        self._grip = (0, 0)  # Where a finger came down, and `first` at that moment.
        self.panel.focus = len(TABS) if last else 0

    def choose(self, spec: Spec[Any]) -> None:
        self.spec, self.first = spec, 0
        self.resume()

    def resume(self) -> None:
        games = self.shell.library.history(self.spec.name)[::-1]
        self.games = [game for game in games if game.notes.favourite] if self._starred else games
        self.panel.world = VIEWS[self.spec.name].world
        self.scroll(0)
        super().resume()

    def scroll(self, rows: int) -> None:
        count = len(self.games)
        self.first = max(min(self.first + rows, count - ROWS), 0)
        self.subtitle = counted(count, "starred game" if self._starred else "game")
        if count > ROWS:
            self.subtitle = f"Games {self.first + 1:,} to {self.first + ROWS:,} of {count:,}"

    def buttons(self) -> list[Button]:
        shell, shown = self.shell, self.games[self.first : self.first + ROWS]
        return [
            *tabs(self.spec, self.choose),
            *(
                Entry(Box(4, LIST_Y + place * ROW_PITCH, ROW_WIDTH, ROW_PITCH - 2), shell, game)
                for place, game in enumerate(shown)
            ),
            Button(FOOT[0], "Back", self.back, "back"),
            Button(FOOT[1], "Records", self._open_records, "records"),
            Button(FOOT[2], "All games" if self._starred else "Starred", self._switch_list, "keep"),
        ]

    def _switch_list(self) -> None:
        self._starred, above = not self._starred, len(self.panel.buttons) - self.panel.focus
        self.choose(self.spec)
        self.panel.focus = len(self.panel.buttons) - above  # The lists differ in length.

    def _open_records(self) -> None:
        own = (game.variant for game in self.games if game.is_own)
        self.shell.push(
            Records(self.shell, next(own, self.spec.chosen(self.shell.settings.values)))
        )

    def handle(self, event: Event) -> None:
        if event.act is Act.PRESS:
            self._grip = (event.y, self.first)
        elif event.act is Act.DRAG:
            self.scroll(self._grip[1] + int((self._grip[0] - event.y) / ROW_PITCH * 2) - self.first)
        elif event.act is Act.SCROLL:
            self.scroll(-1 if event.way == "U" else 1)
        elif event.act is Act.MOVE:
            self._move(event)
        else:
            super().handle(event)

    def _move(self, event: Event) -> None:
        """In the list, up and down scroll at its edges, and left and right turn a page."""
        place, before = self.panel.focus - len(TABS), self.first
        if 0 <= place < min(ROWS, len(self.games)):
            steps = {"L": -ROWS, "R": ROWS, "U": -(place == 0), "D": place == ROWS - 1}
            self.scroll(steps[event.way])
            if self.first != before or event.way in "LR":
                sound.play("focus")
                return
        move_focus(self.panel, event, self.spec, self.choose)

    def draw(self) -> None:
        super().draw()
        count, span = len(self.games), ROWS * ROW_PITCH - 2
        if not count:
            self.panel.world.draw_card(Box(8, 140, WIDTH - 16, 46))
            hint = f"Every game of {self.spec.title} that you play\nwill be kept here."
            if self._starred:
                hint = "Choose a game and press Add star\nto list it here, with your favourites."
            text.paragraph(WIDTH // 2, 153, hint, colours.PAPER, WIDTH - 32, text.CENTRE)
        elif count > ROWS:
            length = max(span * ROWS // count, 10)
            top = LIST_Y + (span - length) * self.first // (count - ROWS)
            paint.rounded(WIDTH - 8, LIST_Y - 1, 6, span + 2, colours.INK, radius=1)
            paint.rounded(WIDTH - 7, top, 4, length, self.panel.world.accent.face, radius=1)
