"""The one owner of a game in play. Nothing else changes its moves or its notes."""

from collections.abc import Generator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Generic, Protocol, cast

from cart.ai.findings import StoredReview
from cart.play.goal import Goal
from cart.play.match import Match
from cart.play.notes import Exchange, Notes, branch_notes
from cart.play.origin import Attempt, Imported
from cart.play.result import MOVES, Result, Verdict
from cart.play.seats import BY_LINK, By, Seating
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.game import ENDED, G, IllegalMove
from cart.rules.phrase import Phrase
from cart.rules.record import MOVES_PER_PAUSE, Record
from cart.rules.timeline import Timeline
from cart.rules.work import finish


class Keeper(Protocol):
    """Whoever keeps a session's game hears of each change from the session itself."""

    def beginning(self, session: "Session[Any]") -> None:
        """Called once, when the player first moves, takes help or starts the clock."""

    def moved(self, session: "Session[Any]") -> None:
        """Called when the game has gone on: by a new move, a link or a resignation."""

    def changed(self, session: "Session[Any]") -> None:
        """Called when the position shown, or any note, has changed."""

    def branching(self, session: "Session[Any]") -> None:
        """Called before a settled game goes on as another, so that it can be kept as it stands."""


SessionWork = Generator[float, None, "Session[Any] | None"]
"""Pauses with the share done, and returns the session, if there is one to be had."""


