"""Running thinkers for a game on screen: the opponent's reply, the hint, Watch and par."""

from cart.ai import Advice, CoachUnavailable, coaches, think
from cart.ai.advice import Thinker
from cart.console import sound
from cart.scenes.session import Session
from cart.scenes.shell import Shell
from cart.views.options import Option

PATIENCE_SECONDS = 2.6  # On a slow device, the best answer so far is taken after this long.
LONGEST_FRAME_SECONDS = 0.2  # A longer gap was a pause, which is not thinking time.

BEAT_FRAMES = {"slow": 42, "normal": 15, "fast": 5, "turbo": 1}
PACE = Option("pace", "Watch speed", {pace: pace.title() for pace in BEAT_FRAMES}, "normal")


def beat_frames(shell: Shell, beats: float) -> int:
    """How many frames `beats` last at the chosen Watch speed."""
    return max(round(BEAT_FRAMES[PACE.read(shell.settings.values)] * beats), 1)


class Thought:
    """One thinker, run within the frames' budgets until it ends or patience does."""

    def __init__(self, shell: Shell, thinker: Thinker) -> None:
        self._budget, self._thinker = shell.budget, thinker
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
        self._since_move = 0
        self._broken = False
        self.hinting = False
        coaches.thinker(self._view.name)  # Imported as the game opens, not in the middle of it.

    @property
    def available(self) -> bool:
        return not (self._broken or self._view.game.outcome)

    @property
    def watching(self) -> bool:
        return self._view.coached_frames > 0

    def ask_hint(self) -> None:
        if not self._view.opponent():
            self._drop_if_stale()
            self._view.halt()
            self.hinting = True

    def watch(self) -> None:
        self._view.halt()
        self._view.coached_frames = self._since_move = beat_frames(self._shell, self._view.beats)
        self.hinting = False

    def hand_back(self) -> None:
        self._view.coached_frames = 0

    def update(self) -> None:
        view = self._view
        self._drop_if_stale()
        self._since_move += 1
        try:
            if view.game.outcome:
                self.hand_back()
                self._find_par()
            elif view.opponent() or self.hinting or self.watching:
                self._advise()
        except CoachUnavailable as error:
            self._broken, self.hinting = True, False
            self.hand_back()
            self._shell.tell(f"This game's coach is off: {error}.")

    def _advise(self) -> None:
        view, level = self._view, self._view.opponent()
        if not self._thought:
            self._thought = Thought(
                self._shell, think(view.game, level or "master", view.game.seed)
            )
        self._thought.advance()
        advice = self._thought.answer
        if not advice or self._since_move < view.coached_frames:
            return
        if not level:
            self._session.assist()
        if level or self.watching:
            self._since_move = 0
            view.play(advice.move)
            view.notes["started"] = view.notes.get("started", False) or not level
        else:
            self.hinting = False
            sound.play("hint")
            view.show_hint(advice)

    def _find_par(self) -> None:
        view = self._view
        if view.has_par and view.game.moves and not (view.par or self._broken):
            if not self._thought:
                self._thought = Thought(self._shell, think(view.history.record.deal()))
            self._thought.advance()
            view.par = self._thought.answer

    def _drop_if_stale(self) -> None:
        if self._revision != self._session.history.revision:
            self._revision = self._session.history.revision
            self._thought, self.hinting = None, False
