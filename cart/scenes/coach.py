"""Running thinkers for a game on screen: the opponent's reply, the hint, and Watch."""

from time import perf_counter

from cart.ai import THINKERS, Advice, think
from cart.ai.advice import Thinker
from cart.console import sound
from cart.scenes.session import Session
from cart.scenes.shell import Shell

PATIENCE_SECONDS = 2.6  # On a slow device, the best answer so far is taken after this long.
LONGEST_FRAME_SECONDS = 0.2  # A longer gap was a pause, which is not thinking time.


class Thought:
    """One thinker, run within the frames' budgets until it ends or patience does."""

    def __init__(self, shell: Shell, thinker: Thinker) -> None:
        self._budget, self._thinker = shell.budget, thinker
        self._best: Advice | None = None
        self._seconds, self._last = 0.0, perf_counter()
        self.answer: Advice | None = None

    def advance(self) -> None:
        if self.answer:
            return
        done = self._budget.spend(self._thinker, self._take)
        now = perf_counter()
        self._seconds, self._last = (
            self._seconds + min(now - self._last, LONGEST_FRAME_SECONDS),
            now,
        )
        if done or self._seconds > PATIENCE_SECONDS:
            self.answer = self._best

    def _take(self, advice: Advice | None) -> None:
        self._best = advice or self._best


class Coach:
    """At most one thinker runs. Any change to the game drops it, so stale advice never arrives."""

    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self._session, self._view = shell, session, session.view
        self._thought: Thought | None = None
        self._revision = -1
        self.hinting = False

    @property
    def available(self) -> bool:
        return self._view.name in THINKERS and not self._view.game.outcome

    def ask_hint(self) -> None:
        if not self._view.opponent():
            self._session.assist()
            self._drop_if_stale()
            self.hinting = True

    def update(self) -> None:
        view = self._view
        self._drop_if_stale()
        level = view.opponent()
        if not (level or self.hinting):
            return
        if not self._thought:
            self._thought = Thought(
                self._shell, think(view.game, level or "master", view.game.seed)
            )
        self._thought.advance()
        if advice := self._thought.answer:
            self.hinting = False
            if level:
                view.play(advice.move)
            else:
                sound.play("hint")
                view.show_hint(advice)

    def _drop_if_stale(self) -> None:
        if self._revision != self._session.history.revision:
            self._revision = self._session.history.revision
            self._thought, self.hinting = None, False
