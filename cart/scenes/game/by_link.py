"""A game against a friend by link: Send stands in place of Hint, and Paste in place of Redo."""

from typing import Any

from cart.console.events import Act
from cart.console.widgets import Button
from cart.library.summary import compact
from cart.play import turns
from cart.play.gomoku import COLOURS
from cart.play.result import Verdict
from cart.play.session import Session
from cart.rules.phrase import NOTHING, Phrase, Squares, listed
from cart.scenes.game.pause import Command
from cart.scenes.game.play import Play
from cart.scenes.game.share import Sending
from cart.scenes.shell import Shell
from cart.views import LOOKS

ENDINGS = {
    Verdict.WON: Phrase("That makes five: I win."),
    Verdict.LOST: Phrase("You have won."),
    Verdict.DRAWN: Phrase("It is a draw."),
}


def message(session: Session[Any]) -> Phrase:
    """What goes with the link: what was played, and whose move it is."""
    heading = Phrase("Quartet {game}.", game=session.spec.title)
    news = Phrase("Play me!")
    if session.moves:
        news = Phrase(
            "Stone {number} is {move}.", number=session.ply, move=Squares(session.moves[-1])
        )
    if session.is_over:
        turn = ENDINGS[session.result.verdict]
    elif session.seating.is_opening:
        turn = Phrase("It is your turn in the Swap2 opening.")
    else:
        turn = Phrase("It is your move, as {colour}.", colour=COLOURS[session.game.to_move])
    return listed(heading, news, turn, between=" ")


class SendTurn(Sending):
    """It is sent as the page opens."""

    def __init__(self, shell: Shell, session: Session[Any]) -> None:
        spec = session.spec
        super().__init__(shell, Phrase("Send"), LOOKS[spec.name].world, spec.label(session.variant))
        self.line, moves = message(session), session.moves[:]

        def gone() -> None:
            if session.moves == moves:  # A share sheet may take its time.
                session.note_link(is_due=False)

        name = f"quartet-{spec.name}-{session.game.seed:08x}-{session.ply}"
        self.send(self.line, name, compact(turns.turn_of(session)), "2", gone)

    def buttons(self) -> list[Button]:
        return self.foot()


class LinkPlay(Play):
    @property
    def _is_due(self) -> bool:
        return self.session.notes.exchange is not None and self.session.notes.exchange.is_due

    @property
    def _can_review(self) -> bool:
        return self.session.is_over

    def _send_command(self) -> Command:
        """It stays after the link has gone, since a message may be lost."""
        shell, session = self.shell, self.session
        can_send = shell.host.has_files and bool(session.opponent or session.is_over)
        return Command(Phrase("Send"), "share", self._send, can_send, Act.HINT)

    def _send(self) -> None:
        self.shell.push(SendTurn(self.shell, self.session))

    _hint_command = _send_command

    def _redo_command(self) -> Command:
        if not self.shell.host.can_paste:
            return super()._redo_command()
        return Command(Phrase("Paste"), "open", self.shell.paste)

    def _card_commands(self) -> list[Command]:
        """Whoever made the last move has still to send it."""
        session, rematch = self.session, Command(Phrase("Rematch"), "again", self._same_deal)
        if session.game.to_move in session.seating.sides:
            return [rematch, self._review_command(), self._share_command(), self._menu_command()]
        return [self._send_command(), self._review_command(), rematch, self._menu_command()]

    def status(self) -> Phrase:
        return self.table.message or self._turn_in_words() or super().status()

    def _turn_in_words(self) -> Phrase:
        session = self.session
        if session.is_over:
            return Phrase("Press Send to tell your friend") if self._is_due else NOTHING
        if session.opponent and not self._is_due:
            return Phrase("Sent. Now it is your friend's move")
        if session.opponent and session.can_undo:
            return Phrase("Press Send, or Undo to take it back")
        if session.opponent:
            return Phrase("Press Send: it is your friend's move")
        if session.moves and not session.seating.words:
            return Phrase("Your friend played {move}. Your move", move=Squares(session.moves[-1]))
        return NOTHING
