"""The map of a game's stages, with their stars. Nothing is locked."""

import datetime
from collections.abc import Generator
from functools import partial
from math import ceil
from typing import Any

from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.library import ways
from cart.library.stars import best_stars
from cart.play.goal import MOST_STARS
from cart.play.spec import Spec
from cart.rules import Gomoku
from cart.scenes.loading import load
from cart.scenes.page import Page
from cart.scenes.shell import Shell
from cart.scenes.stage import StagePlay, draw_stars
from cart.scenes.tabs import TABS, move_focus, tabs
from cart.stages import Stage, StagesUnavailable, daily_puzzle, stages
from cart.views import VIEWS

GRID = Box(4, 82, WIDTH - 8, 204)
LEAST_COLUMNS, MOST_ROWS = 5, 6


def open_map(shell: Shell, spec: Spec[Any]) -> None:
    def read() -> Generator[float, None, None]:
        yield from shell.library.read()

    load(shell, read(), lambda _: shell.home(StageMap(shell, spec)))


def open_first_lesson(shell: Shell, spec: Spec[Any]) -> None:
    if path := _path(shell, spec):
        _enter(shell, spec, path, 0)


def _path(shell: Shell, spec: Spec[Any]) -> list[Stage]:
    try:
        return stages(spec.name)
    except StagesUnavailable as error:
        shell.tell(f"The stages of {spec.title} are off: {error}.")
        return []


def _enter(shell: Shell, spec: Spec[Any], path: list[Stage], place: int) -> None:
    stage, to_map = path[place], partial(open_map, shell, spec)
    onward = partial(_enter, shell, spec, path, place + 1) if path[place + 1 :] else None
    title = f"{place + 1}. {stage.title}" if len(path) > 1 else stage.title
    load(
        shell,
        ways.to_stage(shell.library, stage.id, stage.record()),
        lambda session: StagePlay(shell, session, stage, title, to_map, onward).begin(),
    )


class StageButton(Button):
    def __init__(self, box: Box, stage_map: "StageMap", place: int) -> None:
        shell, spec, path = stage_map.shell, stage_map.spec, stage_map.path
        super().__init__(box, str(place + 1), partial(_enter, shell, spec, path, place))
        self.stars, self._accent = (
            stage_map.stars.get(path[place].id, 0),
            stage_map.panel.world.accent,
        )

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, w, h = self.box
        is_idle = ramp is colours.PLAIN
        ramp = colours.SUNKEN if is_idle and not self.stars else ramp
        paint.slab(x, y + sunk, w, h - sunk, ramp)
        font = text.Font.TITLE if h > 36 else text.Font.NUMERALS
        top = y + (h - font.value - 17) // 2 + 1 + sunk
        stars_y = top + font.value + 8 + h // 40
        if not is_idle:  # Gold would not show on every accent.
            paint.rounded(x + 1, stars_y - 6, w - 2, 13, colours.DUSK)
        ink = self._accent.light if is_idle and self.stars else ramp.text
        text.write(x + w / 2, top, self.label, ink, font, text.CENTRE)
        hollow = ramp.face if is_idle else colours.DUSK
        draw_stars(x + w // 2, stars_y, self.stars, hollow, min((w - 13) // 2, 11))


class StageMap(Page):
    def __init__(self, shell: Shell, spec: Spec[Any]) -> None:
        super().__init__(shell, "Stages")
        self.choose(spec)
        waiting = (n for n, stage in enumerate(self.path) if stage.id not in self.stars)
        self.panel.focus = len(TABS) + next(waiting, 0)

    def choose(self, spec: Spec[Any]) -> None:
        self.spec, self.path = spec, _path(self.shell, spec)
        self.stars = best_stars(self.shell.library.games(spec.name))
        self.panel.world = VIEWS[spec.name].world

    def buttons(self) -> list[Button]:
        columns = max(ceil(len(self.path) / MOST_ROWS), LEAST_COLUMNS)
        pitch = GRID.h // max(ceil(len(self.path) / columns), 4)
        buttons = tabs(self.spec, self.choose)
        for place in range(len(self.path)):
            down, across = divmod(place, columns)
            box = row(GRID.y + down * pitch, *[1] * columns, margin=GRID.x, gap=2)[across]
            buttons.append(StageButton(box._replace(h=pitch - 2), self, place))
        if self.spec.name != Gomoku.name:
            return [*buttons, Button(row(ROW_Y - 3, 1, margin=4)[0], "Back", self.back, "back")]
        back, today = row(ROW_Y - 3, 1, 1, margin=4, gap=2)
        return [
            *buttons,
            Button(back, "Back", self.back, "back"),
            Button(today, "Today's puzzle", self._todays_puzzle, "today"),
        ]

    def _todays_puzzle(self) -> None:
        try:
            puzzle = daily_puzzle(datetime.date.fromisoformat(self.shell.library.today()))
        except StagesUnavailable as error:
            self.shell.tell(f"Today's puzzle is off: {error}.")
        else:
            _enter(self.shell, self.spec, [puzzle], 0)

    def handle(self, event: Event) -> None:
        if event.act is Act.MOVE:
            move_focus(self.panel, event, self.spec, self.choose)
        else:
            super().handle(event)

    def update(self) -> None:
        super().update()
        earned = sum(self.stars.get(stage.id, 0) for stage in self.path)
        parts = [f"{earned} of {MOST_STARS * len(self.path)} stars"]
        if 0 <= (place := self.panel.focus - len(TABS)) < len(self.path):
            parts.insert(0, self.path[place].title)
        self.subtitle = " · ".join(parts) if self.path else "These stages are off"
