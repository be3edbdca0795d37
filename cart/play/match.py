"""What a game for two adds to a session: its opening, links, resigning, and the limit of Undo."""

from dataclasses import replace
from typing import Any, Protocol

from cart.play.notes import Exchange, Notes
from cart.play.options import Variant
from cart.play.result import Result
from cart.play.seats import AT_ONE_BOARD, BY_LINK, By, Seating, Seats
from cart.play.spec import Spec
from cart.rules.game import IllegalMove
from cart.rules.record import Record


class Played(Protocol):
    """What a match needs of its `Session`."""

    spec: Spec[Any]
    variant: Variant
    notes: Notes
    game: Any
    moves: list[str]
    ply: int

    @property
    def next_move(self) -> str | None:
        """The move that Redo would play, if any."""

    @property
    def is_over(self) -> bool:
        """Whether the position shown is an ending."""

    @property
    def is_settled(self) -> bool:
        """Whether a different move would begin another game."""

    def record(self) -> Record:
        """A new record of the game's deal and moves."""

    def seek(self, ply: int) -> None:
        """Show the position after `ply` moves."""

    def begin(self) -> None:
        """Mark the game as begun, so that it counts and is kept."""

    def assist(self) -> None:
        """Mark the game as assisted."""

    def branch(self) -> None:
        """Leave a settled game as it is, and go on as another."""

    def note(self, **facts: Any) -> None:
        """Change the notes named in `facts`."""

    def note_progress(self) -> None:
        """Work out the result again after the game has gone on, and tell its keeper."""


class Match:
    """The part of a session that only a game for two has: sides, opening, links and resigning.

    It holds nothing itself. Its facts are kept in the session's notes.
    """

    def __init__(self, session: Played, seats: Seats) -> None:
        self._session, self.seats = session, seats

    # Who plays.

    @property
    def opponent(self) -> str:
        """Who the player faces: the name of a computer's level, `AT_ONE_BOARD` or `BY_LINK`."""
        return str(self._session.variant.value(self.seats.opponents))

    @property
    def seating(self) -> Seating:
        """Whose turn it is in the position shown, and what they may do."""
        session, by_link = self._session, self._session.notes.exchange is not None
        seating = self._seating_by_the_rules
        return seating._replace(
            opponent=None if session.is_over else seating.opponent,
            choices={} if session.next_move or session.is_over else seating.choices,
            undo_length=1 if by_link else seating.undo_length,
            coach_waits=by_link and not session.is_settled,
        )

    @property
    def _seating_by_the_rules(self) -> Seating:
        """Whose turn it is by the position alone, ignoring resignation, Redo and links."""
        session = self._session
        return self.seats.seating(session.variant, session.notes.answers, session.game)

    def seated_record(self) -> Record:
        """The game's record, as if each player had had their present colour from the start.

        A review or a study needs that, since it does not know the choices made in Swap2.
        """
        session = self._session
        return replace(session.record(), play=session.spec.conditions(self.seating.variant))

    def result(self) -> Result:
        """How the position shown stands for the player, or who has won if somebody resigned."""
        session, variant = self._session, self._seating_by_the_rules.variant
        if session.notes.resigned and not session.game.outcome and session.next_move is None:
            return self.seats.after_resignation(session.game, variant, session.notes.resigned)
        return session.spec.result(session.game, variant)

    # The opening.

    @property
    def opening_plies(self) -> int:
        """How many moves were made before the players had their colours."""
        return self._fixed_plies if self._session.notes.answers else 0

    def answer(self, choice: str, by: By = By.PLAYER) -> None:
        """Make a choice in the Swap2 opening, such as a colour.

        It cannot be undone. Raises `IllegalMove` unless `choice` is one of the seating's `choices`.
        """
        session = self._session
        if choice not in self.seating.choices:
            raise IllegalMove(f"{choice} is not a choice now")
        if session.is_settled:
            session.branch()
        elif by is By.COACH:
            session.assist()
        session.note(answers=(*session.notes.answers, choice))

    def forget_later_answers(self) -> None:
        """Drop the choices in Swap2 that were made after the position shown.

        The session calls this when a new move replaces those that had been undone.
        """
        session = self._session
        session.note(answers=self.seats.answers_before(session.ply, session.notes.answers))

    # Undo.

    @property
    def undo_limit(self) -> int:
        """How many moves Undo cannot take back: the opening's, and those sent in a link."""
        session, exchange = self._session, self._session.notes.exchange
        if exchange and session.notes.resigned:
            return len(session.moves)
        return max(self._fixed_plies, exchange.moves if exchange else 0)

    @property
    def forgets_undone_moves(self) -> bool:
        """Whether Undo leaves nothing to redo. By link, a move that is not sent was never made."""
        return self._session.notes.exchange is not None

    @property
    def _fixed_plies(self) -> int:
        """How many of the opening's moves cannot be undone."""
        session = self._session
        return self.seats.fixed_plies(session.variant, session.notes.answers, session.game)

    # Links.

    def note_link(self, is_due: bool) -> None:
        """Note that a link with all the game's moves has been sent or received.

        `is_due` says whether the player must now reply.
        """
        session = self._session
        session.note(exchange=Exchange(len(session.moves), is_due))
        if not is_due:
            session.begin()
        session.note_progress()

    # Resigning.

    @property
    def can_resign(self) -> bool:
        """Whether the player may resign: a game against the computer or by link is under way."""
        session, notes = self._session, self._session.notes
        is_under_way = notes.begun or (notes.exchange and notes.order)  # Or a link has come.
        has_opponent = self.opponent != AT_ONE_BOARD and not notes.stage
        return bool(is_under_way) and has_opponent and not session.is_settled

    def resign(self, side: str = "") -> None:
        """End the game after its last move, as a loss for `side`, or else for the player."""
        session = self._session
        session.seek(len(session.moves))
        session.begin()
        session.note(resigned=side or self.seating.sides[0])
        if session.notes.exchange:
            session.note(exchange=session.notes.exchange._replace(is_due=True))
        session.note_progress()

    @property
    def is_lost_to_the_computer(self) -> bool:
        """Whether a game that is still going on is plainly lost to the computer.

        It is judged after the last move, wherever Undo has gone back to.
        """
        session = self._session
        if not self.can_resign or self.opponent == BY_LINK:
            return False
        game = session.game.fork()
        for move in session.moves[session.ply :]:
            game.push(move)
        return self.seats.is_clearly_lost(game, self.seating.sides[0])
