"""A game against a friend by link: Send stands in place of Hint, and Paste in place of Redo."""

from collections.abc import Callable
from typing import Any

from cart import link_games
from cart.console.events import Act
from cart.console.widgets import Button
from cart.library.summary import compact
from cart.play import turns
from cart.play.gomoku import COLOURS
from cart.play.result import Verdict
from cart.play.session import Session
from cart.rules.gomoku import OTHER
from cart.rules.phrase import NOTHING, Phrase, Squares, listed
from cart.scenes import go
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
    """Return the words that are sent with a turn's link: what was played, and whose move it is."""
    heading = Phrase("Quartet {game}.", game=session.spec.title)
    news = Phrase("Play me!")
    if session.moves:
        news = Phrase(
            "Stone {number} is {move}.", number=session.ply, move=Squares(session.moves[-1])
        )
    if session.notes.resigned:
        has_lost, news = session.result.verdict is Verdict.LOST, NOTHING
        turn = Phrase("I resign: you have won.") if has_lost else Phrase("You have resigned.")
    elif session.is_over:
        turn = ENDINGS[session.result.verdict]
    elif session.seating.is_opening:
        turn = Phrase("It is your turn in the Swap2 opening.")
    else:
        turn = Phrase("It is your move, as {colour}.", colour=COLOURS[session.game.to_move])
    return listed(heading, news, turn, between=" ")


def send_turn(shell: Shell, session: Session[Any]) -> None:
    """Send the game as it stands to the friend, and open a page that says what came of that."""
    shell.push(page := SendTurn(shell, session))
    page.send_turn()


def invite(shell: Shell, source: Session[Any], invitation: Session[Any]) -> None:
    """Send `invitation`, a game by link that was made from the two-player game `source`.

    It is stored and put on screen only once the link has really been shared or copied.
    """
    page = SendTurn(shell, invitation)

    def take_it_up() -> None:
        """Store the invitation's game, and put it behind the Send page if that is still open."""
        if not invitation.keeper:  # Sharing and then copying calls this twice.
            is_waiting = shell.top is page  # If not, `source` may have had more moves.
            link_games.invited(shell.library, invitation, source if is_waiting else None)
            if is_waiting:
                go.play(shell, invitation)
                shell.push(page)

    shell.push(page)
    page.send_turn(take_it_up)


class SendTurn(Sending):
    """The page from which a turn of a game by link is sent."""

    def __init__(self, shell: Shell, session: Session[Any]) -> None:
        spec = session.spec
        super().__init__(shell, Phrase("Send"), LOOKS[spec.name].world, spec.label(session.variant))
        self._session, self.line = session, message(session)

    def send_turn(self, then: Callable[[], None] = lambda: None) -> None:
        """Have the host share the turn's link. Once it is sent, note that and call `then`."""
        session, turn = self._session, turns.turn_of(self._session)

        def gone() -> None:
            if turns.turn_of(session) == turn:  # The game may change while a share sheet is open.
                turns.match_of(session).note_link(is_due=False)
                then()

        name = f"quartet-{session.spec.name}-{session.game.seed:08x}-{session.ply}"
        self.send(self.line, name, compact(turn), "2", gone)

    def buttons(self) -> list[Button]:
        return self.foot()


class LinkPlay(Play):
    """The scene of a Gomoku game that is played with a friend by sending each move as a link."""

    @property
    def _is_due(self) -> bool:
        """Whether the player has still to make a move, or to send one."""
        return self.session.notes.exchange is not None and self.session.notes.exchange.is_due

    @property
    def _can_review(self) -> bool:
        """Whether Review is offered: only after the end, since the friend cannot see help taken."""
        return self.session.is_over

    def _send_command(self) -> Command:
        """Return Send, which replaces Hint.

        It stays enabled after use, as a message may be lost.
        """
        shell, session = self.shell, self.session
        can_send = shell.host.has_files and bool(session.seating.opponent or session.is_over)
        return Command(Phrase("Send"), "share", self._send, can_send, Act.HINT)

    def _send(self) -> None:
        send_turn(self.shell, self.session)

    def _resign(self) -> None:
        """Resign, and send that to the friend at once."""
        super()._resign()
        self._send()

    _hint_command = _send_command

    def _redo_command(self) -> Command:
        """Return Paste, for the friend's link, in place of Redo if the host has a clipboard."""
        if not self.shell.host.can_paste:
            return super()._redo_command()
        return Command(Phrase("Paste"), "open", self.shell.paste)

    def _card_commands(self) -> list[Command]:
        """Return the result card's buttons, led by Send if the player's own side ended the game."""
        session, rematch = self.session, Command(Phrase("Rematch"), "again", self._same_deal)
        ended_by = session.notes.resigned or OTHER[session.game.to_move]
        if ended_by not in session.seating.sides:
            return [rematch, self._review_command(), self._share_command(), self._menu_command()]
        return [self._send_command(), self._review_command(), rematch, self._menu_command()]

    def status(self) -> Phrase:
        return self.table.message or self._turn_in_words() or super().status()

    def _turn_in_words(self) -> Phrase:
        """Return the status line's words on whose move it is and what to send, or NOTHING."""
        session = self.session
        if session.is_over:
            return Phrase("Press Send to tell your friend") if self._is_due else NOTHING
        if session.seating.opponent and not self._is_due:
            return Phrase("Sent. Now it is your friend's move")
        if session.seating.opponent and session.can_undo:
            return Phrase("Press Send, or Undo to take it back")
        if session.seating.opponent:
            return Phrase("Press Send: it is your friend's move")
        if session.moves and not session.seating.words:
            return Phrase("Your friend played {move}. Your move", move=Squares(session.moves[-1]))
        return NOTHING
