"""The map of a game's stages, with their stars. Nothing is locked."""

from functools import partial
from typing import Any

import pyxel

from cart import sessions
from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.layout import HEIGHT, ROW_Y, Box, row
from cart.console.strip import CachedStrip
from cart.console.widgets import Button
from cart.library.stars import best_stars
from cart.play.goal import MOST_STARS
from cart.play.spec import Spec
from cart.rules.phrase import NOTHING, Phrase, listed, verbatim
from cart.scenes import go
from cart.scenes.game.pause import Command
from cart.scenes.learn.goal_header import draw_stars
from cart.scenes.learn.puzzles import open_puzzle
from cart.scenes.learn.road import Spot, draw_road, stops
from cart.scenes.learn.stage import StagePlay
from cart.scenes.loading import load
from cart.scenes.shell import Shell
from cart.scenes.tabs import TABS, TabbedPage
from cart.stages import Stage, StagesUnavailable, stages
from cart.views import LOOKS

MANY_STAGES = 30  # A map with more has smaller stops.


def open_stage(shell: Shell, spec: Spec[Any], stage_id: str) -> None:
    """Open the stage of `spec` with `stage_id`; or, if there is none, its very first stage."""
    paths = _paths(shell, spec)
    for path in paths.values():
        if stage_id in (ids := [stage.id for stage in path]):
            _enter(shell, spec, path, ids.index(stage_id))
            return
    if NOTHING in paths:
        _enter(shell, spec, paths[NOTHING], 0)


def has_stage(shell: Shell, spec: Spec[Any], stage_id: str) -> bool:
    return any(stage.id == stage_id for path in _paths(shell, spec).values() for stage in path)


def _paths(shell: Shell, spec: Spec[Any]) -> dict[Phrase, list[Stage]]:
    """The stages of the game `spec`, by the name of their branch. The main path's is `NOTHING`.

    If they cannot be read, it tells the player, and returns none.
    """
    try:
        found = stages(spec.name)
        return {each.branch: [s for s in found if s.branch == each.branch] for each in found}
    except StagesUnavailable as error:
        shell.tell(
            Phrase("The stages of {game} are off: {cause}.", game=spec.title, cause=str(error))
        )
        return {}


def _enter(shell: Shell, spec: Spec[Any], path: list[Stage], place: int) -> None:
    """Put the stage at index `place` of `path` on screen. After the last, Next leads to puzzles."""
    stage, to_map = (
        path[place],
        Command(Phrase("Stages"), "stages", partial(go.stages, shell, spec)),
    )
    onward = partial(_enter, shell, spec, path, place + 1)
    if not path[place + 1 :]:
        onward = partial(open_puzzle, shell, spec)
    title = Phrase("{number}. {title}", number=place + 1, title=stage.title)
    load(
        shell,
        sessions.to_stage(shell.library, stage.id, stage.record()),
        lambda session: shell.home(StagePlay(shell, session, stage, title, to_map, onward)),
    )


class StageButton(Button):
    """The round button of one stage on the map's road, with its stars once it is done."""

    shares_row = False

    def __init__(self, stop: Spot, stage_map: "StageMap", place: int) -> None:
        shell, spec, path = stage_map.shell, stage_map.spec, stage_map.path
        box = Box(stop[0] - 14, stop[1] - 13, 29, 31)
        super().__init__(box, verbatim(place + 1), partial(_enter, shell, spec, path, place))
        self.stars, self._stop = stage_map.stars.get(path[place].id, 0), stop
        self._title = path[place].title
        self._is_next = place == stage_map.next_place
        is_crowded = len(path) > MANY_STAGES
        self._radius, self._font = (11, text.Font.TEXT) if is_crowded else (13, text.Font.NUMERALS)

    def draw_focus(self) -> None:
        pyxel.circ(*self._stop, self._radius + 3, colours.INK)
        pyxel.circ(*self._stop, self._radius + 2, colours.WHITE)

    def draw(self, ramp: Ramp, sunk: bool) -> None:
        x, y, radius, font = self._stop[0], self._stop[1] + sunk, self._radius, self._font
        ramp = self.world.accent if self.stars else ramp
        if self._is_next:
            paint.sprite("pennant", x + radius - 1, y - radius - 2)
        paint.medal(x, y, radius, ramp)
        text.write(x + 0.5, y - font.value // 2 - 1, self.label, ramp.text, font, text.CENTRE)
        text.describe(listed(self._title, Phrase("Next up") if self._is_next else NOTHING))
        if self.stars:
            paint.rounded(x - 12, y + radius - 5, 25, 9, colours.INK)
            draw_stars(x, y + radius - 1, self.stars, colours.SLATE, 7, "small_star")


class StageMap(TabbedPage):
    """The page that shows one path of a game's stages, as buttons along a winding road."""

    def __init__(self, shell: Shell, spec: Spec[Any]) -> None:
        super().__init__(shell, Phrase("Stages"))
        self._ground = CachedStrip(0, HEIGHT)
        self.choose(spec)
        self.panel.focus = len(TABS) + (self.next_place or 0)

    def choose(self, spec: Spec[Any], branch: Phrase = NOTHING) -> None:
        """Show the stages of the game `spec` that are on `branch`, or else on its main path."""
        paths = _paths(self.shell, spec)
        self.spec, self.path = spec, paths.pop(branch, [])
        self.title, self._others = branch or Phrase("Stages"), list(paths)
        self.stars = best_stars(self.shell.library.past.attempts(spec.name))
        self.panel.world = LOOKS[spec.name].world
        waiting = (n for n, stage in enumerate(self.path) if stage.id not in self.stars)
        self.next_place = next(waiting, None)

    def buttons(self) -> list[Button]:
        places = enumerate(stops(len(self.path))[:-1])
        foot = row(ROW_Y, 1, *[1] * len(self._others), margin=52 if self._others else 70)
        return [
            *self.tabs(),
            *(StageButton(stop, self, place) for place, stop in places),
            Button(foot[0], Phrase("Back"), self.back, "back"),
            *(
                Button(
                    box, branch or Phrase("Main path"), partial(self._turn_off, branch), "stages"
                )
                for box, branch in zip(foot[1:], self._others)
            ),
        ]

    def _turn_off(self, branch: Phrase) -> None:
        """Switch the map to the path `branch`, with the focus on its first stage still to do."""
        self.choose(self.spec, branch)
        self.panel.focus = len(TABS) + (self.next_place or 0)

    def draw_ground(self) -> None:
        done = tuple(stage.id in self.stars for stage in self.path)
        self._ground.draw(draw_road, done, self.panel.world)

    def update(self) -> None:
        super().update()
        earned = sum(self.stars.get(stage.id, 0) for stage in self.path)
        parts = [
            Phrase("{earned} of {total} stars", earned=earned, total=MOST_STARS * len(self.path))
        ]
        if 0 <= (place := self.panel.focus - len(TABS)) < len(self.path):
            parts.insert(0, self.path[place].title)
        self.subtitle = listed(*parts) if self.path else Phrase("These stages are off")
