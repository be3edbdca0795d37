"""Progress: a chart of the player's results in a game, its trend, and their commonest mistake."""

from collections.abc import Iterator
from typing import Any

from cart.ai import coaches
from cart.console import colours, language, paint, text
from cart.console.layout import ROW_Y, WIDTH, Box, row
from cart.console.widgets import Button
from cart.play import words
from cart.play.spec import Spec
from cart.results import habits, progress
from cart.results.puzzles import puzzle_record
from cart.rules.phrase import NOTHING, Phrase, listed
from cart.scenes.progress.bests import Bests
from cart.scenes.progress.line import MOMENT_SPRITES, ResultsLine
from cart.scenes.shell import Shell
from cart.scenes.tabs import TabbedPage
from cart.table.analysis import Analysis
from cart.views import LOOKS

PLATE, NOTES = Box(4, 82, WIDTH - 8, 141), Box(4, 225, WIDTH - 8, 57)
LINE = Box(PLATE.x + 5, PLATE.y + 17, PLATE.w - 10, 108)
MOST_NOTES, NOTE_PITCH = 4, 12
TREND_INKS = {progress.BETTER: colours.MINT, progress.WORSE: colours.SALMON, None: colours.PAPER}


class Progress(TabbedPage):
    """The page that shows how the player is getting on in each game.

    While it is open, it reviews the recent games that were left before their review was done.
    """

    def __init__(self, shell: Shell, spec: Spec[Any]) -> None:
        super().__init__(shell, Phrase("Progress"))
        self.choose(spec)
        self.panel.focus = next(n for n, tab in enumerate(self.tabs()) if tab.label == spec.title)

    def choose(self, spec: Spec[Any]) -> None:
        """Clear the page, and start looking up the player's results in the game `spec`."""
        self.spec, self.panel.world, self.subtitle = spec, LOOKS[spec.name].world, NOTHING
        self.story: progress.Story | None = None
        self.habit: habits.HabitCount | None = None
        # Lines under the chart, each after a sprite's name.
        self.notes: list[tuple[str, Phrase]] = []
        self._lines: dict[str, ResultsLine] = {}  # By language, as its labels' widths shape it.
        self.is_looked_up = False
        self.work: Iterator[object] | None = self._look_up_and_review()

    def _look_up_and_review(self) -> Iterator[object]:
        """Fill in the page, and then review recent unreviewed games, updating it after each."""
        library = self.shell.library
        yield from self._look_up()
        for game in reversed(habits.played_out(library, self.spec.name, 2 * habits.RECENT)):
            if game.notes.habits is None and (played := (yield from library.open(game.id))):
                yield from (yield from Analysis.open(self.shell, played)).work()
                yield from self._look_up()

    def _look_up(self) -> Iterator[object]:
        """Work out the chart, the habit and the notes for the chosen game, pausing as it goes."""
        library, name = self.shell.library, self.spec.name
        story = yield from progress.story(library, self.spec)
        yield None
        self.story, self._lines = story, {}
        self.subtitle = listed(story.subject, story.measure.label) if story else NOTHING
        self.habit, self.is_looked_up = habits.current_habit(library, name), True
        notes = []
        if self.habit:
            key, games, count = self.habit
            notes.append(("warning_9", coaches.habits(name)[key].name))
            often = Phrase("Your habit, in {games} of your last {count} games")
            notes.append(("", often.given(games=games, count=count)))
        if (puzzles := puzzle_record(library, name)).tried:
            notes.append(("", Phrase("Puzzle rating {rating}", rating=puzzles.ratings[-1])))
        self.notes = [*self._moments(MOST_NOTES - len(notes)), *notes]

    def _moments(self, most: int) -> Iterator[tuple[str, Phrase]]:
        """Yield a sprite and dated words for each of the last `most` milestones on the chart."""
        for place, event, is_habit in self.story.moments[-most:] if self.story else ():
            assert self.story
            date = words.day(self.story.points[place].game.notes.date, Phrase("{day} {month}"))
            yield MOMENT_SPRITES[is_habit], listed(event, date)

    def buttons(self) -> list[Button]:
        back, bests = row(ROW_Y - 3, 1, 1, margin=4, gap=2)
        return [
            *self.tabs(),
            Button(back, Phrase("Back"), self.back, "back"),
            Button(bests, Phrase("Bests"), self._open_bests, "records"),
        ]

    def _open_bests(self) -> None:
        """Open Bests at the options of the player's latest game, or else at those now chosen."""
        library = self.shell.library
        played = (
            game.variant for game in reversed(library.past.history(self.spec.name)) if game.is_own
        )
        self.shell.push(Bests(self.shell, next(played, self.spec.chosen(library.settings.values))))

    def update(self) -> None:
        if self.work and self.shell.budget.spend(self.work, lambda _: None):
            self.work = None
        super().update()

    def draw(self) -> None:
        super().draw()
        world, middle, room = self.panel.world, WIDTH // 2, PLATE.w - 12
        world.draw_plate(PLATE)
        if self.story:
            way, trend = self.story.trend
            text.write(
                middle, PLATE.y + 6, self.story.level, colours.GOLD, align=text.CENTRE, room=room
            )
            if (code := language.current.code) not in self._lines:
                self._lines[code] = ResultsLine(self.story, LINE)
            self._lines[code].draw(world)
            bottom = PLATE.y + PLATE.h - 13
            text.write(middle, bottom, trend, TREND_INKS[way], align=text.CENTRE, room=room)
        elif self.is_looked_up:
            empty = Phrase(
                "Finish a game or a daily task with no help, and your line will begin here."
            )
            text.block(PLATE, empty, colours.PAPER)
        self._draw_notes()

    def _draw_notes(self) -> None:
        """Draw the plate under the chart, with the milestones, the habit and the puzzle rating."""
        self.panel.world.draw_plate(NOTES)
        if not self.notes and self.is_looked_up:
            idle = Phrase("Milestones and habits will show here.")
            text.block(
                NOTES,
                Phrase("The coach is looking at your games…") if self.work else idle,
                colours.MIST,
            )
        top = NOTES.y + (NOTES.h - NOTE_PITCH * len(self.notes)) // 2 + 2
        for number, (sprite, note) in enumerate(self.notes):
            y = top + number * NOTE_PITCH
            if sprite:
                paint.sprite(sprite, NOTES.x + 12, y + 3)
            ink = colours.PAPER if sprite else colours.MIST
            text.write(NOTES.x + 21, y, note, ink, room=NOTES.w - 25)
