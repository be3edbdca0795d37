"""Playing a stage: the ordinary scene, with the stage's words above the board, and its buttons."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cart import sessions
from cart.ai.advice import Work
from cart.console import colours
from cart.console.events import Act, Event
from cart.console.layout import ROW_Y, Box, row
from cart.play import words
from cart.play.goal import GO_BACK, MOST_STARS
from cart.play.session import Session
from cart.rules.phrase import NOTHING, Phrase
from cart.scenes.game.pause import Command
from cart.scenes.game.scene import GameScene
from cart.scenes.learn.goal_header import draw_ending, draw_task
from cart.scenes.learn.share import ShareStage
from cart.scenes.learn.showing import Showing
from cart.scenes.question import Question
from cart.scenes.shell import Shell
from cart.stages import Stage

ROW = row(ROW_Y, 39, 45, 51, 53, 40)
RESTART, ONWARD, SOLUTION = 1, 2, 3  # Indices of buttons in `ROW`.
SOLUTION_BEATS = 2.5  # Slower than Watch, since it is to be learned from.
LONG_SOLUTION, LONG_BEATS = 120, 0.8  # A solution with more moves is played faster.
NEWS_FRAMES = 180
FEW_MOVES = 10  # An attempt with more is not given up without a question.
STAR_FRAMES = 14  # At the ending, the stars light up this far apart.


class StagePlay(GameScene):
    """The screen on which `session`, a try at `stage`, is played.

    `way_back` is the command that leaves it, and `onward` opens whatever comes next.
    """

    needs_star_to_go_on = True
    solution_earns = Phrase("The solution starts from the beginning, and earns one star.")
    solution_plays = Phrase("The solution, for one star. Press to take over")
    news = NOTHING  # Words that an ending shows before its usual ones, such as a new rating.

    def __init__(
        self,
        shell: Shell,
        session: Session[Any],
        stage: Stage,
        title: Phrase,
        way_back: Command,
        onward: Callable[[], None],
    ) -> None:
        session.goal = stage.goal
        super().__init__(shell, session)
        self.stage, self._title, self._way_back, self._onward = stage, title, way_back, onward
        self.name = title
        self.table.coach.guide, self.panel.focus = stage.think, ONWARD
        self._showing: Showing | None = None
        self._remark: tuple[Phrase, ...] = ()
        self._remarking: Work[None] | None = None if self.table.has_ended else self._find_remark()

    def _restart(self) -> "StagePlay":
        """Begin a new try at this stage, on a screen that replaces this one and is returned."""
        stage, shell = self.stage, self.shell
        session = sessions.attempt(shell.library, stage.id, stage.record())
        shell.home(
            scene := type(self)(shell, session, stage, self._title, self._way_back, self._onward)
        )
        return scene

    def _solution(self) -> None:
        """Restart the stage and play its solution. It asks first, if a long try would be lost."""

        def show() -> None:
            is_long = len(self.stage.solution) > LONG_SOLUTION
            self._restart().table.watch(LONG_BEATS if is_long else SOLUTION_BEATS, at_once=False)

        if self.table.has_ended or self.session.ply <= FEW_MOVES:
            show()
        else:
            words = self.solution_earns
            self.shell.push(
                Question(self.shell, Phrase("Give up this try?"), words, Phrase("Show it"), show)
            )

    def subtitle(self) -> Phrase:
        return self._title

    def _find_remark(self) -> Work[None]:
        """Work out, with pauses, any words on this position that replace the stage's own text."""
        self._remark = yield from self.stage.goal.remark(self.session.game)

    def _after_change(self) -> None:
        """React to a new position: look for a remark on it, or for why the try has failed."""
        super()._after_change()
        self.panel.focus = self._first_choice()
        is_idle = self.table.has_ended or self.session.seating.opponent
        self._remarking = None if is_idle else self._find_remark()
        # A day's task ends on a card, which leads to its review.
        has_failed = self.table.has_ended and not (
            self.earned_stars() or self.session.notes.is_task
        )
        self._showing = Showing(self.shell, self.session, self.stage.goal) if has_failed else None

    def _first_choice(self) -> int:
        """The index in the row of the button that gets the focus after a move."""
        return ONWARD if self.earned_stars() else RESTART

    def update(self) -> None:
        super().update()
        if self._remarking and self.shell.budget.spend(self._remarking, lambda _: None):
            self._remarking = None
        if self._showing:
            self._showing.update()

    @property
    def _hides_cursor(self) -> bool:
        """Whether to hide the board's cursor, which looks like a hint until the player moves it."""
        return self.table.look.is_aimed and not self.table.cursor.is_aimed

    def _handle(self, event: Event) -> None:
        """Handle `event`. If the cursor is hidden, OK only shows it, and plays no move."""
        table = self.table
        if event.act is Act.OK and self._hides_cursor and table.overlay().cursor:
            table.cursor.aim(table.cursor.cell)
        else:
            super()._handle(event)

    def _draw_board(self) -> None:
        if self._showing and self._showing.table:
            self._showing.table.draw_board()
        elif self._hides_cursor:
            self.table.draw_board(cursor=None)
        else:
            self.table.draw_board()

    # Commands.

    def _hint_command(self) -> Command:
        """The Hint command. It is off once the goal is out of reach, so as to waste no star."""
        command = super()._hint_command()
        is_hopeless = not self._remarking and any(words is GO_BACK for words in self._remark)
        return command._replace(enabled=command.enabled and not is_hopeless)

    def row(self) -> list[tuple[Command, Box]]:
        """The commands under the board. At an ending, Next or the way back replaces Hint."""
        middle = self._way_back if self.table.has_ended else self._hint_command()
        if self.table.has_ended and (self.earned_stars() or not self.needs_star_to_go_on):
            middle = Command(Phrase("Next"), "speed", self._onward)
        restart = Command(Phrase("Restart"), "again", self._restart, shortcut=Act.NEW)
        is_offered = not self._showing or self._showing.is_done
        solution = Command(Phrase("Solution"), "watch", self._solution, is_offered, Act.WATCH)
        return list(
            zip([self._undo_command(), restart, middle, solution, self._pause_command()], ROW)
        )

    def pause_rows(self) -> list[list[Command]]:
        page = partial(ShareStage, self.shell, self.session.spec, self.stage)
        share = self._share_command()._replace(run=lambda: self.shell.push(page()))
        return [
            [self._redo_command(), *[share] * (not self.session.notes.is_task), self._way_back],
            [self._help_command(), self._menu_command()],
        ]

    # The header.

    def earned_stars(self) -> int:
        return self.session.notes.stars or 0

    def headline(self) -> Phrase:
        """The title to show when the try has ended, which depends on the stars earned."""
        return words.STAGE_HEADLINES[self.earned_stars()]

    def caption(self) -> tuple[Phrase, ...]:
        """The lines to show under the goal, while there is no status or remark to show."""
        return self.stage.text

    def shown_stars(self, within_reach: int) -> int:
        """How many stars the header lights during a try that can still earn `within_reach`."""
        return within_reach

    def ending_words(self) -> Phrase:
        """The status line of a try that has ended: why it failed, any `news`, or how it went."""
        session = self.session
        if self._showing and self._showing.words:
            return self._showing.words
        if self.news and (self._since_ending < NEWS_FRAMES or self.earned_stars() == MOST_STARS):
            return self.news
        return words.stage_ending(self.stage.goal, session.game, session.result, session.notes)

    def status(self) -> Phrase:
        """The header's message now: on the ending, the coach or the last move. It may be empty."""
        coach = self.table.coach
        if self.table.has_ended:
            return self.ending_words()
        if coach.plays_for_player:
            return self.solution_plays
        return Phrase("The coach is thinking…") if coach.is_hinting else self.table.message

    def _draw_header(self) -> None:
        goal, world, stars = self.stage.goal, self.table.look.world, self.earned_stars()
        if self.table.has_ended:
            lit = stars if self.shell.calm else min(stars, self._since_ending // STAR_FRAMES)
            banner = world.accent if stars else colours.LOSS
            self._header.draw(draw_ending, self.headline(), lit, self.status(), banner, world)
            return
        spent = goal.spent(self.session.game)
        limits = [limit for limit in goal.limits if spent < limit]
        count = goal.count(spent, limits[0] if limits else goal.lasting)
        stars = self.shown_stars(self.session.notes.stars_left(len(limits) or MOST_STARS))
        lines = (self.status(),) if self.status() else self._remark or self.caption()
        if self.table.hint and self.status():
            lines += (Phrase("With a hint, two stars at most."),)
        task = goal.progress(self.session.game)
        self._header.draw(draw_task, self._title, count, stars, task, lines, world)
