"""The menu: a card for each game, a strip for today's four tasks, and the other screens."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pyxel

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button, Panel
from cart.console.world import HOME
from cart.library.library import Library
from cart.library.stars import path_stars
from cart.play import words
from cart.play.result import STARS
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.results.habits import due_mistakes
from cart.results.progress import level
from cart.rules.phrase import NOTHING, Phrase
from cart.scenes import go
from cart.scenes.shell import Scene, Shell
from cart.views import LOOKS

ART_WIDTH, ART_HEIGHT, ART_CROP = 104, 58, 3
TODAY = Box(5, 250, WIDTH - 10, 32)


def paint_ahead() -> None:
    """Draw the menu's pictures once during start-up, only so that they are cached.

    In a browser, the menu then appears sooner after the tap that starts the game.
    """
    HOME.draw_backdrop()
    for look in LOOKS.values():
        look.draw_card(0, 0, 0)


class Card(Button):
    """The menu's button for one game: its picture, its title, and the player's level and stars."""

    shares_row = False

    def __init__(self, shell: Shell, spec: Spec[Any], place: int) -> None:
        box = Box(5 + place % 2 * 118, 46 + place // 2 * 102, 112, 99)
        super().__init__(box, spec.title, partial(go.game, shell, spec))
        self.spec, self.look, self.frame = spec, LOOKS[spec.name], 0
        # `is_due` says whether a game by link waits for the player's move.
        self.level, self.stars, self.is_due = NOTHING, 0, False

    def look_up_level(self, library: Library) -> None:
        """Read the player's stars, and their level with the options that this card would open.

        If a game by link waits for the player's move, the card says that instead.
        """
        spec, self.stars = self.spec, path_stars(library.past.attempts(self.spec.name))
        variant = library.continued_variant(spec.name) or spec.chosen(library.settings.values)
        found = level(library, spec, variant)
        self.level = found.brief if found else LOOKS[spec.name].motto
        due = len(library.past.due_by_link(spec.name))
        self.is_due = due > 0
        if due:
            self.level = Phrase("Your move", "Your move in {count:,} games", count=due).meaning(
                "on the menu"
            )
            self.stars = 0

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        chosen, world = ramp is HOME.accent, self.look.world
        ramp = world.accent if chosen else world.plain
        paint.slab(x, y, w, h, ramp)
        pyxel.rectb(x + 3, y + 3, ART_WIDTH + 2, ART_HEIGHT + 2, colours.INK)
        pyxel.clip(x + 4, y + 4, ART_WIDTH, ART_HEIGHT)
        with text.picture():
            self.look.draw_card(x + 4, y + 4 - ART_CROP, self.frame)
        pyxel.clip()
        if self.is_due:
            paint.sprite("face_link", x + w - 17, y + 15)
        text.write(
            x + w / 2, y + 66, self.label, ramp.text, text.Font.TITLE, text.CENTRE, room=w - 6
        )
        badge = text.width(self.stars) + 19 if self.stars else 0
        room = min(text.width(self.level), w - 14 - badge)
        left = x + (w - badge - room) // 2
        text.write(left + badge, y + 85, self.level, ramp.text, room=room)
        if self.stars:
            paint.sprite("star", left + 5, y + 88)
            with text.picture(STARS.show(self.stars)):
                text.write(left + 12, y + 85, self.stars, ramp.text)


class TodayStrip(Button):
    """The menu's button for Today: the date, the streak, and a tick on each finished task.

    While games are being repaired or upgraded, it shows how far that has come instead.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(TODAY, Phrase("Today"), partial(go.today, shell))
        self._loader = shell.library.loader
        self.date, self.streak = shell.library.clock.today(), 0
        self.done: set[str] = set()

    def look_up(self, library: Library) -> None:
        """Read today's date, the streak and which tasks are done from `library`."""
        days = library.past.days()
        self.date, self.streak = days.today.isoformat(), days.streak
        self.done = {name for name in SPECS if days.task(days.today, name).is_done}

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        if self._loader.is_restoring:
            doing = Phrase("Restoring your games…")
            text.write(x + w / 2, y + 5, doing, ramp.text, align=text.CENTRE, room=w - 12)
            paint.bar(x + 25, y + 16, w - 50, self._loader.share, colours.GOLD)
            return
        done = Phrase("Today · {done} of {total}", done=len(self.done), total=len(SPECS))
        text.write(x + 9, y + 6, done, ramp.text, room=78)
        text.write(x + 9, y + 17, words.day(self.date), ramp.text, room=78)
        if self.streak:
            paint.sprite("flame", x + 92, y + 14)
            text.describe(Phrase("Streak"))
            text.write(x + 99, y + 12, self.streak, ramp.text)
        for place, name in enumerate(SPECS):
            middle = x + w - 18 - 26 * (len(SPECS) - 1 - place)
            paint.sprite(f"day_{name}", middle, y + 15)
            if name in self.done:
                paint.sprite("tick", middle + 6, y + 22)


