"""Progress: the player's level in a game, their puzzle rating, and the habit to work on."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pyxel

from cart.ai import coaches
from cart.console import colours, text
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button, Offer
from cart.library.stars import best_stars
from cart.library.summary import Summary
from cart.play.spec import Spec
from cart.results import progress
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes import go
from cart.scenes.progress.bests import Bests
from cart.scenes.shell import Shell
from cart.scenes.tabs import TABS, TabbedPage
from cart.table.analysis import Analysis
from cart.views import LOOKS

LEVEL, HABIT = Box(4, 82, WIDTH - 8, 84), Box(4, 168, WIDTH - 8, 42)
WORK, PUZZLES = Box(4, 212, WIDTH - 8, 34), Box(4, 248, WIDTH - 8, 34)
BAR_PITCH, BAR_HEIGHT = 11, 28
CLEAR_CHANGE = 1.08  # A level that has changed by a smaller factor is steady.


class Progress(TabbedPage):
    """While it is open, it reviews the recent games that were left before their review was done."""

    def __init__(self, shell: Shell, spec: Spec[Any]) -> None:
        super().__init__(shell, Phrase("Progress"))
        self.choose(spec)
        self.panel.focus = len(TABS) + (not self.habit)

    def choose(self, spec: Spec[Any]) -> None:
        library, self.spec = self.shell.library, spec
        played = (game.variant for game in reversed(library.past.history(spec.name)) if game.is_own)
        self.variant = next(played, spec.chosen(library.settings.values))
        self.subtitle = Phrase("Against the computer") if spec.seats else spec.label(self.variant)
        self.panel.world = LOOKS[spec.name].world
        self.games = progress.fair_games(library, spec, self.variant)
        self.level, self.trend = progress.level(spec, self.games), self._trend()
        self.puzzles = progress.puzzle_record(library, spec.name)
        self._look_up_habit()
        self._reviewing: Iterator[object] | None = self._review()

    def _trend(self) -> Phrase:
        """The later half of the games, against the earlier."""
        earlier, later = (
            progress.level(self.spec, half) for half in progress.halves(self.games) or ([], [])
        )
        if not (earlier and later):
            return Phrase("A few more games will show a trend")
        words, is_same = (
            Phrase("Steady").meaning("a level that has not changed"),
            earlier.figure == later.figure,
        )
        if later.worth > CLEAR_CHANGE * earlier.worth:
            words = Phrase("Getting better")
        elif earlier.worth > CLEAR_CHANGE * later.worth:
            words = Phrase("Slipping")
        change = Phrase("From {earlier} to {later}", earlier=earlier.figure, later=later.figure)
        return words if is_same else listed(words, change)

    def _look_up_habit(self) -> None:
        self.habit_trend = found = progress.commonest_habit(self.shell.library, self.spec.name)
        self.habit = coaches.habits(self.spec.name).get(found.key) if found else None

    def _review(self) -> Iterator[object]:
        library = self.shell.library
        for game in reversed(progress.games_for_habits(library, self.spec.name)):
            if game.notes.habits is None and (played := (yield from library.open(game.id))):
                yield from (yield from Analysis.open(self.shell, played)).work()
                self._look_up_habit()

    def _work_on_habit(self) -> None:
        """Its stage until that has a star, and then its puzzles."""
        shell, spec = self.shell, self.spec
        if self.habit and self.habit.stage not in best_stars(
            shell.library.past.attempts(spec.name)
        ):
            go.stage(shell, spec, self.habit.stage)
        elif self.habit:
            go.puzzle(shell, spec, self.habit.key)

    def buttons(self) -> list[Button]:
        shell, spec, (tried, ratings, _) = self.shell, self.spec, self.puzzles
        rating = Phrase("Short tasks that suit your level")
        if tried:
            rating = Phrase(
                "Puzzle rating {rating}, after one",
                "Puzzle rating {rating}, after {count:,}",
            ).given(rating=ratings[-1], count=len(tried))
        advice = self.habit.advice if self.habit else NOTHING
        back, stages, bests = row(ROW_Y - 3, 1, 1, 1, margin=4, gap=2)
        return [
            *self.tabs(),
            Offer(WORK, Phrase("Work on it"), advice, self._work_on_habit, bool(self.habit)),
            Offer(PUZZLES, Phrase("Puzzles"), rating, partial(go.puzzle, shell, spec)),
            Button(back, Phrase("Back"), self.back, "back"),
            Button(stages, Phrase("Stages"), partial(go.stages, shell, spec), "stages"),
            Button(
                bests, Phrase("Bests"), lambda: shell.push(Bests(shell, self.variant)), "records"
            ),
        ]

    def update(self) -> None:
        if self._reviewing and self.shell.budget.spend(self._reviewing, lambda _: None):
            self._reviewing = None
        super().update()

    def habit_lines(self) -> tuple[Phrase, ...]:
        if not (self.habit and (trend := self.habit_trend)):
            if self._reviewing:
                return (Phrase("The coach is looking at your games…"),)
            return Phrase("No habit to work on"), Phrase("The coach looks for them in each game")
        often = Phrase("In your last game", "In {games} of your last {count} games")
        if trend.is_fading:
            often = Phrase("In {games} of your last {count} games, and fading")
        elif trend.of >= 2 * progress.FEWEST_TO_COMPARE:
            often = Phrase("In {games} of your last {count} games, not yet fading")
        name = Phrase("Your habit: {habit}", habit=self.habit.name)
        return name, often.given(games=trend.games, count=trend.of)

    def draw(self) -> None:
        super().draw()
        world, middle = self.panel.world, WIDTH // 2
        world.draw_plate(HABIT)
        lines = self.habit_lines()
        for number, (line, ink) in enumerate(zip(lines, (colours.GOLD, colours.PAPER))):
            top = HABIT.y + 23 - 6 * len(lines) + 13 * number
            text.write(middle, top, line, ink, align=text.CENTRE, room=HABIT.w - 8)
        world.draw_plate(LEVEL)
        if not self.level:
            words = Phrase("Finish a game with no help, and your level will show here.")
            text.paragraph(middle, LEVEL.y + 31, words, colours.PAPER, 170, text.CENTRE, 3)
            return
        words, font, room = self.level.words, text.Font.TITLE, LEVEL.w - 12
        text.write(middle, LEVEL.y + 9, words, colours.GOLD, font, text.CENTRE, room=room)
        text.write(middle, LEVEL.y + 30, self.trend, colours.PAPER, align=text.CENTRE, room=room)
        self._draw_bars(self.games)

    def _draw_bars(self, games: list[Summary]) -> None:
        """One for each game, with the latest on the right."""
        x, y, w, h = LEVEL
        values = [game.result.measures[self.spec.trend.key] for game in games]
        left, base, top = x + (w - BAR_PITCH * len(values)) // 2 + 1, y + h - 8, max(values) or 1
        for place, value in enumerate(values):
            height = 2 + BAR_HEIGHT * value // top
            face = self.panel.world.accent.face
            pyxel.rect(left + place * BAR_PITCH, base - height, BAR_PITCH - 2, height, face)
        pyxel.rect(x + 6, base, w - 12, 1, colours.HAZE)
