"""The table of a game in play, which adds the coach, the game's own button, and time."""

from collections.abc import Callable
from typing import Any

from cart.ai import Advice
from cart.ai.findings import Reason
from cart.console import sound
from cart.console.events import Act, Device, Event
from cart.console.widgets import Button
from cart.play import stopwatch, turns
from cart.play.options import Option
from cart.play.seats import BY_LINK, By
from cart.play.session import Session
from cart.rules import IllegalMove
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import squares
from cart.table.coach import Coach
from cart.table.services import Services
from cart.table.table import Table
from cart.views.overlay import Marks, Overlay

HOW_TO_UNVEIL = {
    Device.KEYS: Phrase("Press an arrow key to start the clock"),
    Device.PAD: Phrase("Press the D-pad to start the clock"),
    Device.TOUCH: Phrase("Tap to start the clock"),
}


class LiveTable(Table):
    """The table of a game that is being played, with its coach, tool button and clock.

    It leaves Esc to its scene, which pauses. When no move can be made, the arrows work the buttons.
    `changed` is called after every change of position.
    """

    def __init__(
        self,
        shell: Services,
        session: Session[Any],
        buttons: Callable[[], list[Button]],
        changed: Callable[[], None],
    ) -> None:
        super().__init__(shell, session, buttons, None, self._play_own, changed)
        self.coach = Coach(shell, session)
        make_driver, spec, variant = self.look.driver, session.spec, session.variant
        if shell.narrator and session.goal:  # With a screen reader, a stage's snake waits.
            variant = spec.variant({**dict(variant.choices), **spec.lesson_conditions})
        self._driver = make_driver(variant, shell.settings) if make_driver else None
        # Advice whose moves are shown as long as they are followed.
        self._plan: Advice | None = None
        self._update_takes_moves()

    # How things stand.

    @property
    def is_picking(self) -> bool:
        """Whether the tool button is waiting for a cell, as 2048's Remove tile does.

        That can happen even after the game is over.
        """
        return self.is_tool_on and self.look.tool.first_cell is not None

    @property
    def has_ended(self) -> bool:
        """Whether the game is over, and the player is not picking a cell in order to go on."""
        return self.session.is_over and not self.is_picking

    @property
    def is_asking(self) -> bool:
        """Whether the player must make a Swap2 choice, such as a colour, with the buttons."""
        return bool(self.session.seating.choices) and not self.session.seating.opponent

    @property
    def is_running(self) -> bool:
        """Whether the snake or a clock is running, so that leaving the window must pause."""
        return bool(self._driver and self._driver.is_running) or stopwatch.runs(self.session)

    @property
    def _is_veiled(self) -> bool:
        """Whether the board is hidden because the player has not yet started the clock."""
        return stopwatch.waits(self.session) and bool(self._setting(self.look.hides))

    @property
    def _has_cursor(self) -> bool:
        """Whether the cursor is in use: for the tool's cell, or for the player's own stones."""
        return self.is_picking or (self.look.is_aimed and not self.coach.plays_for_player)

    def _setting(self, option: Option | None) -> Any:
        """Return the player's setting of `option` for this game, or None if `option` is None."""
        return option and option.read(self._shell.settings.values, f"{self.session.spec.name}.")

    def _update_takes_moves(self) -> None:
        """Work out whether the board accepts moves now, or the arrows belong to the buttons."""
        waits_for_friend = self.session.seating.opponent == BY_LINK
        self.takes_moves = not (self.has_ended or self.is_asking or waits_for_friend)

    def status(self) -> Phrase:
        """Return the most urgent text for the status line: a recent message, or else a prompt."""
        session, device = self.session, self._shell.device
        return (
            self.message
            or (self.look.tool.prompt if self.is_tool_on else NOTHING)
            or (HOW_TO_UNVEIL[device] if self._is_veiled else NOTHING)
            or (self._driver.prompt(session.game, device) if self._driver else NOTHING)
            or session.seating.words
            or self.look.prompt(session, self._shell.settings.values)
        )

    # Changing the game.

    def _play_own(self, move: str) -> None:
        """Play a move that the player asked for, or refuse it if it is the opponent's turn."""
        if self.session.seating.opponent:
            sound.play("refuse")
        else:
            self.play(move)

    def answer(self, choice: str, by: By = By.PLAYER) -> None:
        """Make the choice that a Swap2 opening is waiting for. It is a key of `seating.choices`."""
        turns.match_of(self.session).answer(choice, by)
        sound.play("deal")
        self.make_view()
        self._after_change()

    def resign(self) -> None:
        turns.match_of(self.session).resign()
        self.show(self.session)

    def undo(self) -> None:
        self._rewind(self.session.undo, "undo")

    def redo(self) -> None:
        self._rewind(self.session.redo, "redo")

    def _rewind(self, move_along: Callable[[], None], effect: str) -> None:
        """Undo or redo by calling `move_along`, play the sound `effect`, and show the position."""
        move_along()
        self._plan = None
        self._halt()
        sound.play(effect)
        self.show(self.session)

    def _after_change(self) -> None:
        """Bring the coach and the hint up to date with a new position, and stop at an ending."""
        self.coach.forget()
        plan, self._plan = self._plan, None
        if plan and self.session.game.moves[-1:] == [plan.move] and (rest := plan.line[1:]):
            self.follow(Advice(rest[0], rest, plan.value, plan.proven))
        if self.session.is_over:
            self._halt()
            self.stop()
        self._update_takes_moves()
        super()._after_change()

    def _halt(self) -> None:
        """Stop a running snake, and switch off the tool button unless it is one that stays on."""
        self.is_tool_on &= self.look.tool.stays_in
        if self._driver:
            self._driver.halt()

    def use_tool(self) -> None:
        """Act on the game's own button: step its option, or else switch it on or off."""
        tool, name = self.look.tool, self.session.spec.name
        if option := tool.steps:
            option.step(self._shell.settings.values, prefix=f"{name}.")
            self.say(
                Phrase(
                    "{option}: {value}",
                    option=option.label,
                    value=option.names[self._setting(option)],
                )
            )
            return
        self.is_tool_on = not self.is_tool_on
        if not tool.stays_in:  # Its prompt takes the place of any hint.
            self.hint, self.marks, self._message = None, Marks(), NOTHING
        if tool.first_cell:
            self.cursor.aim(tool.first_cell(self.session.game))
        self._update_takes_moves()

    # The coach.

    def ask_for_hint(self) -> None:
        """Have the coach look for a hint, unless it is the opponent's turn.

        A board that was hidden is shown, which starts its clock.
        """
        if self._is_veiled:
            stopwatch.start(self.session)
        if not self.session.seating.opponent:
            self._halt()
            self.coach.ask_for_hint()

    def watch(self, beats: float = 1, at_once: bool = True) -> None:
        """Let the coach play for the player, each move lasting `beats` times the usual time.

        Unless `at_once` is set, the first move also waits that long.
        """
        self._halt()
        self._glide = self.beat(beats)
        self.coach.watch(self._glide, at_once)

    def stop(self) -> None:
        """Stop any moves that are being played for the player, by Watch or by `autoplay`."""
        super().stop()
        self.coach.watch(0)

    def follow(self, plan: Advice) -> None:
        """Show the moves of `plan` as hints, one by one, until a different move is played."""
        self._plan = plan
        if not self.session.seating.opponent:
            name = self.look.move_name(plan.move)
            is_quiet = self._driver and self._driver.is_running  # Words would flicker too fast.
            self._show_hint(
                plan,
                Reason(NOTHING if is_quiet else Phrase("The coach would play {move}", move=name)),
            )

    def _show_hint(self, advice: Advice, reason: Reason) -> None:
        """Mark `advice` on the board, put `reason` in the status line, and aim any cursor at it."""
        self.hint, self.marks = advice, Marks(reason.before)
        self.say(reason.words)
        if self.look.is_aimed:
            self.cursor.aim(squares(self.session.game.size)[advice.move])

    def _consult_coach(self) -> None:
        """Let the coach think in this frame, and play its move or show its hint if it has one."""
        if answer := self.coach.update():
            if answer.by and self.session.seating.choices:
                self.answer(answer.advice.move, answer.by)
            elif answer.by:
                self.play(answer.advice.move, answer.by)
            else:
                self.session.assist()
                sound.play("hint")
                self._plan = answer.advice if self._driver else None
                self._show_hint(answer.advice, self.coach.explain(answer.advice))
        if self.coach.plays_for_player and not self.coach.is_available:
            self.stop()

    # Events and frames.

    def _handle_on_board(self, event: Event) -> None:
        """Act on an event that is meant for the board.

        It may start the clock of a hidden board, steer the snake, switch the tool button off, or
        make a move. It is ignored while the coach plays.
        """
        is_press = event.act in (Act.MOVE, Act.SWIPE, Act.TAP, Act.OK, Act.PICK) and not event.again
        is_off_board = event.act is Act.TAP and not self.view.cell_at(event.x, event.y)
        if self.coach.plays_for_player:
            return
        if self._is_veiled:
            if is_press:
                stopwatch.start(self.session)
        elif self._driver:
            try:
                if move := self._driver.steer(event, self.session.game):
                    self.play(move)
            except IllegalMove as error:
                self.refuse(error.words)
        elif self.is_picking and (event.act is Act.BACK or is_off_board):
            self.use_tool()
        elif self.is_tool_on and not self._has_cursor and event.act in (Act.TAP, Act.OK):
            self.use_tool()  # A tap or Enter ends a Peek.
        else:
            super()._handle_on_board(event)

    def resume(self) -> None:
        """Take up the game when its screen is shown, counting down if the snake was running."""
        super().resume()
        if self._driver:
            self._driver.count_down()
        self.coach.choose(
            self.coach.guide is not None or self._setting(self.look.method_hints) == "method"
        )

    def _advance(self) -> None:
        """Make the moves that are due in this frame: a running snake's, or the coach's."""
        super()._advance()
        if self._driver and (move := self._driver.due_move(self.session.game)):
            self.play(move)
        self._consult_coach()

    def overlay(self) -> Overlay:
        """Return what the view draws besides the game, with the banner and hiding of live play."""
        game, is_plain = self.session.game, not (self.hint or self._glide)
        banner = self._driver.banner(game, self._shell.device) if self._driver else NOTHING
        is_running = self._driver and self._driver.is_running
        shows_banner = is_running or is_plain
        return (
            super()
            .overlay()
            ._replace(is_veiled=self._is_veiled, is_live=True)
            ._replace(banner=banner if shows_banner else NOTHING)
        )