class Menu(Scene):
    """The first screen, which is always at the bottom of the stack."""

    name = Phrase("Quartet")

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.panel = Panel(self._buttons, HOME)
        self._cards = [Card(shell, spec, place) for place, spec in enumerate(SPECS.values())]
        self._today = TodayStrip(shell)
        self.due = 0  # How many mistakes wait in Practice.
        self._look_ups: list[Callable[[Library], None]] = []  # Those still to be run.

    def _buttons(self) -> list[Button]:
        shell = self.shell
        entries: list[tuple[Phrase, Callable[[], object], str]] = [
            (Phrase("Learn"), partial(go.learn, shell), "stages"),
            (Phrase("Progress"), partial(go.progress, shell), "records"),
            (Phrase("History"), partial(go.history, shell), "history"),
            (Phrase("Settings"), partial(go.settings, shell), "options"),
        ]
        if shell.host.can_quit:
            entries.append((Phrase("Quit"), self._quit, "quit"))
        widths = (text.width(label) + 16 for label, _, _ in entries)
        boxes = row(ROW_Y - 3, *widths, margin=5, gap=6 if len(entries) < 5 else 2)
        others = (Button(box, *entry) for box, entry in zip(boxes, entries))
        return [*self._cards, self._today, *others]

    def _quit(self) -> None:
        """Save and quit. If something could not be saved, ask the player first."""
        library = self.shell.library
        library.close()
        if library.is_saved:
            pyxel.quit()
        else:
            go.quit_unsaved(self.shell)

    def resume(self) -> None:
        self.shell.play_tune("menu")
        self.shell.library.loader.refresh()
        self._look_ups = self._all_look_ups()
        self.panel.refresh()

    def _all_look_ups(self) -> list[Callable[[Library], None]]:
        """Return the functions that read the menu's figures from the library. One runs a frame."""
        return [
            *(card.look_up_level for card in self._cards),
            self._today.look_up,
            self._look_up_due,
        ]

    def _look_up_due(self, library: Library) -> None:
        """Count the mistakes that are due in Practice, for the badge on Learn."""
        self.due = len(due_mistakes(library))

    def back(self) -> None:
        """Do nothing, since there is no screen behind the menu."""

    def handle(self, event: Event) -> None:
        """Act on `event`. Help explains the focused game, and Esc moves the focus to Quit."""
        if event.act is Act.HELP and self.panel.focus < len(self._cards):
            go.help_on(self.shell, self._cards[self.panel.focus].spec)
        elif event.act is Act.BACK and self.shell.host.can_quit:
            self.panel.focus = len(self.panel.buttons) - 1
        else:
            self.panel.handle(event)

    def update(self) -> None:
        """Run one waiting look-up, notice a change of date, and animate the focused card."""
        self.panel.update()
        library = self.shell.library
        if library.loader.is_restoring:
            self._look_ups = self._all_look_ups()
        elif not library.loader.is_reading:
            if self._look_ups:  # One a frame, since each looks through all the games.
                self._look_ups.pop()(library)
            elif self._today.date != library.clock.today():
                self.resume()
        for place, card in enumerate(self._cards):
            alive = place == self.panel.focus and not self.shell.calm
            card.frame = card.frame + 1 if alive else 0

    def draw(self) -> None:
        HOME.draw_backdrop()
        paint.sprite("logo", WIDTH // 2, 23)
        self.panel.draw()
        if self.due:  # A badge on Learn, which is the first button after Today.
            x, y, w, _ = self.panel.buttons[len(self._cards) + 1].box
            pyxel.circ(x + w - 7, y + 5, 7, colours.INK)
            pyxel.circ(x + w - 7, y + 5, 6, colours.CRIMSON)
            text.describe(Phrase("Mistakes due in Learn"))
            text.write(x + w - 6.5, y + 2, self.due, colours.WHITE, align=text.CENTRE)
