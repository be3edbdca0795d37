"""The table: it joins a session to its view, on every screen that shows a board."""

from collections.abc import Callable
from math import inf
from typing import Any

from cart.ai import Advice
from cart.console import sound, transcript
from cart.console.events import Act, Event
from cart.console.layout import BOARD_Y, FPS, ROW_Y
from cart.console.widgets import Button, Panel
from cart.play.seats import By
from cart.play.session import Session
from cart.rules import IllegalMove
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell
from cart.table.cursor import Cursor
from cart.table.services import BEAT_FRAMES, PACE, Services
from cart.views import LOOKS
from cart.views.overlay import Marks, Overlay
from cart.views.view import Preferences

MESSAGE_FRAMES = 3 * FPS


class Table:
    """Joins a session to its view and buttons: it shows positions, and turns events into moves.

    The arrows work the board while `takes_moves` is set. Esc, or an arrow over the board's edge,
    hands them to the buttons, and Esc there calls `leave`. If `leave` is None, Esc, Undo and Redo
    are left to the scene.

    Each move that the player asks for goes to `choose`; without that, the board at first takes no
    moves. `changed` is called after every change of position. The scene may set `takes_moves`,
    `hint`, `marks` and `is_tool_on`.
    """

    def __init__(
        self,
        shell: Services,
        session: Session[Any],
        buttons: Callable[[], list[Button]],
        leave: Callable[[], None] | None,
        choose: Callable[[str], None] | None = None,
        changed: Callable[[], None] = lambda: None,
        preferences: Preferences | None = None,
    ) -> None:
        self.session, self.look = session, LOOKS[session.spec.name]
        self.panel = Panel(buttons, self.look.world)
        self.cursor = Cursor(session.game.size)
        self.takes_moves, self.is_on_buttons, self.is_tool_on = choose is not None, False, False
        self.takes_any_cell = False  # Whether a tap may aim at a cell where no move is legal.
        self.hint: Advice | None = None
        self.marks = Marks()
        self._shell, self._leave, self._changed = shell, leave, changed
        self._choose = choose or self.play
        self._preferences = preferences or shell.settings
        self.make_view()
        # `_glide` is the frames between moves that are played for the player, or else 0.
        self._frame = self._glide = 0
        self._next_step: int | None = None  # During `autoplay`, the frame of the next move.
        self._last_step = inf  # The ply at which `autoplay` stops.
        self._message, self._message_frame = NOTHING, 0

    def make_view(self) -> None:
        """Create the view afresh, as when the player's side or the Plain setting has changed."""
        session, self._is_plain = self.session, self.look.world.is_plain
        self.view = self.look.view(session.game, session.seating.variant, self._preferences)

    # Moving through the game.

    def play(self, move: str, by: By = By.PLAYER) -> None:
        """Play `move` and animate it. If it is illegal, say why in the status line instead."""
        try:
            change = self.session.play(move, by)
        except IllegalMove as error:
            self.refuse(error.words)
            return
        self._clear()
        news = self.view.animate(change)
        if self._shell.narrator:
            self._shell.narrator.tell_move(self.session.game, change)
        self.say(NOTHING if self._glide else news)
        self._after_change()

    def step(self, by: int) -> None:
        """Go `by` moves forward in the game, or back if negative, and stop any `autoplay`.

        A single step forward is animated.
        """
        self.stop()
        if by == 1 and self.session.next_move:
            self.play(self.session.next_move)
        else:
            self.seek(self.session.ply + by)

    def seek(self, ply: int) -> None:
        """Jump to the position after `ply` moves, with no animation, and stop any `autoplay`."""
        self.stop()
        before = self.session.ply
        self.session.seek(ply)
        if self.session.ply != before:
            self.show(self.session)

    def show(self, session: Session[Any]) -> None:
        """Show the position of `session` with no animation, and make that the table's session.

        It must be of the same kind of game, on the same board, since the view is kept.
        """
        self.session = session
        self._clear()
        self.view.jump(session.game)
        self._after_change()

    def beat(self, beats: float = 1) -> int:
        """Return how many frames `beats` automatic moves last, at the player's Watch speed."""
        pace = BEAT_FRAMES[PACE.read(self._shell.settings.values)]
        return max(round(pace * beats * self.look.beats), 1)

    def autoplay(self, beat: int, wait: int = 0, most: float = inf) -> None:
        """Play the session's remaining moves by themselves, one every `beat` frames.

        The first comes after `wait` frames, if that is given. It stops once `most` moves of the
        game have been played.
        """
        self._last_step = most
        self._glide, self._next_step = beat, self._frame + (wait or beat)

    @property
    def is_playing(self) -> bool:
        """Whether `autoplay` is stepping through the moves."""
        return self._next_step is not None

    def stop(self) -> None:
        """Stop `autoplay`, if it is running."""
        self._glide, self._next_step = 0, None

    def _clear(self) -> None:
        """Remove the last position's hint, marks and message, and switch off a one-move tool."""
        self.hint, self.marks, self._message = None, Marks(), NOTHING
        self.is_tool_on &= self.look.tool.stays_in

    def _after_change(self) -> None:
        """Tell the scene that the position shown has changed. Subclasses add to this."""
        self._changed()

    # The status line.

    def say(self, message: Phrase) -> None:
        """Put `message` in the status line for a few seconds, and tell any screen reader."""
        self._message, self._message_frame = message, self._frame
        if self._shell.narrator and message:
            self._shell.narrator.tell(message)

    def refuse(self, reason: Phrase) -> None:
        """Play the sound of a refusal, and put `reason` in the status line."""
        sound.play("refuse")
        self.say(reason)

    @property
    def message(self) -> Phrase:
        """The last message for the status line.

        It expires after a while, unless a hint is shown.
        """
        is_fresh = self._frame < self._message_frame + MESSAGE_FRAMES
        return self._message if is_fresh or self.hint else NOTHING

    # Events.

    @property
    def has_arrows(self) -> bool:
        """Whether the arrow keys work the board just now, and not the buttons."""
        return self.takes_moves and not self.is_on_buttons

    @property
    def _has_cursor(self) -> bool:
        """Whether moves are made by choosing a cell with the cursor just now."""
        return self.look.is_aimed

    def handle(self, event: Event) -> None:
        """Pass `event` to the board or to the buttons, or step through the game if it asks that."""
        is_pointed = event.is_aimed or event.act is Act.HOVER
        if event.act is Act.BACK and self._leave:
            sound.play("back")
            if not self.has_arrows:
                self._leave()
            self.is_on_buttons = self.takes_moves
        elif event.act in (Act.UNDO, Act.REDO, Act.SCROLL) and self._leave:
            self.step(1 if event.act is Act.REDO or event.way == "D" else -1)
        elif is_pointed and event.act is not Act.DRAG and self.panel.holds(event.x, event.y):
            self.cursor.aim(None)
            self.panel.handle(event)
        elif self.takes_moves and (
            self.has_arrows or is_pointed or event.act in (Act.SWIPE, Act.PICK)
        ):
            self.is_on_buttons = False
            self._handle_on_board(event)
        elif event.act is Act.SWIPE and event.way in "LR" and self._leave:
            self.step(1 if event.way == "R" else -1)
        elif self.takes_moves and event.act is Act.MOVE and event.way == self._way_to_board:
            self.is_on_buttons = False
        elif not (self.takes_moves and event.again and event.way in "UD"):
            self.panel.handle(event)

    @property
    def _way_to_board(self) -> str:
        """The arrow, U or D, that leads from the focused button back to the board."""
        return "U" if self.panel.buttons[self.panel.focus].box.y > BOARD_Y else "D"

    def _handle_on_board(self, event: Event) -> None:
        """Turn an event that is meant for the board into a move, or a movement of the cursor."""
        if not self._has_cursor:
            try:
                if move := self.view.move_for(event):
                    self._choose(move)
            except IllegalMove as error:
                self.refuse(error.words)
        elif event.act is Act.PICK:
            self.cursor.aim((event.x, event.y))
            self._choose(self.move_at_cursor)
        elif event.act in (Act.HOVER, Act.TAP):
            self.point(event, self.view.cell_at(event.x, event.y))
        elif event.act is Act.OK:
            self._choose(self.move_at_cursor)
        elif event.act in (Act.MOVE, Act.SWIPE):
            is_at_edge = not self.cursor.move(event.way)
            if is_at_edge and event.act is Act.MOVE and not event.again and self._leave:
                self._go_over_edge(event.way)

    @property
    def move_at_cursor(self) -> str:
        """The move that choosing the cell under the cursor would make, whether legal or not."""
        assert self.look.move_at
        return self.look.move_at(self.session.game, self.cursor.cell)

    def point(self, event: Event, cell: Cell | None) -> None:
        """Act on a hover or a tap at `cell`, which is None off the board.

        Either aims the cursor, and a tap makes the move there. In Gomoku, whose cells are small, a
        finger's first tap only aims.
        """
        was_aimed = self.cursor.aim(cell)
        if not (cell and event.act is Act.TAP):
            return
        if was_aimed or not self.look.is_aimed:
            self._choose(self.move_at_cursor)
            return
        try:
            if not self.takes_any_cell:
                self.session.game.fork().push(self.move_at_cursor)
        except IllegalMove as error:
            self.refuse(error.words)
        else:
            sound.play("ghost")
            self.say(Phrase("Tap again for {move}", move=self.look.move_name(self.move_at_cursor)))

    def _go_over_edge(self, way: str) -> None:
        """Hand the arrows to the buttons beyond the board's edge in the direction `way`, if any."""
        beyond = [
            index
            for index, button in enumerate(self.panel.buttons)
            if (way == "U" and button.box.y < BOARD_Y) or (way == "D" and button.box.y >= ROW_Y)
        ]
        if beyond:
            sound.play("focus")
            self.is_on_buttons = True
            if self.panel.focus not in beyond:
                self.panel.focus = beyond[0]

    # Frames.

    def resume(self) -> None:
        """Refresh the view and buttons when the screen is shown, as settings may have changed."""
        if self._is_plain != self.look.world.is_plain:
            self.make_view()
        self.view.jump(self.session.game)
        self.panel.refresh()

    def update(self) -> None:
        """Advance the animation a frame, make any move that is due, and rebuild the buttons."""
        self._frame += 1
        self.view.update()
        self._advance()
        self.panel.update()

    def _advance(self) -> None:
        """Play the next move of `autoplay` if it is due in this frame, or stop after the last."""
        if self._next_step is not None and self._frame >= self._next_step:
            if (move := self.session.next_move) and self.session.ply < self._last_step:
                self._next_step += self._glide
                self.play(move)
            else:
                self.stop()

    def overlay(self) -> Overlay:
        """Return what the view is to draw besides the game: the hint, marks, cursor and so on."""
        game, has_cursor = self.session.game, self._has_cursor and self.has_arrows
        can_place = self.session.spec.seats and not (
            self.session.is_over or self.session.seating.opponent
        )
        return Overlay(
            self.hint,
            self.marks,
            cursor=self.cursor.cell if has_cursor else None,
            ghost=game.to_move if can_place and self.cursor.is_aimed else "",
            is_tool_on=self.is_tool_on,
            glide=self._glide,
            deliveries=self.session.goal.deliveries(game) if self.session.goal else (),
        )

    def draw_board(self, **changes: Any) -> None:
        """Draw the board. Keyword arguments replace fields of its `Overlay` for this drawing."""
        overlay = self.overlay()._replace(**changes)
        if transcript.current:  # A screen reader gets the board as a grid, and not its lettering.
            with transcript.current.owned_by(self):
                self.view.draw(overlay)
        else:
            self.view.draw(overlay)

    def draw_buttons(self, may_show_focus: bool = True) -> None:
        """Draw the buttons, with the focus shown only while the arrows work them."""
        self.panel.draw_row(may_show_focus and not self.has_arrows)
