"""Running thinkers for a game on screen: the opponent's reply, the hint, Watch and par."""

from collections.abc import Callable
from math import inf
from typing import Any, NamedTuple

from cart.ai import Advice, CoachUnavailable, coaches, think
from cart.ai.advice import Thinker
from cart.ai.findings import Reason
from cart.play.result import PAR
from cart.play.seats import By
from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.table.services import Services

PATIENCE_SECONDS = 2.6  # On a slow device, the best answer so far is taken after this long.
EARLY_SECONDS = 0.3  # A long think for a hint shows what it has after this long, and goes on.
LONGEST_FRAME_SECONDS = 0.2  # A longer gap was a pause, which is not thinking time.


def is_off(error: CoachUnavailable) -> Phrase:
    return Phrase("This game's coach is off: {cause}.", cause=str(error))


class Thought:
    """One thinker, run within the frames' budgets until it ends or patience does."""

    def __init__(
        self, shell: Services, thinker: Thinker, patience: float = PATIENCE_SECONDS
    ) -> None:
        self._budget, self._thinker, self._patience = shell.budget, thinker, patience
        self._best: Advice | None = None
        self._seconds, self._last = 0.0, self._budget.clock()
        self.answer: Advice | None = None

    def advance(self) -> None:
        if self.answer:
            return
        done = self._budget.spend(self._thinker, self._take)
        now = self._budget.clock()
        self._seconds, self._last = (
            self._seconds + min(now - self._last, LONGEST_FRAME_SECONDS),
            now,
        )
        if done or self._seconds > self._patience:
            self.answer = self._best

    @property
    def early_answer(self) -> Advice | None:
        return self._best if self._seconds > EARLY_SECONDS else None

    def _take(self, advice: Advice | None) -> None:
        self._best = advice or self._best


class Answer(NamedTuple):
    advice: Advice
    by: By | None  # Who plays it. Nobody does if it is a hint.


class Coach:
    """At most one thinker runs, and it is dropped with its position, so no advice is stale."""

    def __init__(self, shell: Services, session: Session[Any]) -> None:
        self._shell, self._session = shell, session
        self._thought: Thought | None = None
        self._beat_frames = self._since_move = 0
        self._broken = False
        self.is_hinting = False
        self._improving = False  # An early hint is on show, and the thinker goes on.
        self._teacher = coaches.coach(session.spec.name)
        self.guide: Callable[[Any, str, int], Thinker] | None = None  # A stage's own thinker.

    def choose(self, by_method: bool) -> None:
        """Whose hints to give. It is imported now, and not in the middle of the game."""
        if (teacher := coaches.coach(self._session.spec.name, by_method)) is not self._teacher:
            self._teacher, self._thought = teacher, None

    def explain(self, advice: Advice) -> Reason:
        if (seats := self._session.spec.seats) and self._session.seating.is_opening:
            return seats.explain_opening(self._session.game, advice)
        return self._teacher.explain(self._session.game, advice)

    @property
    def is_available(self) -> bool:
        return not (self._broken or self._session.is_over or self._session.seating.coach_waits)

    @property
    def is_watched(self) -> bool:
        return self._beat_frames > 0

    def ask_for_hint(self) -> None:
        self.is_hinting = True

    def watch(self, beat_frames: int, at_once: bool = True) -> None:
        """Play for the player, a move every `beat_frames`; or with 0, stop."""
        self._beat_frames, self._since_move = beat_frames, beat_frames if at_once else 0
        self.is_hinting = self._improving = False

    def forget(self) -> None:
        """The position has changed."""
        self._thought, self.is_hinting, self._improving = None, False, False

    def update(self) -> Answer | None:
        self._since_move += 1
        if self._session.seating.coach_waits:
            return None
        try:
            if self._session.is_over:
                self._find_par()
            elif (
                self._session.seating.opponent
                or self.is_hinting
                or self._improving
                or self.is_watched
            ):
                return self._advise()
        except CoachUnavailable as error:
            self._broken, self.is_hinting, self._improving = True, False, False
            self._shell.tell(is_off(error))
        return None

    def _advise(self) -> Answer | None:
        session, level = self._session, self._session.seating.opponent
        if level and (reply := session.next_move):  # Another reply would make it another game.
            advice: Advice | None = Advice(reply, (reply,), 0, proven=False)
        elif (seats := session.spec.seats) and session.seating.is_opening:
            advice = self._think(lambda: seats.think_opening(session.game, session.seating.choices))
        else:
            game, thinker = session.game, self.guide or self._teacher.think
            patience = inf if self._hints_early else PATIENCE_SECONDS
            advice = self._think(lambda: thinker(game, level or "master", game.seed), patience)
        if not advice or self._since_move < self._beat_frames:
            return self._early_hint()
        self._since_move, self.is_hinting, self._improving = 0, False, False
        return Answer(advice, By.OPPONENT if level else By.COACH if self.is_watched else None)

    @property
    def _hints_early(self) -> bool:
        """Only in a game with a par: there, later advice is shorter but early advice is sound."""
        return self.is_hinting and PAR in self._session.spec.figures

    def _early_hint(self) -> Answer | None:
        advice = self._thought.early_answer if self._thought else None
        if not (advice and self._hints_early):
            return None
        self.is_hinting, self._improving = False, True
        return Answer(advice, None)

    def _think(
        self, begin: Callable[[], Thinker], patience: float = PATIENCE_SECONDS
    ) -> Advice | None:
        self._thought = self._thought or Thought(self._shell, begin(), patience)
        self._thought.advance()
        return self._thought.answer

    def _find_par(self) -> None:
        session = self._session
        if PAR not in session.spec.figures or not session.moves or session.notes.par or self.guide:
            return
        if self._broken:
            return
        # Par is kept for good, so it waits for the whole think on any device.
        if advice := self._think(lambda: think(session.record().deal()), patience=inf):
            session.note(par=len(advice.line), par_is_optimal=advice.proven)
