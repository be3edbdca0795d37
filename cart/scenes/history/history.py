"""History: the games of one kind, newest first, each with a thumbnail of its board."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from heapq import merge
from typing import Any

from cart.console import colours, paint, sound, text
from cart.console.colours import Ramp
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.library.summary import OLDEST_FIRST, Summary
from cart.play import words
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes.history.backup import BackupPage
from cart.scenes.history.open import OpenPage
from cart.scenes.history.past import PastGame, when
from cart.scenes.history.small import SmallBoards
from cart.scenes.shell import Shell
from cart.scenes.tabs import TABS, TabbedPage
from cart.views import LOOKS

LIST_Y, ROW_PITCH, ROWS, ROW_WIDTH, SMALL_SIDE = 80, 41, 5, WIDTH - 14, 32
GAMES_PER_PAUSE = 1000

Tries = list[Summary]  # The games played from one start, newest first.


class HistoryRow(Button):
    """A row of History. It shows the latest of `tries`: its board, how it ended, and when."""

    def __init__(self, box: Box, history: "History", tries: Tries) -> None:
        shell, game = history.shell, tries[0]
        headline = words.headline(game.spec, game.result, game.notes)
        super().__init__(box, headline, lambda: shell.push(PastGame(shell, tries)))
        self.game, self._tries, self._history = game, tries, history

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        (x, y, w, h), game, count = self.box, self.game, len(self._tries)
        left, right, y = x + SMALL_SIDE + 9, x + w - 9, y + sunk
        paint.slab(x, y, w, h - sunk, ramp)
        self._history.small_boards.draw(game, x + 4, y + 3)
        bright = self.world.accent.light if ramp is self.world.plain else ramp.text
        figure = text.shorten(next(iter(words.figures(game.spec, game.result)), NOTHING), 100)
        is_starred = any(each.notes.favourite for each in self._tries)
        headline = text.shorten(self.label, right - left - text.width(figure) - 5 - 12 * is_starred)
        text.write(left, y + 5, headline, bright)
        text.write(right, y + 5, figure, bright, align=text.RIGHT)
        tries = Phrase("{count:,} try", "{count:,} tries", count=count) if count > 1 else NOTHING
        text.write(left, y + 15, when(game), ramp.text, room=right - left - text.width(tries) - 4)
        text.write(right, y + 15, tries, bright, align=text.RIGHT)
        options = game.spec.label(game.variant, briefly=True)
        about = listed(*words.tags(game.notes, game.result.is_final), options)
        text.write(left, y + 25, text.shorten(about, right - left), ramp.text)
        if is_starred:
            text.describe(Phrase("Starred"))
            paint.sprite("star", left + text.width(headline) + 9, y + 8)


class History(TabbedPage):
    """The scrolling list of past games, with one row for all the tries from the same start.

    It opens at the tab of the game that was played last.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Phrase("History"))
        past = shell.library.past
        tasks = (game for name in SPECS for game in past.tasks(name)[-1:])
        last = max(filter(None, (past.played_last(), *tasks)), key=OLDEST_FIRST, default=None)
        self.spec = last.spec if last else next(iter(SPECS.values()))
        self.rows: list[Summary] = []  # The latest try from each start.
        self._earlier: dict[str, Tries] = {}  # The earlier tries, by the id of the latest.
        self.first = 0  # The index in `rows` of the top row on screen.
        self.small_boards = SmallBoards(shell.library, SMALL_SIDE)
        self._is_starred = False  # Whether only the favourites are listed.
        self._listing: Iterator[None] | None = None
        self._grip = (0, 0)  # The y at which a finger came down, and `first` at that moment.
        self.panel.focus = len(TABS) if last else 0

    def choose(self, spec: Spec[Any]) -> None:
        self.spec, self.first = spec, 0
        self.resume()

    def resume(self) -> None:
        self.panel.world = LOOKS[self.spec.name].world
        self._listing = self._fill_rows()
        self.shell.budget.charge(partial(next, self._listing, None))
        super().resume()

    def _fill_rows(self) -> Iterator[None]:
        """Fill `rows` with the chosen game's history, grouping the tries from the same start.

        It pauses now and then, so that the newest games are shown while the rest are being grouped.
        """
        past, name = self.shell.library.past, self.spec.name
        newest_first = reversed(past.history(name)), reversed(past.tasks(name))
        games = merge(*newest_first, key=OLDEST_FIRST, reverse=True)
        latest = defaultdict[object, dict[object, Summary]](dict)
        self.rows, self._earlier = [], {}
        for count, game in enumerate(games, 1):
            if game.notes.favourite or not self._is_starred:
                # No list or tuple is made for a game, or the collector would take whole frames.
                deal = game.seed if game.notes.is_from_deal else game.notes.stage or game.id_prefix
                if (shown := latest[game.variant].setdefault(deal, game)) is game:
                    self.rows.append(game)
                else:
                    self._earlier.setdefault(shown.id, []).append(game)
            if count % GAMES_PER_PAUSE == 0:
                yield None
        self.scroll(0)

    def tries(self, latest: Summary) -> Tries:
        """Return all the tries in the row of the game `latest`, newest first."""
        return [latest, *self._earlier.get(latest.id, ())]

    def scroll(self, rows: int) -> None:
        """Scroll down by `rows`, or up if negative, as far as possible, and update the subtitle."""
        count = len(self.rows)
        self.first = max(min(self.first + rows, count - ROWS), 0)
        self.subtitle = Phrase("{count:,} game", "{count:,} games", count=count)
        if self._is_starred:
            self.subtitle = Phrase("{count:,} starred game", "{count:,} starred games", count=count)
        if count > ROWS:
            place = {"first": self.first + 1, "last": self.first + ROWS, "count": count}
            self.subtitle = Phrase("Games {first:,} to {last:,} of {count:,}", **place)

    def buttons(self) -> list[Button]:
        shell, shown = self.shell, self.rows[self.first : self.first + ROWS]
        foot = [
            (Phrase("Back"), self.back, "back"),
            (Phrase("All") if self._is_starred else Phrase("Starred"), self._switch_list, "keep"),
        ]
        if shell.host.has_files:
            foot.append(
                (Phrase("Open"), lambda: shell.push(OpenPage(shell, self.panel.world)), "open")
            )
            foot.append(
                (Phrase("Backup"), lambda: shell.push(BackupPage(shell, self.panel.world)), "save")
            )
        boxes = (
            Box(4, LIST_Y + place * ROW_PITCH, ROW_WIDTH, ROW_PITCH - 2) for place in range(ROWS)
        )
        return [
            *self.tabs(),
            *(HistoryRow(box, self, self.tries(game)) for box, game in zip(boxes, shown)),
            *(
                Button(b, *each)
                for b, each in zip(row(ROW_Y - 3, *[1] * len(foot), margin=4), foot)
            ),
        ]

    def _switch_list(self) -> None:
        """Switch between all games and only the starred ones, keeping the focus on the button."""
        self._is_starred, after = not self._is_starred, len(self.panel.buttons) - self.panel.focus
        self.choose(self.spec)
        self.panel.focus = len(self.panel.buttons) - after  # The lists differ in length.

    def handle(self, event: Event) -> None:
        """Scroll the list for a drag or the wheel, and treat other events as any page does."""
        if event.act is Act.PRESS:
            self._grip = (event.y, self.first)
        elif event.act is Act.DRAG:
            self.scroll(self._grip[1] + int((self._grip[0] - event.y) / ROW_PITCH * 2) - self.first)
        elif event.act is Act.SCROLL:
            self.scroll(-1 if event.way == "U" else 1)
        else:
            super().handle(event)

    def move_focus(self, event: Event) -> None:
        """Move the focus for an arrow key.

        In the list, up and down scroll at its edges, and left and right turn a page.
        """
        place, before = self.panel.focus - len(TABS), self.first
        if 0 <= place < min(ROWS, len(self.rows)):
            steps = {"L": -ROWS, "R": ROWS, "U": -(place == 0), "D": place == ROWS - 1}
            self.scroll(steps[event.way])
            if self.first != before or event.way in "LR":
                sound.play("focus")
                return
        super().move_focus(event)

    def update(self) -> None:
        """Spend this frame's spare time on listing the games and making their thumbnails."""
        budget, shown = self.shell.budget, self.rows[self.first : self.first + ROWS]
        if self.shell.frames_shown > 1:  # The first frame may have to paint the scenery.
            if self._listing and budget.spend(self._listing, lambda _: None):
                self._listing = None
            self.small_boards.prepare(shown, budget)
        super().update()

    def draw(self) -> None:
        super().draw()
        count, span = len(self.rows), ROWS * ROW_PITCH - 2
        if not count:
            empty = Phrase(
                "Every game of {game} that you play will be kept here.", game=self.spec.title
            )
            if self._is_starred:
                empty = Phrase(
                    "Choose a game and press Add star to list it here, with your favourites."
                )
            self.panel.world.draw_card(box := Box(8, 140, WIDTH - 16, 46))
            text.block(box, empty, colours.PAPER)
        elif count > ROWS:
            length = max(span * ROWS // count, 10)
            top = LIST_Y + (span - length) * min(self.first, count - ROWS) // (count - ROWS)
            paint.rounded(WIDTH - 8, LIST_Y - 1, 6, span + 2, colours.INK, radius=1)
            paint.rounded(WIDTH - 7, top, 4, length, self.panel.world.accent.face, radius=1)
