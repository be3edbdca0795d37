"""Playing a stage: the ordinary scene, with the stage's words above the board, and its buttons."""

from collections.abc import Callable
from typing import Any

import pyxel

from cart import ways
from cart.ai.advice import Work
from cart.console import colours, paint, text
from cart.console.colours import Ramp
from cart.console.events import Act
from cart.console.layout import BOARD_Y, ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.console.world import World
from cart.play import words
from cart.play.goal import MOST_STARS
from cart.play.session import Session
from cart.scenes.board import BoardScene
from cart.scenes.coach import beat_frames
from cart.scenes.header import draw_status, draw_wide_plate
from cart.scenes.pause import Command
from cart.scenes.question import Question
from cart.scenes.shell import Shell
from cart.stages import Stage

SOLUTION_BEATS = 2.5  # Slower than Watch, since it is to be learned from.
FEW_MOVES = 10  # An attempt with more is not given up without a question.
STAR_FRAMES = 14  # At the ending, the stars light up this far apart.


def draw_stars(
    x: int, y: int, earned: int, hollow: int, pitch: int = 11, star: str = "star"
) -> None:
    """Three, around `x`. Those that are not earned are filled with `hollow`."""
    for place in range(MOST_STARS):
        if place >= earned:
            for bright in (colours.CREAM, colours.GOLD, colours.AMBER):
                pyxel.pal(bright, hollow)
        paint.sprite(star, x + (place - 1) * pitch, y)
    pyxel.pal()


class StagePlay(BoardScene):
    def __init__(
        self,
        shell: Shell,
        session: Session[Any],
        stage: Stage,
        title: str,
        to_map: Callable[[], None],
        onward: Callable[[], None] | None,
    ) -> None:
        session.goal = stage.goal
        super().__init__(shell, session, None)
        self.stage, self._title, self._to_map, self._onward = stage, title, to_map, onward
        self.coach.guide, self.view.is_staged = stage.think, True
        self._remark: tuple[str, ...] = ()
        self._remarking: Work[None] | None = None if self.ended else self._find_remark()

    def begin(self) -> "StagePlay":
        self.shell.home(self)
        return self

    def _restart(self) -> "StagePlay":
        stage, shell = self.stage, self.shell
        session = ways.attempt(shell.library, stage.id, stage.record())
        return type(self)(shell, session, stage, self._title, self._to_map, self._onward).begin()

    def _solution(self) -> None:
        def show() -> None:
            scene = self._restart()
            scene.view.coached_frames = beat_frames(self.shell, SOLUTION_BEATS * self.view.beats)
            scene.coach.watch(scene.view.coached_frames, at_once=False)

        if self.ended or self.session.ply <= FEW_MOVES:
            show()
        else:
            words = "The solution starts from the beginning, and earns one star."
            self.shell.push(Question(self.shell, "Give up this try?", words, "Show it", show))

    @property
    def subtitle(self) -> str:
        return self._title

    def _find_remark(self) -> Work[None]:
        self._remark = yield from self.stage.goal.remark(self.session.game)

    def _after_change(self) -> None:
        super()._after_change()
        self._remarking = None if self.ended or self.session.opponent else self._find_remark()

    def update(self) -> None:
        super().update()
        if self._remarking and self.shell.budget.spend(self._remarking, lambda _: None):
            self._remarking = None

    # Commands.

    def _own_commands(self) -> list[Command]:
        return [
            Command("Solution", "watch", self._solution, shortcut=Act.WATCH),
            Command("Restart", "again", self._restart, shortcut=Act.NEW),
            Command("Stages", "stages", self._to_map),
        ]

    def _pause_rows(self) -> list[list[Command]]:
        return [
            [*self._move_commands()[:2], self._hint_command()],
            self._own_commands(),
            [self._help_command(), Command("Menu", "menu", self.shell.home)],
        ]

    def _shortcuts(self) -> list[Command]:
        return [command for line in self._pause_rows() for command in line if command.shortcut]

    def _buttons(self) -> list[Button]:
        """At an ending the third has the focus: the next stage, or after a failure this one."""
        undo, (solution, restart, stages) = self._move_commands()[0], self._own_commands()
        pause = Command("Pause", "pause", self.pause)
        if not self.ended:
            shown = [undo, self._hint_command(), restart, solution, pause]
        elif not self.session.notes.stars:
            shown = [undo, solution, restart, stages, pause]
        elif self._onward:
            shown = [undo, restart, Command("Next", "speed", self._onward), stages, pause]
        else:
            shown = [undo, restart, stages, Command("Menu", "menu", self.shell.home), pause]
        return [command.button(box) for command, box in zip(shown, row(ROW_Y, 1, 1, 1.3, 1, 1))]

    # The header.

    def status(self) -> str:
        if self.ended:
            session = self.session
            return words.stage_ending(self.stage.goal, session.game, session.result, session.notes)
        if self.coach.watching:
            return "The solution, for one star. Press to take over"
        return "The coach is thinking…" if self.coach.hinting else self.view.message

    def _draw_header(self) -> None:
        goal, world, stars = self.stage.goal, self.view.world, self.session.notes.stars or 0
        if self.ended:
            lit = stars if self.view.calm else min(stars, self._since_ending // STAR_FRAMES)
            title = words.STAGE_HEADLINES[stars]
            banner = world.accent if stars else colours.LOSS
            self._header.draw(_draw_ending, title, lit, self.status(), banner, world)
            return
        spent = goal.spent(self.session.game)
        limits = [limit for limit in goal.limits if spent < limit]
        count = f"{goal.unit} {spent} of {limits[0] if limits else goal.lasting}"
        within_reach = self.session.stars_for(len(limits) or MOST_STARS)
        lines = (self.status(),) if self.status() else self._remark or self.stage.text
        if self.view.hint and len(lines) == 1:
            lines += ("With a hint, two stars at most.",)
        task = goal.progress(self.session.game)
        self._header.draw(_draw_task, self._title, count, within_reach, task, lines, world)


def _draw_task(
    title: str, count: str, stars: int, goal: str, lines: tuple[str, ...], world: World
) -> None:
    draw_wide_plate(world)
    room = WIDTH - 54 - text.width(count)
    text.write(5, 3, text.shorten(title, room), colours.MIST)
    text.write(WIDTH - 42, 3, count, colours.MIST, align=text.RIGHT)
    draw_stars(WIDTH - 21, 7, stars, world.sunken.light)
    text.write(WIDTH // 2, 13, goal, colours.GOLD, align=text.CENTRE)
    top = 23 if len(lines) > 1 else 28
    for number, line in enumerate(lines):
        line = text.shorten(line, WIDTH - 4)
        text.write(WIDTH // 2, top + 10 * number, line, colours.PAPER, align=text.CENTRE)


def _draw_ending(title: str, stars: int, status: str, banner: Ramp, world: World) -> None:
    world.draw_backdrop(0, BOARD_Y - 1)
    paint.slab(1, 0, WIDTH - 67, 33, banner)
    text.write((WIDTH - 65) / 2, 8, title, banner.text, text.Font.TITLE, text.CENTRE)
    world.draw_plate(Box(WIDTH - 65, 0, 64, 33))
    draw_stars(WIDTH - 33, 16, stars, world.sunken.light, pitch=16)
    draw_status(status, world)
