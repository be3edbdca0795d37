"""Running thinkers for a game on screen: the opponent's reply and the hint."""

from cart.ai import THINKERS, Advice, think
from cart.ai.advice import Thinker
from cart.console import sound
from cart.scenes.session import Session
from cart.scenes.shell import Shell


class Coach:
    """At most one thinker runs. Any change to the game drops it, so stale advice never arrives."""

    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell, self._session, self._view = shell, session, session.view
        self._thinker: Thinker | None = None
        self._revision = -1
        self._best: Advice | None = None
        self.hinting = False

    @property
    def available(self) -> bool:
        return self._view.name in THINKERS and not self._view.game.outcome

    def ask_hint(self) -> None:
        self._session.assist()
        self._drop_if_stale()
        self.hinting = True

    def update(self) -> None:
        view = self._view
        self._drop_if_stale()
        level = view.opponent()
        if not (level or self.hinting):
            return
        thinker = self._thinker = self._thinker or think(
            view.game, level or "master", view.game.seed
        )
        if self._shell.budget.spend(thinker, self._take) and self._best:
            self._thinker, self.hinting = None, False
            if level:
                view.play(self._best.move)
            else:
                sound.play("hint")
                view.show_hint(self._best)

    def _take(self, advice: Advice | None) -> None:
        self._best = advice or self._best

    def _drop_if_stale(self) -> None:
        if self._revision != self._session.history.revision:
            self._revision = self._session.history.revision
            self._thinker, self._best, self.hinting = None, None, False
