"""Runs the AI for a game on screen: the opponent's replies, hints, Watch and the par.

A thinker is a search, written as a generator, that yields better and better advice.
"""

from collections.abc import Callable
from math import inf
from typing import Any, NamedTuple

from cart.ai import Advice, CoachUnavailable, coaches, tables, think
from cart.ai.advice import Thinker
from cart.ai.findings import Reason
from cart.play.result import PAR
from cart.play.seats import By
from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.table.services import Services

PATIENCE_SECONDS = 2.6  # On a slow device, the best advice so far is taken after this long.
EARLY_SECONDS = 0.3  # A long search for a hint shows what it has after this long, and goes on.
LONGEST_FRAME_SECONDS = 0.2  # A longer gap was a pause, which is not thinking time.


def coach_off_message(error: CoachUnavailable) -> Phrase:
    return Phrase("This game's coach is off: {cause}.", cause=str(error))


class Thought:
    """One search for a move, run a little in each frame.

    `answer` is None until the search ends or has taken `patience` seconds, and is then its best
    advice.
    """

    def __init__(
        self, shell: Services, thinker: Thinker, patience: float = PATIENCE_SECONDS
    ) -> None:
        self._budget, self._thinker, self._patience = shell.budget, thinker, patience
        self._best: Advice | None = None
        self._seconds, self._last = 0.0, self._budget.clock()
        self.answer: Advice | None = None

    def advance(self) -> None:
        """Run the search for what time this frame has left, and set `answer` if it is over."""
        if self.answer:
            return
        done = self._budget.spend(self._thinker, self._keep_best)
        now = self._budget.clock()
        if self._best or not tables.are_coming():  # Waiting for a table is not thinking.
            self._seconds += min(now - self._last, LONGEST_FRAME_SECONDS)
        self._last = now
        if done or self._seconds > self._patience:
            self.answer = self._best

    @property
    def early_answer(self) -> Advice | None:
        """The best advice so far, once the search has run for `EARLY_SECONDS`. Until then, None."""
        return self._best if self._seconds > EARLY_SECONDS else None

    def _keep_best(self, advice: Advice | None) -> None:
        self._best = advice or self._best


class Answer(NamedTuple):
    """A move that the coach has come up with, and whether it is to be played or only shown."""

    advice: Advice
    by: By | None  # Who plays the move. None if it is a hint.


class Coach:
    """Finds the opponent's replies, hints, and the moves of Watch for one session.

    At most one search runs. It is dropped when the position changes, so no advice is stale.
    """

    def __init__(self, shell: Services, session: Session[Any]) -> None:
        self._shell, self._session = shell, session
        self._thought: Thought | None = None
        # The frames between moves in Watch, which are 0 when it is off; and those since the last
        # move.
        self._beat_frames = self._since_move = 0
        self._broken = False  # Whether the AI has failed to load.
        self.is_hinting = False  # Whether a hint was asked for and is not yet shown.
        self._improving = False  # Whether an early hint is on show while its search goes on.
        self._teacher = coaches.coach(session.spec.name)
        # A stage's own search, which is used in place of the game's usual one.
        self.guide: Callable[[Any, str, int], Thinker] | None = None

    def choose(self, by_method: bool) -> None:
        """Choose between hints that follow a method for people and those of the strongest search.

        The chosen AI is imported now, so that no import holds up the game later.
        """
        if (teacher := coaches.coach(self._session.spec.name, by_method)) is not self._teacher:
            self._teacher, self._thought = teacher, None

    def explain(self, advice: Advice) -> Reason:
        """Return the reason for `advice` in the present position, to show with a hint."""
        if (seats := self._session.spec.seats) and self._session.seating.is_opening:
            return seats.explain_opening(self._session.game, advice)
        return self._teacher.explain(self._session.game, advice)

    @property
    def is_available(self) -> bool:
        """Whether Hint and Watch can be used.

        They cannot if the game is over, is being played by link, or has an AI that failed to load.
        """
        return not (self._broken or self._session.is_over or self._session.seating.coach_waits)

    @property
    def plays_for_player(self) -> bool:
        """Whether Watch is on, so that the coach makes the player's moves."""
        return self._beat_frames > 0

    def ask_for_hint(self) -> None:
        """Start looking for a hint. A later call of `update` returns it."""
        self.is_hinting = True

    def watch(self, beat_frames: int, at_once: bool = True) -> None:
        """Have the coach play for the player, one move every `beat_frames`. With 0, stop that.

        Unless `at_once` is set, the first move also waits that long.
        """
        self._beat_frames, self._since_move = beat_frames, beat_frames if at_once else 0
        self.is_hinting = self._improving = False

    def forget(self) -> None:
        """Drop the search and any request for a hint. Call it whenever the position changes."""
        self._thought, self.is_hinting, self._improving = None, False, False

    def update(self) -> Answer | None:
        """Think for this frame, and return a move to play or a hint to show, if one is ready.

        Once the game is over, it works out the par instead.
        """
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
                or self.plays_for_player
            ):
                return self._advise()
        except CoachUnavailable as error:
            self._broken, self.is_hinting, self._improving = True, False, False
            self._shell.tell(coach_off_message(error))
        return None

    def _advise(self) -> Answer | None:
        """Go on searching for the next move, and return it if it is both found and due."""
        session, level = self._session, self._session.seating.opponent
        # After Undo, the opponent repeats its reply: a new one would cut off the moves to redo.
        if level and (reply := session.next_move):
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
        return Answer(advice, By.OPPONENT if level else By.COACH if self.plays_for_player else None)

    @property
    def _hints_early(self) -> bool:
        """Whether a hint is wanted, and may be shown before its search has ended.

        That is so only in a game with a par, where early advice is sound and later advice is merely
        shorter.
        """
        return self.is_hinting and PAR in self._session.spec.figures

    def _early_hint(self) -> Answer | None:
        """Return the best hint so far if it may be shown before the search ends, or else None."""
        advice = self._thought.early_answer if self._thought else None
        if not (advice and self._hints_early):
            return None
        self.is_hinting, self._improving = False, True
        return Answer(advice, None)

    def _think(
        self, begin: Callable[[], Thinker], patience: float = PATIENCE_SECONDS
    ) -> Advice | None:
        """Run the search for this frame, and return its advice once it is over.

        If no search is running, `begin` starts one, which may take `patience` seconds.
        """
        self._thought = self._thought or Thought(self._shell, begin(), patience)
        self._thought.advance()
        return self._thought.answer

    def _find_par(self) -> None:
        """Go on solving a finished game from its start, and note the solution's length as its par.

        It does nothing in a stage, in a game that has no par, or if the par is known.
        """
        session = self._session
        if PAR not in session.spec.figures or not session.moves or session.notes.par or self.guide:
            return
        if self._broken:
            return
        # Par is stored for good, so even a slow device finishes the whole search.
        if advice := self._think(lambda: think(session.record().deal()), patience=inf):
            session.note(par=len(advice.line), par_is_optimal=advice.proven)
