"""Playing any of the four games: the button row, the ending, and the way to other games."""

from typing import Any

import pyxel

from cart.console import colours, motion, sound
from cart.console.controls import Act, Event
from cart.console.layout import BOARD_Y, HEIGHT, ROW_Y, WIDTH, row
from cart.console.strip import CachedStrip
from cart.console.widgets import Button, Panel
from cart.scenes.coach import PACE, Coach
from cart.scenes.games import OPENED, OWN, PLACE, Games, own_slot
from cart.scenes.header import draw_header
from cart.scenes.help import Help
from cart.scenes.options import Options
from cart.scenes.pause import Command, Pause
from cart.scenes.question import Question
from cart.scenes.review import start_review
from cart.scenes.session import Session
from cart.scenes.share import Share
from cart.scenes.shell import Scene, Shell
from cart.views.view import LONG_AGO, View

GUARD_FRAMES = 45  # For this long after an ending, a frantic last press does nothing.
PLAY_ROW, ENDING_ROW = row(ROW_Y, 1, 1, 1, 1, 1), row(ROW_Y, 1, 1, 1.5, 1, 1)
AGAIN = 2  # The place of Play again in the ending's row.


def games(shell: Shell, kind: type[View[Any]]) -> Games:
    """The way into any game of one kind."""
    return Games(shell, kind, Play)


