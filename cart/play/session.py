"""The one owner of a game in play. Nothing else changes its moves or its notes."""

from collections.abc import Generator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from enum import Enum, auto
from typing import Any, Generic, Protocol, cast

from cart.ai.findings import Lesson, StoredReview
from cart.play.goal import HELPED_STARS, SHOWN_STARS, Goal
from cart.play.notes import SOLVES_TO_LEARN, Challenge, Exchange, Mistake, Notes, branch_notes
from cart.play.origin import Attempt, Imported
from cart.play.result import MOVES, Result, Verdict
from cart.play.seats import BY_LINK, Seating
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.document import LARGEST_COUNT
from cart.rules.game import G, IllegalMove
from cart.rules.phrase import Phrase
from cart.rules.record import MOVES_PER_PAUSE, Record
from cart.rules.timeline import Timeline
from cart.rules.work import finish


class By(Enum):
    PLAYER = auto()
    COACH = auto()  # In the player's place.
    OPPONENT = auto()


class Keeper(Protocol):
    """Whoever keeps a session's game hears of each change from the session itself."""

    def beginning(self, session: "Session[Any]") -> None:
        """The player is making its first move, taking help, or starting its clock."""

    def moved(self, session: "Session[Any]") -> None:
        """Its line of moves is a new one."""

    def changed(self, session: "Session[Any]") -> None:
        """Its place in the line, or a note, has changed."""

    def branching(self, session: "Session[Any]") -> None:
        """The game as it stands is complete. What follows is another game."""


SessionWork = Generator[float, None, "Session[Any] | None"]
"""Pauses with the share done, and returns the session, if there is one to be had."""


