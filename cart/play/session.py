"""The one owner of a game in play. Nothing else changes its moves or its notes."""

from collections.abc import Generator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from enum import Enum, auto
from typing import Any, Generic, Protocol, cast

from cart.play.goal import HELPED_STARS, SHOWN_STARS, Goal
from cart.play.notes import SOLVES_TO_LEARN, Challenge, Mistake, Notes, Origin, day_of
from cart.play.options import Variant
from cart.play.result import ACCURACY, MOVES, PAR, TIME, Result, Verdict
from cart.play.spec import Seating, Spec
from cart.play.specs import SPECS
from cart.rules.document import LARGEST_COUNT
from cart.rules.game import G, IllegalMove
from cart.rules.record import MOVES_PER_PAUSE, Record
from cart.rules.timeline import Timeline
from cart.rules.work import finish


class By(Enum):
    PLAYER = auto()
    COACH = auto()  # In the player's place.
    OPPONENT = auto()


class Keeper(Protocol):
    """Whoever keeps a session's game hears of each change from the session itself."""

    def has_seen(self, variant: Variant, seed: int) -> bool:
        """Whether the player knows how that deal goes."""

    def moved(self, session: "Session[Any]") -> None:
        """Its line of moves is a new one."""

    def changed(self, session: "Session[Any]") -> None:
        """Its place in the line, or a note, has changed."""

    def ticked(self, session: "Session[Any]") -> None:
        """Only its clock has."""

    def branching(self, session: "Session[Any]") -> None:
        """The game as it stands is complete. What follows is another game."""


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
        self.review = ""  # What a review found, as text, for as long as the line stays the same.
        self.keeper: Keeper | None = None
        self.goal: Goal[G] | None = None  # A stage's. An ordinary game goes on to its outcome.
        self.timeline: Timeline[G] | None = None
        self._deal = replace(deal, moves=[], cursor=0, play=self.spec.conditions(self.variant))
        self.game = self.first_position()
        self._first_ply = self.spec.fixed_plies(self.variant, notes.answers, self.game)
        self._end = self.spec.result(self.game, self.seating.variant)  # At the end of the line.
        self._was_played = False  # Since it was opened.

    @classmethod
    def replay(
        cls, record: Record, notes: Notes, review: str = ""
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
        session: Session[Any] = cls(record, Notes(Origin.SHARED))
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
        if self.notes.milliseconds is not None:
            measures[TIME.key] = self.notes.milliseconds
        if self.notes.par:
            measures[PAR.key] = self.notes.par
        if self.notes.accuracy is not None:
            measures[ACCURACY.key] = self.notes.accuracy
        return self._end._replace(measures=measures)

    @property
    def next_move(self) -> str | None:
        """The move that Redo would play."""
        return self.moves[self.ply] if self.ply < len(self.moves) else None

    @property
    def can_undo(self) -> bool:
        return self.ply > self._first_ply

    @property
    def opponent(self) -> str | None:
        """The level that must play the next move, if it is the computer's turn."""
        return None if self.is_over else self.spec.opponent(self.game, self.seating.variant)

    @property
    def seating(self) -> Seating:
        return self.spec.seating(self.variant, self.notes.answers, self.game)

    @property
    def choices(self) -> Mapping[str, str]:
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
        """The same, but not at a stuck board from which the line goes on with a Smash."""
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
        time = self.notes.milliseconds
        has_begun = self.notes.started or (bool(time) and not self.moves)
        return time is not None and has_begun and not self._end.is_final

    @property
    def is_settled(self) -> bool:
        """Whether the line must stay as it is, so that a different move begins another game.

        That is so for somebody else's game, and for an ending. Only a loss that was assisted
        already may be played over, or each Undo after a crash would add a game to History; and
        only there and then, not once it has been left. A game that has earned its day stays.
        """
        if self.notes.origin is Origin.SHARED:
            return True
        is_assisted_loss = self.notes.assisted and self._end.verdict is Verdict.LOST
        may_go_on = is_assisted_loss and self._was_played and not self.notes.on_time
        return self._end.is_final and not may_go_on

    @property
    def day(self) -> str:
        """The date of which it is one of the four, if it is."""
        return day_of(self.notes, self.game.seed)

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
            raise IllegalMove("the stage has ended")
        if self.choices:
            raise IllegalMove("a colour must be chosen first")
        is_repeat = self._is_repeat()
        change = self.game.push(move)
        if move == self.next_move:
            self.ply += 1
            self._note()
            return change
        self.notes = self.notes._replace(repeat=is_repeat)
        if self.is_settled:
            self._branch()
        elif self.next_move or by is By.COACH or self.spec.is_help(move):
            self.assist()
        self._keep_answers(self.spec.answers_before(self.ply, self.notes.answers))
        self.moves[self.ply :] = self.game.moves[-1:]  # The rules' own string, which is shared.
        self.ply += 1
        self.timeline, self.review, self._was_played = None, "", True
        coached = self.notes.coached or by is By.COACH
        self.notes = self.notes._replace(
            started=self.notes.started or by is not By.OPPONENT,
            coached=coached,
            accuracy=None,
            mistakes=(),
        )
        stars = self.goal.stars(self.game) if self.goal else None
        self.notes = self.notes._replace(stars=stars and self.stars_for(stars))
        self._end = self._result_here()
        if not coached and self.spec.reaches_goal(self._end):
            self.notes = self.notes._replace(won=True)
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
        self._note()

    def _keep_answers(self, answers: tuple[str, ...]) -> None:
        if answers != self.notes.answers:
            self.notes = self.notes._replace(answers=answers)
            self._first_ply = self.spec.fixed_plies(self.variant, answers, self.first_position())

    def undo(self) -> None:
        self.seek(max(self.ply - self._undo_length, self._first_ply))

    def redo(self) -> None:
        self.seek(self.ply + self._undo_length)

    @property
    def _undo_length(self) -> int:
        seating = self.seating
        return 1 if seating.is_opening else self.spec.undo_length(self.game, seating.variant)

    def seek(self, ply: int) -> None:
        """Go to the position after `ply` moves, or the nearest. `game` may be another object."""
        ply = min(max(ply, 0), len(self.moves))
        if self.timeline:
            self.game, self.ply = self.timeline.at(ply), ply
        else:
            self._go_to(ply)
        self._note()

    def start_clock(self) -> None:
        """Before the first move, which would start it anyway."""
        if self.clock_waits:
            self._note(milliseconds=1)

    def tick(self, milliseconds: int) -> None:
        if self.clock_runs:
            total = min((self.notes.milliseconds or 0) + milliseconds, LARGEST_COUNT)
            self.notes = self.notes._replace(milliseconds=total)
            if self.keeper:
                self.keeper.ticked(self)

    def assist(self) -> None:
        """The player is being helped. What they have reached so far stays their own."""
        if not (self.notes.assisted or self.is_settled):
            measures = (*self.spec.bests, *self.spec.highest)
            reached = ((measure.key, measure.competing(self.result)) for measure in measures)
            self._note(assisted=True, unaided={key: v for key, v in reached if v is not None})

    def take_help_of(self, other: Notes) -> None:
        """The same game was helped in another window."""
        self.notes = self.notes.with_help_of(other)

    def note_par(self, par: int, is_optimal: bool) -> None:
        self._note(par=par, par_is_optimal=is_optimal)

    def note_review(self, review: str, accuracy: int, mistakes: Sequence[int], date: str) -> None:
        """`mistakes` are plies. In somebody else's game they are not the player's to practise."""
        self.review = review
        own = () if self.notes.origin is Origin.SHARED else mistakes
        self._note(accuracy=accuracy, mistakes=tuple(Mistake(ply, date) for ply in own))

    def forget_review(self) -> None:
        self.review = ""
        self._note(mistakes=())

    def note_attempt(self, ply: int, is_solved: bool, date: str, is_practice: bool) -> None:
        """A mistake is learned if it is solved at first sight, or else twice in Practice."""
        left = []
        for mistake in self.notes.mistakes:
            if mistake.ply == ply and (is_practice or not mistake.tries):
                if is_solved and (not is_practice or mistake.solved + 1 >= SOLVES_TO_LEARN):
                    continue
                mistake = Mistake(
                    ply, date, min(mistake.tries + 1, 999), mistake.solved + is_solved
                )
            left.append(mistake)
        self._note(mistakes=tuple(left))

    def note_challenge(self, challenge: Challenge) -> None:
        """One with no result to beat leaves an earlier one in place."""
        if challenge.to_beat:
            self._note(challenge=challenge)

    def note_late(self) -> None:
        self._note(on_time=False)

    def note_time(self, date: str, order: int) -> None:
        """When the last move was made. A session reads no clock, so its keeper tells it."""
        self._note(date=date, order=order)

    def _result_here(self) -> Result:
        result, stars = self.spec.result(self.game, self.seating.variant), self.notes.stars
        if stars is None:
            return result
        return result._replace(verdict=Verdict.WON if stars else Verdict.LOST)

    def _is_repeat(self) -> bool:
        """Until the first move, the deal may yet be played or looked into in another game."""
        notes = self.notes
        if notes.repeat or notes.started or notes.assisted or notes.unranked or not self.keeper:
            return notes.repeat
        return self.keeper.has_seen(self.variant, self.game.seed)

    def _note(self, **notes: Any) -> None:
        self.notes = self.notes._replace(**notes)
        if self.keeper:
            self.keeper.changed(self)

    def _go_to(self, ply: int) -> None:
        for _ in range(ply, self.ply):
            self.game.pop()
        for move in self.moves[self.ply : ply]:
            self.game.push(move)
        self.ply = ply

    def _branch(self) -> None:
        if self.keeper:
            self.keeper.branching(self)
        if self.notes.origin is Origin.SHARED:
            self.notes = branch_notes(self.notes)
        else:
            self.notes = self.notes._replace(
                started=False,
                assisted=True,
                unaided={},
                won=False,
                milliseconds=None,
                on_time=False,
            )


def branch_notes(source: Notes) -> Notes:
    """For a game that is played on from a position of another. Its clock is off."""
    return Notes(
        Origin.BRANCH,
        unranked=source.unranked,
        repeat=True,
        assisted=True,
        coached=source.coached,
        counted=source.counted,
        answers=source.answers,
    )
