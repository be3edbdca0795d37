"""A game on its board: from the view's move to the session, and back to the view.

An ordinary game and a stage are both this scene, with their own header and buttons.
"""

from abc import abstractmethod
from typing import Any

import pyxel

from cart.ai import Advice
from cart.ai.findings import Reason
from cart.console import colours, motion, sound
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, HEIGHT, ROW_Y, STATUS_BOX, Box
from cart.console.strip import CachedStrip
from cart.console.widgets import Button, Panel
from cart.play.result import Cause, Verdict
from cart.play.session import By, Session
from cart.rules import IllegalMove
from cart.scenes.coach import Coach, beat_frames
from cart.scenes.help import Help
from cart.scenes.pause import Command, Pause, Rows
from cart.scenes.scoreboard import Scoreboard
from cart.scenes.share import Share
from cart.scenes.shell import Scene, Shell
from cart.views import VIEWS
from cart.views.view import LONG_AGO

GUARD_FRAMES = 45  # For this long after an ending or a question, a stray press does nothing.
AGAIN = 2  # The place of the button that has the focus at an ending.
JINGLES = {Verdict.WON: "won", Verdict.DECIDED: "won", Verdict.DRAWN: "drawn", Verdict.LOST: "lost"}
CRASHES = (Cause.WALL, Cause.BODY, Cause.HEDGEHOG, Cause.ROCK, Cause.POND)


class BoardScene(Scene):
    def __init__(self, shell: Shell, session: Session[Any], advice: Advice | None) -> None:
        """`advice` is a review's. It stays in view for as long as it is followed."""
        self.shell, self.session, self._advice = shell, session, advice
        self.view = VIEWS[session.spec.name](session.game, session.variant, shell.settings)
        self.view.seating = session.seating
        self.coach = Coach(shell, session)
        self.panel = Panel(self._buttons, self.view.world, 0 if self.is_asking else AGAIN)
        self.scoreboard = Scoreboard(shell.library, session)
        self._since_ending = LONG_AGO
        self._header, self._row = CachedStrip(0, BOARD_Y - 1), CachedStrip(ROW_Y - 1, HEIGHT)
        self._show_advice()

    @property
    @abstractmethod
    def subtitle(self) -> str:
        """What is being played, for the pause screen."""

    @abstractmethod
    def _buttons(self) -> list[Button]: ...

    @abstractmethod
    def _pause_rows(self) -> list[list[Command]]: ...

    @abstractmethod
    def _shortcuts(self) -> list[Command]:
        """The commands that have a key."""

    @abstractmethod
    def _draw_header(self) -> None: ...

    @property
    def ended(self) -> bool:
        return self.session.is_over and not self.view.picking

    @property
    def is_asking(self) -> bool:
        """Whether the player must answer a question of the opening, with the buttons."""
        return bool(self.session.choices) and not self.session.opponent

    @property
    def _is_guarded(self) -> bool:
        return (self.ended or self.is_asking) and self._since_ending < GUARD_FRAMES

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

    def answer(self, choice: str, by: By = By.PLAYER) -> None:
        self.session.answer(choice, by)
        sound.play("deal")
        self._after_change()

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
        self.view.seating = self.session.seating
        self._update_veil()
        if self.session.is_over:
            self.view.halt()
            self._since_ending, self.panel.focus = 0, AGAIN
            self._hand_back()
            if self.session.is_at_its_end:
                sound.play(self._jingle())
        elif self.is_asking:
            self._since_ending, self.panel.focus = 0, 0

    def _update_veil(self) -> None:
        self.view.is_veiled = self.view.wants_veil and self.session.clock_waits

    def _unveil(self) -> None:
        if self.view.is_veiled:
            self.session.start_clock()
            self._update_veil()

    def _jingle(self) -> str:
        verdict, cause, _ = self.session.result
        if cause in CRASHES:
            return "crash"
        return "won" if self.scoreboard.is_to_celebrate else JINGLES[verdict]

    # The coach.

    def hint(self) -> None:
        self._unveil()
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
            if answer.by and self.session.choices:
                self.answer(answer.advice.move, answer.by)
            elif answer.by:
                self.make_move(answer.advice.move, answer.by)
            else:
                self.session.assist()
                sound.play("hint")
                self.view.show_hint(answer.advice, self.coach.explain(answer.advice))
        if not self.coach.available:
            self._hand_back()

    # Commands.

    def pause(self) -> None:
        self._open_page("Paused", self._pause_rows)

    def _open_page(self, title: str, rows: Rows) -> None:
        world = self.view.world
        self.shell.push(Pause(self.shell, self, title, self.subtitle, world, rows, self._shortcuts))

    def _move_commands(self) -> list[Command]:
        session, view = self.session, self.view
        can_use_own = view.own_button_at_end or not session.game.outcome
        return [
            Command("Undo", "undo", self.undo, session.can_undo, Act.UNDO),
            Command("Redo", "redo", self.redo, session.next_move is not None, Act.REDO),
            Command(*view.own_button, view.press_own, can_use_own, Act.OWN),
        ]

    def _hint_command(self) -> Command:
        return Command(
            "Hint", "hint", self.hint, self.coach.available and not self.is_asking, Act.HINT
        )

    def _help_command(self) -> Command:
        def show() -> None:
            self.shell.push(Help(self.shell, self.session.spec))

        return Command("Help", "help", show, shortcut=Act.HELP, stays_paused=True)

    def _share_command(self) -> Command:
        def share() -> None:
            self.shell.push(Share(self.shell, self.session, self.session.ply))

        return Command("Share", "share", share, self.shell.host.has_files, stays_paused=True)

    # The scene.

    def resume(self) -> None:
        self.shell.play_tune(self.session.spec.name)
        self.view.resume()
        self._update_veil()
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
        if not self._is_guarded or event.act in (Act.UNDO, Act.NEW):  # Nobody steers with those.
            self._handle(event)

    def _handle(self, event: Event) -> None:
        is_on_button = event.is_aimed and self.panel.holds(event.x, event.y)
        if event.act is Act.PRESS and (is_on_button or self.coach.watching):
            return  # What it is for shows when it ends, as a tap or a swipe.
        if self.coach.watching and event.deliberate:
            self._hand_back()
            if event.act in (Act.WATCH, Act.OK, Act.TAP) and not is_on_button:
                return  # That press meant only "stop".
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
        elif self.ended or self.is_asking or (event.act is Act.TAP and is_on_button):
            self.panel.handle(event)
        elif self.view.is_veiled:
            if event.act in (Act.MOVE, Act.SWIPE, Act.TAP, Act.OK) and not event.again:
                self._unveil()
        elif move := self.view.handle(event):
            self.make_move(move)

    def update(self) -> None:
        self._since_ending += 1
        if move := self.view.update():
            self.make_move(move)
        self._consult_coach()
        self.panel.update()

    def draw(self) -> None:
        view = self.view
        pyxel.cls(colours.NIGHT)
        self._draw_header()
        view.draw()
        self._draw_over_board()
        if self.ended and not view.calm and self.scoreboard.is_to_celebrate:
            motion.confetti(self._since_ending)
        show_focus = (self.ended or self.is_asking) and not self._is_guarded
        self._row.draw(self._draw_row, show_focus, self.panel.looks())

    def _draw_over_board(self) -> None:
        """Whatever lies between the board and the confetti."""

    def _draw_row(self, show_focus: bool, _looks: object) -> None:
        self.view.world.draw_foot()
        self.panel.draw(show_focus)
