"""What an ordinary game and a stage share: a live table, a row of five buttons, and Pause."""

from abc import abstractmethod
from typing import Any

from cart.console import motion, sound
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, STATUS_BOX, Box
from cart.console.strip import CachedStrip
from cart.console.widgets import Button
from cart.play import stopwatch
from cart.play.result import Cause, Verdict
from cart.play.session import Session
from cart.results.scoreboard import Scoreboard
from cart.rules.phrase import Phrase
from cart.scenes import go
from cart.scenes.game.pause import Command, Pause
from cart.scenes.shell import Scene, Shell
from cart.table.live import LiveTable
from cart.views.view import LONG_AGO

GUARD_FRAMES = 45  # For this long after an ending or a question, a stray press does nothing.
JINGLES = {Verdict.WON: "won", Verdict.DECIDED: "won", Verdict.DRAWN: "drawn", Verdict.LOST: "lost"}
CRASHES = (Cause.WALL, Cause.BODY, Cause.HEDGEHOG, Cause.ROCK, Cause.POND, Cause.MOLEHILL)


class GameScene(Scene):
    """The base of every screen on which a game is played: a header, a board and buttons."""

    session: Session[Any]

    def __init__(self, shell: Shell, session: Session[Any]) -> None:
        self.shell, self.session = shell, session
        self.table = LiveTable(shell, session, self._buttons, self._after_change)
        self.panel = self.table.panel
        self.scoreboard = Scoreboard(shell.library, session)
        self._since_ending = self._since_celebration = LONG_AGO
        self._header = CachedStrip(0, BOARD_Y - 1)

    @abstractmethod
    def subtitle(self) -> Phrase:
        """Return a few words on what is being played, for the pause screen."""

    @abstractmethod
    def row(self) -> list[tuple[Command, Box]]:
        """Return the commands under the board, each with its box. The last must be Pause."""

    @abstractmethod
    def pause_rows(self) -> list[list[Command]]:
        """Return the pause screen's own commands, as rows from the top down."""

    @abstractmethod
    def _draw_header(self) -> None:
        """Draw all that is above the board: the title, the figures and the status line."""

    def shortcuts(self) -> list[Command]:
        """Return the commands that have a key, whether or not they have a button just now."""
        paused = (command for commands in self.pause_rows() for command in commands)
        always = (self._undo_command(), self._redo_command(), self._hint_command())
        commands = (*always, *(command for command, _ in self.row()), *paused)
        return [command for command in commands if command.shortcut]

    def _buttons(self) -> list[Button]:
        return [command.button(box) for command, box in self.row()]

    def _after_change(self) -> None:
        """React to a new position on the table. At an ending, play its sound and any confetti."""
        if self.session.is_over or self.table.is_asking:
            self._since_ending = 0
        if self.session.is_at_its_end:
            sound.play(self._jingle())
            self.shell.host.note_ending()
            self._since_celebration = 0 if self.scoreboard.is_to_celebrate else LONG_AGO
        elif self.session.next_move:
            self._since_celebration = LONG_AGO

    def _jingle(self) -> str:
        """Return the name of the sound effect for the way in which the game has ended."""
        verdict, cause, _ = self.session.result
        if cause in CRASHES:
            return "crash"
        return "won" if self.scoreboard.is_to_celebrate else JINGLES[verdict]

    # Commands.

    def pause(self) -> None:
        self.shell.push(Pause(self.shell, self, self.subtitle(), self.table.look.world))

    def _pause_command(self) -> Command:
        return Command(Phrase("Pause"), "pause", self.pause)

    def _undo_command(self) -> Command:
        return Command(Phrase("Undo"), "undo", self.table.undo, self.session.can_undo, Act.UNDO)

    def _redo_command(self) -> Command:
        can_redo = self.session.next_move is not None
        return Command(Phrase("Redo"), "redo", self.table.redo, can_redo, Act.REDO)

    def _hint_command(self) -> Command:
        can_hint = self.table.coach.is_available and not self.table.is_asking
        return Command(Phrase("Hint"), "hint", self.table.ask_for_hint, can_hint, Act.HINT)

    def _help_command(self) -> Command:
        def show() -> None:
            go.help_on(self.shell, self.session.spec)

        return Command(Phrase("Help"), "help", show, shortcut=Act.HELP, stays_paused=True)

    def _share_command(self) -> Command:
        def share() -> None:
            go.share(self.shell, self.session, self.session.ply)

        return Command(
            Phrase("Share"), "share", share, self.shell.host.has_files, stays_paused=True
        )

    def _menu_command(self) -> Command:
        return Command(Phrase("Menu"), "menu", self.shell.home)

    # The scene.

    @property
    def is_guarded(self) -> bool:
        """Whether input is being ignored, just after an ending or a Swap2 question.

        This keeps a key that was meant for the board from pressing a button.
        """
        return not self.table.takes_moves and self._since_ending < GUARD_FRAMES

    @property
    def is_watched(self) -> bool:
        """Whether the player is only watching, while the coach makes their moves."""
        return self.table.coach.plays_for_player

    def resume(self) -> None:
        self.shell.play_tune(self.session.spec.name)
        self.table.resume()

    def back(self) -> None:
        if self.table.is_picking:
            self.table.use_tool()
        else:
            super().back()

    def notice_box(self) -> Box | None:
        """Return the status line for notices, or None while the table's message is there."""
        return None if self.table.message else STATUS_BOX

    def pass_time(self, milliseconds: int) -> None:
        stopwatch.tick(self.session, milliseconds)

    def interrupt(self) -> None:
        """Pause if the snake or a clock is running, since the window is no longer in front."""
        if self.table.is_running:
            self.pause()

    def handle(self, event: Event) -> None:
        """Act on `event`, unless it is a stray press just after an ending or a Swap2 question."""
        if not self.is_guarded or event.act in (Act.UNDO, Act.NEW):  # These are never stray.
            self._handle(event)

    def _handle(self, event: Event) -> None:
        """Stop the coach if it is playing, and then run a shortcut, pause, or pass `event` on."""
        table = self.table
        if table.coach.plays_for_player and event.deliberate:
            table.stop()
            is_on_button = event.is_aimed and self.panel.holds(event.x, event.y)
            if event.act in (Act.WATCH, Act.OK, Act.TAP) and not is_on_button:
                return  # That press meant only "stop".
        is_key = not (event.is_aimed or event.act in (Act.MOVE, Act.SWIPE, Act.HOVER))
        command = (
            next((c for c in self.shortcuts() if c.shortcut is event.act), None) if is_key else None
        )
        if command and command.enabled:
            sound.play("press")
            command.run()
        elif command:
            if not event.again:
                sound.play("refuse")
        elif event.act is Act.BACK and not table.is_picking:
            sound.play("back")
            self.pause()
        else:
            table.handle(event)

    def update(self) -> None:
        self._since_ending += 1
        self._since_celebration += 1
        self.table.update()

    def draw(self) -> None:
        self._draw_header()
        self._draw_board()
        self._draw_over_board()
        if not self.shell.calm:
            motion.confetti(self._since_celebration)
        self.table.draw_buttons(may_show_focus=not self.is_guarded)

    def _draw_board(self) -> None:
        self.table.draw_board()

    def _draw_over_board(self) -> None:
        """Draw anything that covers the board, such as a result card. By default, nothing."""