class Play(Scene):
    def __init__(self, shell: Shell, session: Session) -> None:
        self.shell, self.session = shell, session
        self.view, self.history = session.view, session.history
        self.coach = Coach(shell, session)
        self.panel = Panel(self._buttons, self.view.accent, AGAIN)
        self._kind = type(self.view)
        self._games = games(shell, self._kind)
        self._place = self._games.place
        self._has_previous = self._has_opened = False  # Looked up for the pause screen.
        self._revision = self.history.revision
        self._since_ending = LONG_AGO
        self._new_best = False
        self._header, self._row = CachedStrip(0, BOARD_Y - 1), CachedStrip(ROW_Y - 1, HEIGHT)

    @property
    def ended(self) -> bool:
        return self.view.game.outcome is not None and not self.view.picking

    # Commands.

    def _move_commands(self) -> list[Command]:
        view, coach = self.view, self.coach
        return [
            Command("Undo", "undo", self.undo, view.can_undo, Act.UNDO),
            Command("Redo", "redo", self.redo, self.history.can_redo, Act.REDO),
            Command(*view.own_button, view.press_own, True, Act.OWN),
            Command("Hint", "hint", coach.ask_hint, coach.available, Act.HINT),
        ]

    def _commands(self) -> list[list[Command]]:
        """The pause screen's rows."""
        shell, kind, coach = self.shell, self._kind, self.coach
        others, at_home = self._games, self._place == OWN
        pace = PACE.names[PACE.read(shell.settings.values)]
        *moves, hint = self._move_commands()
        return [
            moves,
            [
                hint,
                Command("Watch", "watch", coach.watch, coach.available, Act.WATCH),
                Command(
                    f"Watch: {pace.lower()}",
                    "speed",
                    lambda: shell.step_setting(PACE),
                    stays_paused=True,
                ),
            ],
            [
                Command("New game" if at_home else "Start over", "new", self._again, True, Act.NEW),
                Command(
                    "Previous", "previous", lambda: others.previous(self._place), self._has_previous
                ),
                self._review_command(),
            ],
            [
                *[Command("Today's deal", "today", others.daily)] * kind.has_daily,
                Command("Opened game", "shared", lambda: others.resume(OPENED), self._has_opened)
                if at_home
                else Command("My own game", "back", lambda: others.resume(OWN)),
                Command(
                    "Share",
                    "share",
                    lambda: shell.push(Share(shell, self.session)),
                    stays_paused=True,
                ),
            ],
            [
                Command("Options", "options", self._options, True, Act.OPTIONS, True),
                Command(
                    "Help", "help", lambda: shell.push(Help(shell, kind)), True, Act.HELP, True
                ),
                Command("Menu", "menu", shell.home),
            ],
        ]

    def _buttons(self) -> list[Button]:
        undo, redo, own, hint = self._move_commands()
        pause = Command("Pause", "pause", self.pause)
        if self.ended:
            again = Command("Play again", "again", self._again)
            own = own if self.view.own_button_at_end else Command("Menu", "menu", self.shell.home)
            shown, boxes = (undo, self._review_command(), again, own, pause), ENDING_ROW
        else:
            shown, boxes = (undo, redo, hint, own, pause), PLAY_ROW
        return [command.button(box) for command, box in zip(shown, boxes)]

    def undo(self) -> None:
        self._note_change()
        self.session.assist()
        for _ in range(min(self.view.undo_length(), self.history.record.cursor)):
            self.history.undo()
        self.view.sync()
        sound.play("undo")

    def redo(self) -> None:
        for _ in range(self.view.redo_length()):
            if self.history.can_redo:
                self.history.redo()
        self.view.sync()
        sound.play("redo")

    def pause(self) -> None:
        self.session.save(leaving=False)
        self._has_previous = self.session.slot.has_previous()
        self._has_opened = self._games.slot(OPENED).has_game()
        subtitle = self.session.variant.label
        self.shell.push(Pause(self.shell, self.view.accent, subtitle, self._commands))

    def _again(self) -> None:
        """A new deal; but a daily or opened deal starts over, and leaves one's own alone."""
        record = self.history.record
        if self._place == OWN:
            kept = self._games.new()
        else:
            kept = self._games.deal(record, self._place, self.session.assisted)
        sound.play("deal")
        if kept and not self.view.game.outcome:
            which = "The game you left" if kept.same_deal(record) else "The other window's game"
            self.shell.notices.post(f"{which} is under Pause, Previous, until you leave another.")

    def _review_command(self) -> Command:
        record = self.history.record

        def play_from(ply: int) -> None:
            if ply == record.cursor:
                self.shell.home(self)
            else:
                self._games.rewind(record, ply, self._place)

        def start() -> None:
            if not self.view.game.outcome:  # The coach's view of a game that goes on is a hint.
                self.session.assist()
            start_review(self.shell, self._kind, record, play_from)

        def ask() -> None:
            words = "This game is not over, so a review will mark it as assisted."
            self.shell.push(Question(self.shell, "Review now?", words, "Review it", start))

        harmless = self.view.game.outcome or self.session.assisted
        return Command(
            "Review", "review", start if harmless else ask, record.cursor > 0, stays_paused=True
        )

    def _options(self) -> None:
        shell, kind = self.shell, self._kind
        before = own_slot(shell, kind).name

        def done() -> None:
            shell.pop()
            if own_slot(shell, kind).name != before:
                self._games.resume(OWN)

        shell.push(Options(shell, kind, done))

    # The scene.

    def resume(self) -> None:
        self.shell.play_tune(self.view.name)
        self.view.resume()
        self.panel.refresh()

    def interrupt(self) -> None:
        if self.view.running:
            self.pause()

    def save(self, leaving: bool) -> None:
        self.session.save(leaving)

    def handle(self, event: Event) -> None:
        if self.ended and self._since_ending < GUARD_FRAMES and event.act is not Act.UNDO:
            return
        if self.coach.watching and event.deliberate and event.act is not Act.DRAG:
            self.coach.hand_back()
            if event.act in (Act.WATCH, Act.OK) or (event.act is Act.TAP and event.y < ROW_Y):
                return  # That press meant only "stop".
        commands = (command for commands in self._commands() for command in commands)
        command = next((c for c in commands if c.shortcut is event.act), None)
        if command and command.enabled:
            sound.play("press")
            command.run()
        elif command:
            if not event.again:
                sound.play("refuse")
        elif event.act is Act.BACK and not self.view.picking:
            sound.play("back")
            self.pause()
        elif self.ended:
            self.panel.handle(event)
        elif event.act is not Act.TAP or not self.panel.handle(event):
            self.view.handle(event)
        self._note_change()

    def update(self) -> None:
        self._since_ending += 1
        self.view.update()
        self.coach.update()
        self._note_change()
        self.panel.update()

    def _note_change(self) -> None:
        if self._revision == self.history.revision:
            return
        self._revision = self.history.revision
        self.session.count()
        if self.view.game.outcome:
            self._since_ending, self.panel.focus = 0, AGAIN
            self._new_best = self.session.finish()
            sound.play(self.view.ending().jingle)

    def draw(self) -> None:
        view, session = self.view, self.session
        pyxel.cls(colours.NIGHT)
        banner = None
        title, status = view.title, view.status() or session.variant.label
        tags = [PLACE.names[self._place]] * (self._place != OWN) + ["Assisted"] * session.assisted
        if self.ended:
            title, status, jingle = view.ending()
            banner = colours.LOSS if jingle in ("lost", "crash") else view.accent
            tags = [*tags[-1:], "New best!"] if self._new_best else tags
        elif self.coach.watching:
            status = "The coach plays. Press anything to take over"
        elif self.coach.hinting:
            status = "The coach is thinking…"
        stats = view.stats(session.best)
        self._header.draw(draw_header, title, " · ".join(tags), stats, status, view.accent, banner)
        view.draw()
        if self.ended and not view.calm and (view.ending().jingle == "won" or self._new_best):
            motion.confetti(self._since_ending)
        show_focus = self.ended and self._since_ending >= GUARD_FRAMES
        self._row.draw(self._draw_row, show_focus, self.panel.looks())

    def _draw_row(self, show_focus: bool, _looks: object) -> None:
        pyxel.rect(0, ROW_Y - 1, WIDTH, HEIGHT, colours.NIGHT)
        self.panel.draw(show_focus)