class Session(Generic[G]):
    """A line of moves, the position after `ply` of them, and notes.

    Undo only goes back along the line, so it changes neither the result nor the notes. A move
    that differs from the next one cuts the line there, and that is what makes a game assisted.
    Others may read every attribute, and set only `keeper` and `goal`.
    """

    def __init__(self, deal: Record, notes: Notes) -> None:
        """A session before the first move. `replay` makes one that has moves."""
        self.spec: Spec[G] = SPECS[deal.game]
        self.variant = self.spec.variant_of(deal)
        self.moves: list[str] = []
        self.ply = 0
        self.notes = notes
        if self.is_against(BY_LINK) and not (notes.exchange or notes.is_exhibit):
            self.notes = notes._replace(exchange=Exchange())
        self.review: StoredReview | None = None  # For as long as the line stays the same.
        self.keeper: Keeper | None = None
        self.goal: Goal[G] | None = None  # A stage's. An ordinary game goes on to its outcome.
        self.timeline: Timeline[G] | None = None
        self._deal = replace(deal, moves=[], cursor=0, play=self.spec.conditions(self.variant))
        self.game = self.first_position()
        self._first_ply = self._fixed_plies()
        self._end = self.spec.result(self.game, self.seating.variant)  # At the end of the line.

    @classmethod
    def replay(
        cls, record: Record, notes: Notes, review: StoredReview | None = None
    ) -> Generator[float, None, "Session[Any]"]:
        """The session of `record`, pausing with the share done. Raises `BadRecord`."""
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
        """A session that nobody keeps, at the end of `record`, in which any `seek` is quick."""
        session: Session[Any] = cls(record, Notes(Imported()))
        session.moves = list(record.moves)
        session.timeline = Timeline(session.game, session.moves)
        yield from session.timeline.build()
        session.seek(len(session.moves))
        session._end = session._result_here()
        return session

    def side_line(self, ply: int, moves: Sequence[str]) -> "Session[G]":
        """From a review's session, one whose line is `moves`, beginning at the position `ply`.

        Raises `IllegalMove`.
        """
        assert self.timeline
        other = copy(self)
        other.moves, other.timeline = list(moves), Timeline(self.timeline.at(ply), list(moves))
        finish(other.timeline.build())
        other.seek(0)
        return other

    # Questions.

    @property
    def result(self) -> Result:
        """At the end of the line, wherever Undo has gone back to."""
        measures = {**self._end.measures, MOVES.key: len(self.moves)}
        return self.notes.added_to(self._end._replace(measures=measures))

    @property
    def next_move(self) -> str | None:
        """The move that Redo would play."""
        return self.moves[self.ply] if self.ply < len(self.moves) else None

    @property
    def can_undo(self) -> bool:
        exchange = self.notes.exchange
        return self.ply > max(self._first_ply, exchange.moves if exchange else 0)

    def is_against(self, opponent: str) -> bool:
        seats = self.spec.seats
        return seats is not None and self.variant.value(seats.opponents) == opponent

    @property
    def coach_waits(self) -> bool:
        """A friend who is far away cannot see help being taken, so there is none until the end."""
        return self.notes.exchange is not None and not self.is_settled

    @property
    def opponent(self) -> str | None:
        """Who must play the next move, if it is the turn of the computer or a friend by link."""
        return None if self.is_over else self.seating.opponent

    @property
    def seating(self) -> Seating:
        if seats := self.spec.seats:
            return seats.seating(self.variant, self.notes.answers, self.game)
        return Seating(self.variant)

    @property
    def choices(self) -> Mapping[str, Phrase]:
        """If a question must be answered before the next move: each answer, with its label."""
        return {} if self.next_move else self.seating.choices

    @property
    def opening_plies(self) -> int:
        """How many moves were made before the players had their colours."""
        return self._first_ply if self.notes.answers else 0

    @property
    def is_over(self) -> bool:
        """Whether the position shown is an ending: the game's own, or a stage's."""
        is_decided = self.notes.stars is not None and self.next_move is None
        return is_decided or self.game.outcome is not None

    @property
    def is_at_its_end(self) -> bool:
        """The same, but not at a stuck board from which the line goes on without a tile."""
        return self.is_over and self.next_move is None

    def stars_for(self, stars: int) -> int:
        """What is left of `stars` after the help that has been given."""
        notes = self.notes
        return min(
            stars, SHOWN_STARS if notes.coached else HELPED_STARS if notes.assisted else stars
        )

    @property
    def clock_waits(self) -> bool:
        return self.notes.milliseconds == 0 and not (self.moves or self.game.outcome)

    @property
    def clock_runs(self) -> bool:
        has_begun = self.notes.milliseconds is not None and bool(self.notes.begun)
        return has_begun and not (self.is_settled or self.clock_waits)

    @property
    def is_settled(self) -> bool:
        """Whether the line must stay as it is, so that a different move begins another game."""
        return self.notes.is_exhibit or self._end.is_final

    def first_position(self) -> G:
        """A game of one's own, before any move."""
        return cast(G, self._deal.deal())

    def record(self) -> Record:
        """A copy of the game. Its `play` has the variant's conditions, and no notes."""
        return replace(self._deal, moves=self.moves[:], cursor=self.ply)

    def seated_record(self) -> Record:
        """The same, as if each player had had from the start the colour that they have now."""
        return replace(self.record(), play=self.spec.conditions(self.seating.variant))

    # Changes.

    def play(self, move: str, by: By = By.PLAYER) -> Any:
        """Play `move` and return its change, or raise `IllegalMove` and change nothing."""
        if self.is_over and not self.game.outcome:
            raise IllegalMove(Phrase("the stage has ended"))
        if self.choices:
            raise IllegalMove(Phrase("a colour must be chosen first"))
        change = self.game.push(move)
        if move == self.next_move:
            self.ply += 1
            self.note()
            return change
        was_helped = self.notes.assisted and not self.is_settled
        if self.is_settled:
            self._branch()
        if by is By.COACH and not self.notes.coached:
            self.note(uncoached=self._reached() if was_helped else {})
        if self.next_move or by is By.COACH or self.spec.is_help(move):
            self.assist()
        if by is not By.OPPONENT:
            self._begin()
        if seats := self.spec.seats:
            self._keep_answers(seats.answers_before(self.ply, self.notes.answers))
        self._outdate_review()
        self.moves[self.ply :] = self.game.moves[-1:]  # The rules' own string, which is shared.
        self.ply, self.timeline = self.ply + 1, None
        if isinstance(attempt := self.notes.origin, Attempt):
            stars = self.goal.stars(self.game) if self.goal else None
            self.note(origin=attempt._replace(stars=stars and self.stars_for(stars)))
        self._end = self._result_here()
        if not self.notes.coached and self.spec.reaches_goal(self._end):
            self.note(won=True)
        if self.keeper:
            self.keeper.moved(self)
        return change

    def answer(self, choice: str, by: By = By.PLAYER) -> None:
        """Give one of `choices`. It cannot be undone."""
        if choice not in self.choices:
            raise IllegalMove(f"{choice} is not a choice now")
        if self.is_settled:
            self._branch()
        elif by is By.COACH:
            self.assist()
        self._keep_answers((*self.notes.answers, choice))
        self.note()

    def _keep_answers(self, answers: tuple[str, ...]) -> None:
        if answers != self.notes.answers:
            self.notes = self.notes._replace(answers=answers)
            self._first_ply = self._fixed_plies()

    def _fixed_plies(self) -> int:
        seats, answers = self.spec.seats, self.notes.answers
        return seats.fixed_plies(self.variant, answers, self.first_position()) if seats else 0

    def undo(self) -> None:
        if not self.notes.exchange:
            self.seek(max(self.ply - self._undo_length, self._first_ply))
        elif self.can_undo:  # A move that has not been sent was never made.
            self._go_to(self.ply - 1)
            del self.moves[self.ply :]
            self._outdate_review()
            self._end = self._result_here()
            self.note(won=False)

    def redo(self) -> None:
        self.seek(self.ply + self._undo_length)

    @property
    def _undo_length(self) -> int:
        return self.seating.undo_length or self.spec.undo_length(self.game, self.variant)

    def seek(self, ply: int) -> None:
        """Go to the position after `ply` moves, or the nearest. `game` may be another object."""
        ply = min(max(ply, 0), len(self.moves))
        if self.timeline:
            self.game, self.ply = self.timeline.at(ply), ply
        else:
            self._go_to(ply)
        self.note()

    def start_clock(self) -> None:
        """Before the first move, which would start it anyway."""
        if self.clock_waits:
            self._begin()
            self.note(milliseconds=1)

    def tick(self, milliseconds: int) -> None:
        if self.clock_runs:
            total = (self.notes.milliseconds or 0) + milliseconds
            self.note(milliseconds=min(total, LARGEST_COUNT))

    def assist(self) -> None:
        """The player is being helped. What they have reached so far stays their own."""
        if not (self.notes.assisted or self.is_settled):
            self._begin()
            self.note(unaided=self._reached())

    def take_help_of(self, other: Notes) -> None:
        """The same game was helped in another window."""
        self.notes = self.notes.with_help_of(other)

    def note_link(self, is_due: bool) -> None:
        """A link with all of its moves has come or gone."""
        self.note(exchange=Exchange(len(self.moves), is_due))
        if not is_due:
            self._begin()
        if self.keeper:
            self.keeper.moved(self)

    def note_review(self, review: StoredReview, date: str) -> None:
        """The player has seen this review, so their own mistakes in it are to be practised."""
        lessons = (each for each in review.lessons if each.is_players and not self.notes.is_exhibit)
        mistakes = {m.ply: Mistake(m.ply, date, habit=m.habit, better=m.better) for m in lessons}
        mistakes |= {mistake.ply: mistake for mistake in self.notes.mistakes}
        self.review = review
        self.note(mistakes=tuple(sorted(mistakes.values())))

    def replace_mistake(self, ply: int, by: Lesson | None) -> None:
        """The mistake at `ply` is now practised with the lesson `by`; or with None, no longer."""
        kept = [mistake for mistake in self.notes.mistakes if mistake.ply != ply]
        for mistake in self.notes.mistakes:
            if by and mistake.ply == ply:
                kept.append(mistake._replace(ply=by.ply, habit=by.habit, better=by.better))
        self.note(mistakes=tuple(sorted(kept)))

    def note_attempt(self, ply: int, is_solved: bool, date: str, is_practice: bool) -> None:
        """A mistake is learned if it is solved at first sight, or else twice in Practice."""

        def tried(mistake: Mistake) -> Mistake:
            if mistake.ply != ply or (mistake.tries and not is_practice) or mistake.is_learned:
                return mistake
            gain = is_solved * (1 if is_practice else SOLVES_TO_LEARN)
            tries = min(mistake.tries + 1, 999)
            return mistake._replace(date=date, tries=tries, solved=mistake.solved + gain)

        self.note(mistakes=tuple(map(tried, self.notes.mistakes)))

    def note_challenge(self, challenge: Challenge) -> None:
        """One with no result to beat leaves an earlier one in place."""
        if challenge.to_beat:
            self.note(challenge=challenge)

    def note(self, **facts: Any) -> None:
        """Change some of its notes. This is for what it cannot know itself, such as the time."""
        self.notes = self.notes._replace(**facts)
        if self.keeper:
            self.keeper.changed(self)

    # Within.

    def _begin(self) -> None:
        if self.keeper and not self.notes.begun:
            self.keeper.beginning(self)

    def _reached(self) -> dict[str, int]:
        """The measures with which it competes for bests just now."""
        return self.spec.competing(self.result)

    def _outdate_review(self) -> None:
        """A new move is being made. The mistakes before it are still to be practised."""
        mistakes = tuple(mistake for mistake in self.notes.mistakes if mistake.ply < self.ply)
        self.review = None
        self.note(accuracy=None, habits=None, mistakes=mistakes)

    def _result_here(self) -> Result:
        result, stars = self.spec.result(self.game, self.seating.variant), self.notes.stars
        if stars is None:
            return result
        return result._replace(verdict=Verdict.WON if stars else Verdict.LOST)

    def _go_to(self, ply: int) -> None:
        for _ in range(ply, self.ply):
            self.game.pop()
        for move in self.moves[self.ply : ply]:
            self.game.push(move)
        self.ply = ply

    def _branch(self) -> None:
        if self.keeper:
            self.keeper.branching(self)
        self._deal = replace(self._deal, unknown={})
        if self.notes.is_exhibit:
            self.notes = branch_notes(self.notes)
        else:  # The same attempt goes on, but all that it had earned stays with the other game.
            self.notes = self.notes._replace(
                unaided={},
                won=False,
                milliseconds=None,
                averages={},
                earned_day=False,
                mistakes=(),
                favourite=False,
            )
