"""The menu: a card for each game."""

from typing import Any

import pyxel

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.controls import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button, Panel
from cart.scenes.games import own_slot
from cart.scenes.help import Help
from cart.scenes.options import General
from cart.scenes.play import games
from cart.scenes.records import Records
from cart.scenes.shell import Scene, Shell
from cart.views import VIEWS
from cart.views.view import View

ART_WIDTH, ART_HEIGHT = 104, 64


class Card(Button):
    def __init__(self, shell: Shell, kind: type[View[Any]], place: int) -> None:
        box = Box(5 + place % 2 * 118, 58 + place // 2 * 114, 112, 108)
        mine = games(shell, kind)
        super().__init__(box, kind.title, lambda: mine.resume(mine.place))
        self.kind, self.frame = kind, 0
        tally, measure = shell.results.tally(own_slot(shell, kind).name), kind.measures[0]
        clean, assisted = (tally.find(measure.key, helped) for helped in (False, True))
        best = clean or assisted
        self._best = (
            f"{'Best' if clean else 'Assisted'} {measure.show(best.value)}"
            if best
            else "No best yet"
        )

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        chosen = ramp is not colours.PLAIN
        ramp = self.kind.accent if chosen else ramp
        paint.slab(x, y, w, h, ramp)
        pyxel.rectb(x + 3, y + 4, ART_WIDTH + 2, ART_HEIGHT + 2, colours.INK)
        pyxel.clip(x + 4, y + 5, ART_WIDTH, ART_HEIGHT)
        self.kind.draw_card(x + 4, y + 5, self.frame)
        pyxel.clip()
        ink = ramp.text if chosen else self.kind.accent.light
        text.write(x + w / 2, y + 74, self.label, ink, text.Font.TITLE, text.CENTRE)
        text.paragraph(x + w // 2, y + 94, self._best, ramp.text, w - 8, text.CENTRE, 1)


class Menu(Scene):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.panel = Panel(self._buttons, colours.EMBER)
        self._cards: list[Card] = []

    def _buttons(self) -> list[Button]:
        shell = self.shell
        entries = [
            ("Records", lambda: shell.push(Records(shell)), "records"),
            ("Settings", lambda: shell.push(General(shell)), "options"),
        ]
        if shell.host.can_quit:
            entries.append(("Quit", pyxel.quit, "quit"))
        boxes = row(ROW_Y - 3, *[1] * len(entries), margin=5, gap=6)
        return [*self._cards, *(Button(box, *entry) for box, entry in zip(boxes, entries))]

    def resume(self) -> None:
        self.shell.play_tune("menu")
        self._cards = [Card(self.shell, kind, place) for place, kind in enumerate(VIEWS.values())]
        self.panel.refresh()

    def handle(self, event: Event) -> None:
        if event.act is Act.HELP and self.panel.focus < len(self._cards):
            self.shell.push(Help(self.shell, self._cards[self.panel.focus].kind))
        elif event.act is Act.BACK and self.shell.host.can_quit:
            self.panel.focus = len(self.panel.buttons) - 1
        else:
            self.panel.handle(event)

    def update(self) -> None:
        self.panel.update()
        for place, card in enumerate(self._cards):
            alive = place == self.panel.focus and not self.shell.calm
            card.frame = card.frame + 1 if alive else 0

    def draw(self) -> None:
        paint.backdrop()
        paint.sprite("logo", WIDTH // 2, 29)
        self.panel.draw()
