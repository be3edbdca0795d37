"""Playing any of the four games: from the view's move to the session, and back to the view."""

from functools import partial
from typing import Any

import pyxel

from cart.ai import Advice
from cart.ai.findings import Reason
from cart.console import colours, motion, sound
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, HEIGHT, ROW_Y, STATUS_BOX, Box, row
from cart.console.strip import CachedStrip
from cart.console.widgets import Button, Panel
from cart.library import ways
from cart.library.recovery import Loading
from cart.play import words
from cart.play.result import Cause, Verdict
from cart.play.session import By, Session
from cart.rules import IllegalMove
from cart.scenes.coach import PACE, Coach, beat_frames
from cart.scenes.header import draw_header
from cart.scenes.help import Help
from cart.scenes.loading import load
from cart.scenes.options import Options
from cart.scenes.pause import Command, Pause, Rows
from cart.scenes.review import ask_to_review
from cart.scenes.scoreboard import Scoreboard
from cart.scenes.share import Share
from cart.scenes.shell import Scene, Shell
from cart.views import VIEWS
from cart.views.view import LONG_AGO

GUARD_FRAMES = 45  # For this long after an ending, a frantic last press does nothing.
PLAY_ROW, ENDING_ROW = row(ROW_Y, 35, 35, 33, 40, 57, 38), row(ROW_Y, 1, 1, 1.5, 1, 1)
AGAIN = 2  # The place of Play again in the ending's row.
JINGLES = {Verdict.WON: "won", Verdict.DECIDED: "won", Verdict.DRAWN: "drawn", Verdict.LOST: "lost"}
CRASHES = (Cause.WALL, Cause.BODY, Cause.HEDGEHOG, Cause.ROCK, Cause.POND)


def play(shell: Shell, session: Session[Any] | None, advice: Advice | None = None) -> None:
    """Every way into a game ends here."""
    if session:
        shell.library.put_in_play(session)
        ways.choose_options_of(shell.library, session)
        shell.home(Play(shell, session, advice))
    else:
        shell.tell("That game can no longer be opened.")


def enter(shell: Shell, way: Loading, advice: Advice | None = None) -> None:
    load(shell, way, lambda session: play(shell, session, advice))


def play_on(
    shell: Shell, reviewed: Session[Any], ply: int, then: tuple[str, ...], advice: Advice | None
) -> None:
    """Go on from a position of a review, in another game unless that is where this one ends."""
    if ply == reviewed.ply == len(reviewed.moves):
        play(shell, reviewed)
    else:
        enter(shell, shell.library.branch(reviewed, ply, then), advice)


