"""A game scene over which a result card rises at the ending, with the game's lesson."""

from abc import abstractmethod
from functools import partial
from typing import Any

from cart.console import sound
from cart.console.events import Act, Event
from cart.console.widgets import Button
from cart.play.session import Session
from cart.results.ending import Ending
from cart.rules.phrase import Phrase
from cart.scenes import go
from cart.scenes.game.lesson import QuietReview, is_for_lessons
from cart.scenes.game.pause import Command
from cart.scenes.game.result_card import ResultCard
from cart.scenes.game.scene import GameScene
from cart.scenes.shell import Shell

RESULT = 2  # The index of Hint in the row under the board. At an ending, Result replaces it.


class CardScene(GameScene):
    """A game's scene that shows a result card at the ending, and meanwhile reviews the game."""

    def __init__(self, shell: Shell, session: Session[Any]) -> None:
        super().__init__(shell, session)
        self.card: ResultCard | None = None  # None before the ending, and while it is put aside.
        self._review: QuietReview | None = None  # While the game is at its end.

    @abstractmethod
    def ending(self) -> Ending:
        """Return what the result card says: its headline, figures and remarks."""

    @abstractmethod
    def _card_commands(self) -> list[Command]:
        """Return the commands for the result card's buttons. The first gets the focus."""

    def _after_change(self) -> None:
        """Drop the card of the last position, and show a new one if the game has ended."""
        super()._after_change()
        self.card = self._review = None
        self.panel.focus = 0 if self.table.is_asking else RESULT
        if self.session.is_at_its_end:
            self.show_card(after_a_beat=True)

    def show_card(self, after_a_beat: bool = False) -> None:
        """Show the result card, and start a background review if the game could give a lesson.

        With `after_a_beat`, the board first stays in view for a moment, and the score counts up.
        """
        shell, session = self.shell, self.session
        if is_for_lessons(session):
            self._review = self._review or QuietReview(shell, session)
        self.card = ResultCard(shell, session, self.ending, self.scoreboard, after_a_beat)
        self.card.has_lesson = self._has_lesson

    @property
    def _has_lesson(self) -> bool:
        """Whether the card needs its Lesson button: one was found, or may still be."""
        return self._review is not None and self._review.has_offer

    def _put_card_aside(self) -> None:
        """Hide the result card so that the board can be seen. Result brings it back."""
        self.card, self.panel.focus = None, min(self.panel.focus, RESULT)

    def _middle_command(self) -> Command:
        """Return the row's middle command: Hint, or at an ending See board or Result."""
        if self.card:
            return Command(Phrase("See board"), "peek", self._put_card_aside)
        if self.session.is_at_its_end:
            return Command(Phrase("Result"), "records", self.show_card, self.table.has_ended)
        return self._hint_command()

    def _review_command(self) -> Command:
        session, begun = self.session, self._review.analysis if self._review else None
        review = partial(go.review, self.shell, session, begun)
        return Command(Phrase("Review"), "review", review, self._can_review, stays_paused=True)

    @property
    def _can_review(self) -> bool:
        """Whether the game has any moves to review."""
        return self.session.can_undo or self.session.next_move is not None

    def _buttons(self) -> list[Button]:
        """Return the row under the board, and once the card has risen, its buttons too."""
        buttons, card = super()._buttons(), self.card
        if card and card.has_risen:
            commands = [command for command in self._card_commands() if command.enabled]
            buttons += map(Command.button, commands, card.boxes(len(commands)))
            if self._review and card.has_lesson:
                buttons.append(self._review.offer(card.offer_boxes[0]))
        return buttons

    def _handle(self, event: Event) -> None:
        """Act on `event`. Esc, or a tap beside the buttons, puts the card aside."""
        card = self.card
        is_off_buttons = event.act is Act.TAP and not self.panel.holds(event.x, event.y)
        if card and card.is_seen and (event.act is Act.BACK or is_off_buttons):
            sound.play("back")
            self._put_card_aside()
        elif card and not card.has_risen and event.act is Act.OK and self.panel.focus == RESULT:
            self._card_commands()[0].run()  # An early Enter means the card's first button.
        else:
            super()._handle(event)

    def update(self) -> None:
        """Advance the card, the table and the review, and focus the card once it has risen."""
        is_rising = self.card and not self.card.has_risen
        if self.card:
            self.card.update()
        super().update()
        if self._review:  # After the table, so that par does not wait for it.
            self._review.update()
            if self.card and not self._has_lesson:
                self.card.has_lesson = False
        if is_rising and self.card and self.card.has_risen and self.panel.focus == RESULT:
            self.panel.focus = len(self.row())

    def _draw_over_board(self) -> None:
        if self.card:
            self.card.draw()