class Session(Generic[G]):
    """A line of moves, the position after `ply` of them, and notes.

    Undo only goes back along the line, so it changes neither the result nor the notes. A move
    that differs from the next one cuts the line there, and that is what makes a game assisted.
    Others may read every attribute, and set only `keeper`, `goal` and `review`. All that
    is particular to a game for two is in its `match`.
    """

    def __init__(self, deal: Record, notes: Notes) -> None:
        """Start a session on `deal`, before the first move. `replay` makes one that has moves."""
        self.spec: Spec[G] = SPECS[deal.game]
        self.variant = self.spec.variant_of(deal)
        self.moves: list[str] = []
        self.ply = 0
        self.notes = notes
        if (
            self.match
            and self.match.opponent == BY_LINK
            and not (notes.exchange or notes.is_for_viewing)
        ):
            self.notes = notes._replace(exchange=Exchange())
        self.review: StoredReview | None = None  # For as long as the line stays the same.
        self.keeper: Keeper | None = None
        self.goal: Goal[G] | None = None  # A stage's. An ordinary game goes on to its outcome.
        self.timeline: Timeline[G] | None = None
        self._deal = replace(deal, moves=[], cursor=0, play=self.spec.conditions(self.variant))
        self.game = cast(G, self._deal.deal())
        self._end = self._result_here()  # At the end of the line.

    @classmethod
    def replay(
        cls, record: Record, notes: Notes, review: StoredReview | None = None
    ) -> Generator[float, None, "Session[Any]"]:
        """Make a session by playing the moves of `record`, pausing with the share done.

        It is left at the record's cursor. Raises `BadRecord` if a move is illegal.
        """
        session: Session[Any] = cls(record, notes)
        game, length = session.game, len(record.moves)
        total = 2 * length - record.cursor
        for share in replace(record, cursor=length).replay(game):
            yield share * length / total
        session.moves, session.ply, session.review = list(game.moves), length, review
        session._end = session._result_here()
        while session.ply > record.cursor:
            session._go_to(max(session.ply - MOVES_PER_PAUSE, record.cursor))
            yield (2 * length - session.ply) / total
        return session

    @classmethod
    def for_review(cls, record: Record) -> Generator[float, None, "Session[Any]"]:
        """Make a session for looking through `record`, pausing with the share done.

        Nobody keeps it. It stands at the last move, and any `seek` in it is quick.
        """
        session: Session[Any] = cls(record, Notes(Imported()))
        session.moves = list(record.moves)
        session.timeline = Timeline(session.game, session.moves)
        yield from session.timeline.build()
        session._go_to(len(session.moves))
        session._end = session._result_here()
        return session

    def side_line(self, ply: int, moves: Sequence[str]) -> "Session[G]":
        """Make a session that starts at the position after `ply` moves, with `moves` to redo.

        This session must have come from `for_review`. Raises `IllegalMove`.
        """
        assert self.timeline
        other = copy(self)
        other.moves, other.timeline = list(moves), Timeline(self.timeline.at(ply), list(moves))
        finish(other.timeline.build())
        other._go_to(0)
        return other

    # Questions.

    @property
    def result(self) -> Result:
        """How the game stands after its last move, wherever Undo has gone back to."""
        measures = {**self._end.measures, MOVES.key: len(self.moves)}
        return self.notes.added_to(self._end._replace(measures=measures))

    @property
    def next_move(self) -> str | None:
        """The move that Redo would play; None if there is none."""
        return self.moves[self.ply] if self.ply < len(self.moves) else None

    @property
    def match(self) -> Match | None:
        """The part of a game for two that has its opening, links and resigning; else None."""
        return Match(self, self.spec.seats) if self.spec.seats else None

    @property
    def seating(self) -> Seating:
        """Who must act in the position shown. In a game for one, it is always the player."""
        return self.match.seating if self.match else Seating(self.variant)

    @property
    def can_undo(self) -> bool:
        return self.ply > self._undo_limit

    @property
    def is_over(self) -> bool:
        """Whether the position shown is an ending: by the rules, a stage's goal or resignation."""
        is_decided = self.notes.stars is not None or bool(self.notes.resigned)
        return (is_decided and self.next_move is None) or self.game.outcome is not None

    @property
    def is_at_its_end(self) -> bool:
        """Whether the game has ended and there is no move to redo.

        A stuck 2048 board that the player revived by removing a tile has one.
        """
        return self.is_over and self.next_move is None

    @property
    def is_settled(self) -> bool:
        """Whether the moves must stay as they are, so that a different move begins another game.

        That is so once the game has ended, and in a study or somebody else's game.
        """
        return self.notes.is_for_viewing or self._end.is_final

    def record(self) -> Record:
        """A new record of the game's deal, options and moves, without its notes."""
        return replace(self._deal, moves=self.moves[:], cursor=self.ply)

    # Changes.

    def play(self, move: str, by: By = By.PLAYER) -> Any:
        """Play `move` and return its change, or raise `IllegalMove` and change nothing."""
        if self.is_over and not self.game.outcome:
            raise IllegalMove(ENDED)
        if self.seating.choices:
            raise IllegalMove(Phrase("a colour must be chosen first"))
        change = self.game.push(move)
        if move == self.next_move:
            self.ply += 1
            self.note()
            return change
        was_helped = self.notes.assisted and not self.is_settled
        if self.is_settled:
            self.branch()
        if by is By.COACH and not self.notes.coached:
            self.note(uncoached=self._reached() if was_helped else {})
        if self.next_move or by is By.COACH or self.spec.is_help(move):
            self.assist()
        if by is not By.OPPONENT:
            self.begin()
        if self.match:
            self.match.forget_later_answers()
        self._cut_line()
        self.moves += self.game.moves[-1:]  # The rules' own string, which is shared.
        self.ply += 1
        if isinstance(attempt := self.notes.origin, Attempt):
            self.note(origin=self._with_stars(attempt))
        self.note_progress()
        return change

    def undo(self) -> None:
        """Go back by one press of Undo, if that is possible. It may cover several moves."""
        if self.can_undo:
            self.seek(max(self.ply - self._undo_length, self._undo_limit))
            if self.match and self.match.forgets_undone_moves:
                self._cut_line()
                self.note(won=False)
                self.note_progress()

    def redo(self) -> None:
        """Go forward by one press of Redo, if there are undone moves."""
        self.seek(self.ply + self._undo_length)

    def seek(self, ply: int) -> None:
        """Show the position after `ply` moves, or the nearest there is.

        If the position changes, `game` may become another object.
        """
        ply = min(max(ply, 0), len(self.moves))
        if ply != self.ply:
            self._go_to(ply)
        self.note()

    def begin(self) -> None:
        """Mark the game as begun, so that it counts and is kept. Call it when the player acts."""
        if self.keeper and not self.notes.begun:
            self.keeper.beginning(self)

    def assist(self) -> None:
        """Mark the game as assisted, before giving help. What was reached so far stays unaided."""
        if not (self.notes.assisted or self.is_settled):
            self.begin()
            self.note(unaided=self._reached())

    def branch(self) -> None:
        """Leave a settled game as it is, and go on from the position shown as another game."""
        if self.keeper:
            self.keeper.branching(self)
        self._deal = replace(self._deal, unknown={})
        if self.notes.is_for_viewing:
            self.notes = branch_notes(self.notes)
        else:  # The same attempt goes on, but all that it had earned stays with the other game.
            self.notes = self.notes._replace(
                unaided={},
                won=False,
                resigned="",
                milliseconds=None,
                averages={},
                earned_day=False,
                mistakes=(),
                favourite=False,
            )

    def note(self, **facts: Any) -> None:
        """Change the notes named in `facts`, and tell the keeper that the game must be saved."""
        self.notes = self.notes._replace(**facts)
        if self.keeper:
            self.keeper.changed(self)

    def note_progress(self) -> None:
        """Work out the result again, and tell the keeper, after a move, a link or a resignation."""
        if self.next_move is None:
            self._end = self._result_here()
        if not self.notes.coached and self.spec.reaches_goal(self._end):
            self.note(won=True)
        if self.keeper:
            self.keeper.moved(self)

    # Private helpers.

    @property
    def _undo_limit(self) -> int:
        """How many of the first moves Undo cannot take back."""
        return self.match.undo_limit if self.match else 0

    @property
    def _undo_length(self) -> int:
        """How many moves one press of Undo or Redo covers here."""
        return self.seating.undo_length or self.spec.undo_length(self.game, self.variant)

    def _reached(self) -> dict[str, int]:
        """The game's present values, by key, of the measures that have bests."""
        return self.spec.competing(self.result)

    def _with_stars(self, attempt: Attempt) -> Attempt:
        """`attempt`, with what the goal gives for the position shown, less the cost of any help."""
        if not self.goal:
            return attempt._replace(stars=None)
        stars, left = self.goal.stars(self.game), self.notes.stars_left
        so_far = max(attempt.so_far, left(self.goal.stars_so_far(self.game)))
        return Attempt(attempt.stage, None if stars is None else max(left(stars), so_far), so_far)

    def _cut_line(self) -> None:
        """Drop the moves that Redo would play, with the review and any mistakes noted in them."""
        mistakes = tuple(mistake for mistake in self.notes.mistakes if mistake.ply < self.ply)
        del self.moves[self.ply :]
        self.review = self.timeline = None
        self.note(accuracy=None, habits=None, mistakes=mistakes)

    def _result_here(self) -> Result:
        """The result in the position shown. In a decided stage, its stars give the verdict."""
        result = self.match.result() if self.match else self.spec.result(self.game, self.variant)
        stars = self.notes.stars
        if stars is None:
            return result
        return result._replace(verdict=Verdict.WON if stars else Verdict.LOST)

    def _go_to(self, ply: int) -> None:
        """Bring `game` to the position after `ply` moves.

        With a timeline it becomes a new copy from that. Otherwise moves are taken back or played.
        """
        if self.timeline:
            self.game, self.ply = self.timeline.at(ply), ply
            return
        for _ in range(ply, self.ply):
            self.game.pop()
        for move in self.moves[self.ply : ply]:
            self.game.push(move)
        self.ply = ply