class Play(Scene):
    def __init__(self, shell: Shell, session: Session[Any], advice: Advice | None) -> None:
        """`advice` is a review's. It stays in view for as long as it is followed."""
        self.shell, self.session, self._advice = shell, session, advice
        self.view = VIEWS[session.spec.name](session.game, session.variant, shell.settings)
        self.coach = Coach(shell, session)
        self.panel = Panel(self._buttons, self.view.world, AGAIN)
        self.scoreboard = Scoreboard(shell.library, session)
        self._has_last_game = False
        self._is_newcomer = not shell.library.games(session.spec.name)
        self._since_ending = LONG_AGO
        self._header, self._row = CachedStrip(0, BOARD_Y - 1), CachedStrip(ROW_Y - 1, HEIGHT)
        self._show_advice()

    @property
    def ended(self) -> bool:
        return self.session.is_over and not self.view.picking

    # Changing the game.

    def make_move(self, move: str, by: By = By.PLAYER) -> None:
        try:
            change = self.session.play(move, by)
        except IllegalMove as error:
            self.view.refuse(str(error))
        else:
            self.view.show(change)
            self._after_change()
            advice, self._advice = self._advice, None
            if advice and advice.move == move and (rest := advice.line[1:]):
                self._advice = Advice(rest[0], rest, advice.value, advice.proven)
                self._show_advice()

    def _show_advice(self) -> None:
        if self._advice and not self.session.opponent:
            words = f"The coach would play {self.view.move_name(self._advice.move)}"
            self.view.show_hint(self._advice, Reason(words))

    def undo(self) -> None:
        self.session.undo()
        self._after_jump("undo")

    def redo(self) -> None:
        self.session.redo()
        self._after_jump("redo")

    def _after_jump(self, effect: str) -> None:
        self._advice = None
        self.view.jump(self.session.game)
        sound.play(effect)
        self._after_change()

    def _after_change(self) -> None:
        self.coach.forget()
        if self.session.is_over:
            self.view.halt()
            self._since_ending, self.panel.focus = 0, AGAIN
            self._hand_back()
            self.shell.library.leave()
            verdict, cause, _ = self.session.result
            sound.play("crash" if cause in CRASHES else JINGLES[verdict])

    # The coach.

    def hint(self) -> None:
        if not self.session.opponent:
            self.view.halt()
            self.coach.ask_hint()

    def watch(self) -> None:
        self.view.halt()
        self.view.coached_frames = beat_frames(self.shell, self.view.beats)
        self.coach.watch(self.view.coached_frames)

    def _hand_back(self) -> None:
        self.coach.watch(0)
        self.view.coached_frames = 0

    def _consult_coach(self) -> None:
        if answer := self.coach.update():
            if answer.by:
                self.make_move(answer.advice.move, answer.by)
            else:
                self.session.assist()
                sound.play("hint")
                self.view.show_hint(answer.advice, self.coach.explain(answer.advice))
        if not self.coach.available:
            self._hand_back()

    # Other games and screens.

    def new_game(self) -> None:
        play(self.shell, ways.new_game(self.shell.library, self.session.spec))
        sound.play("deal")

    def _last_game(self) -> None:
        if game := self.shell.library.last_game(self.session):
            enter(self.shell, self.shell.library.open(game.id))

    def _first_lesson(self) -> None:
        from cart.scenes.stage_map import open_first_lesson  # A stage's scene is built on this one.

        open_first_lesson(self.shell, self.session.spec)

    def _options(self) -> None:
        shell, spec = self.shell, self.session.spec
        before = spec.chosen(shell.settings.values)

        def done() -> None:
            shell.pop()
            if spec.chosen(shell.settings.values) != before:
                enter(shell, ways.with_chosen_options(shell.library, spec))

        shell.push(Options(shell, spec, done))

    def pause(self) -> None:
        self.shell.library.leave()
        self._look_for_last_game()
        self._open_page("Paused", self._pause_rows)

    def _open_page(self, title: str, rows: Rows) -> None:
        label, world = self.session.spec.label(self.session.variant), self.view.world
        self.shell.push(Pause(self.shell, self, title, label, world, rows, self._shortcuts))

    # Commands.

    def _move_commands(self) -> list[Command]:
        session, view = self.session, self.view
        can_use_own = view.own_button_at_end or not session.game.outcome
        return [
            Command("Undo", "undo", self.undo, session.can_undo, Act.UNDO),
            Command("Redo", "redo", self.redo, session.next_move is not None, Act.REDO),
            Command(*view.own_button, view.press_own, can_use_own, Act.OWN),
        ]

    def _hint_command(self) -> Command:
        return Command("Hint", "hint", self.hint, self.coach.available, Act.HINT)

    def _review_command(self) -> Command:
        shell, session = self.shell, self.session
        review = partial(ask_to_review, shell, session, partial(play_on, shell, session))
        has_moves = session.can_undo or session.next_move is not None
        return Command("Review", "review", review, has_moves, stays_paused=True)

    def _coach_rows(self) -> list[list[Command]]:
        shell, available = self.shell, self.coach.available
        pace = f"Speed: {PACE.read(shell.settings.values)}"
        return [
            [self._hint_command(), self._review_command()],
            [
                Command("Watch", "watch", self.watch, available, Act.WATCH),
                Command(
                    pace, "speed", lambda: shell.step_setting(PACE), available, stays_paused=True
                ),
            ],
        ]

    def _more_rows(self) -> list[list[Command]]:
        shell, session, spec = self.shell, self.session, self.session.spec

        def todays_deal() -> None:
            enter(shell, ways.todays_deal(shell.library, spec))

        def share() -> None:
            shell.push(Share(shell, session.record(), session.notes))

        return [
            self._move_commands(),
            [
                Command("Today's deal", "today", todays_deal, spec.is_dealt),
                Command("Share", "share", share, shell.host.has_files, stays_paused=True),
            ],
        ]

    def _pause_rows(self) -> list[list[Command]]:
        shell = self.shell
        has_coach = self.coach.available or self._review_command().enabled
        coach = partial(self._open_page, "Coach", self._coach_rows)
        more = partial(self._open_page, "More", self._more_rows)

        def help_() -> None:
            shell.push(Help(shell, self.session.spec))

        return [
            [
                Command("New game", "new", self.new_game, shortcut=Act.NEW),
                Command("Last game", "last", self._last_game, self._has_last_game, Act.LAST),
            ],
            [
                Command("Coach", "hint", coach, has_coach, stays_paused=True),
                Command("More", "more", more, stays_paused=True),
            ],
            [
                Command(
                    "Options", "options", self._options, shortcut=Act.OPTIONS, stays_paused=True
                ),
                Command("Help", "help", help_, shortcut=Act.HELP, stays_paused=True),
                Command("Menu", "menu", shell.home),
            ],
        ]

    def _shortcuts(self) -> list[Command]:
        rows = (*self._pause_rows(), *self._coach_rows(), self._move_commands())
        return [command for commands in rows for command in commands if command.shortcut]

    def _buttons(self) -> list[Button]:
        undo, redo, own = self._move_commands()
        pause = Command("Pause", "pause", self.pause)
        if self.ended:
            again = Command("Play again", "again", self.new_game)
            own = own if own.enabled else Command("Menu", "menu", self.shell.home)
            shown, boxes = [undo, self._review_command(), again, own, pause], ENDING_ROW
        else:
            new = Command("New game", "new", self.new_game)
            shown, boxes = [undo, redo, self._hint_command(), own, new, pause], PLAY_ROW
            if self._is_newcomer and not self.session.notes.started:  # Nothing to undo or redo yet.
                shown[:2] = [Command("First lesson", "stages", self._first_lesson)]
                boxes = [boxes[0]._replace(w=boxes[1].x + boxes[1].w - boxes[0].x), *boxes[2:]]
        return [command.button(box) for command, box in zip(shown, boxes)]

    # The scene.

    def resume(self) -> None:
        self.shell.play_tune(self.session.spec.name)
        self.view.resume()
        self.coach.choose(self.view.wants_method or self.view.is_staged)
        self.panel.refresh()

    def notice_box(self) -> Box | None:
        return None if self.view.message else STATUS_BOX

    def pass_time(self, milliseconds: int) -> None:
        self.session.tick(milliseconds)

    def interrupt(self) -> None:
        if self.view.running or self.session.clock_runs:
            self.pause()

    def handle(self, event: Event) -> None:
        if self.ended and self._since_ending < GUARD_FRAMES and event.act is not Act.UNDO:
            return
        is_on_button = event.is_aimed and self.panel.holds(event.x, event.y)
        if event.act is Act.PRESS and (is_on_button or self.coach.watching):
            return  # What it is for shows when it ends, as a tap or a swipe.
        if self.coach.watching and event.deliberate:
            self._hand_back()
            if event.act in (Act.WATCH, Act.OK, Act.TAP) and not is_on_button:
                return  # That press meant only "stop".
        if event.act is Act.LAST:
            self._look_for_last_game()
        command = next((c for c in self._shortcuts() if c.shortcut is event.act), None)
        if command and command.enabled:
            sound.play("press")
            command.run()
        elif command:
            if not event.again:
                sound.play("refuse")
        elif event.act is Act.BACK and not self.view.picking:
            sound.play("back")
            self.pause()
        elif self.ended or (event.act is Act.TAP and is_on_button):
            self.panel.handle(event)
        elif move := self.view.handle(event):
            self.make_move(move)

    def _look_for_last_game(self) -> None:
        self._has_last_game = self.shell.library.last_game(self.session) is not None

    def update(self) -> None:
        self._since_ending += 1
        if move := self.view.update():
            self.make_move(move)
        self._consult_coach()
        self.panel.update()

    def status(self) -> str:
        session = self.session
        if self.ended:
            return words.cause(session.result, session.notes)
        if self.coach.watching:
            return "The coach plays. Press anything to take over"
        if self.coach.hinting:
            return "The coach is thinking…"
        return self.view.status() or session.spec.label(session.variant)

    def heading(self) -> tuple[str, str]:
        """The header's title, and the few words under it."""
        session, tags = self.session, words.tags(self.session.notes)
        if not self.ended:
            return session.spec.title, " · ".join(tags)
        if self.scoreboard.is_new_best:
            tags = [*tags[-1:], "New best!"]
        return words.headline(session.spec, session.result, session.notes), " · ".join(tags)

    def draw(self) -> None:
        view = self.view
        pyxel.cls(colours.NIGHT)
        self._draw_header()
        view.draw()
        if self.ended and not view.calm and self.scoreboard.is_to_celebrate:
            motion.confetti(self._since_ending)
        show_focus = self.ended and self._since_ending >= GUARD_FRAMES
        self._row.draw(self._draw_row, show_focus, self.panel.looks())

    def _draw_header(self) -> None:
        view = self.view
        plates = view.plates(self.session.notes, self.scoreboard.best())
        self._header.draw(draw_header, *self.heading(), plates, self.status(), view.world)

    def _draw_row(self, show_focus: bool, _looks: object) -> None:
        self.view.world.draw_foot()
        self.panel.draw(show_focus)
