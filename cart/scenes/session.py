"""A game being played: where it is saved, and how it is counted."""

from typing import Any

from cart.rules.history import History
from cart.saves.slot import Slot
from cart.scenes.shell import Shell
from cart.views.options import Variant
from cart.views.view import View


class Session:
    def __init__(
        self, shell: Shell, kind: type[View[Any]], history: History[Any], slot: Slot
    ) -> None:
        self._results = shell.results
        self.slot, self.history, self.notes = slot, history, history.record.play
        self.view = kind(history, shell.settings)
        self.view.before_help = self.assist
        self.variant = Variant.of(history.record, kind.options)
        self._tally = self._results.tally(self.variant.name)
        self._counted = bool(self.notes.get("started"))
        self._saved = self._offered = self._stamp()
        self._saved_frames = self.notes.get("frames")
        self._offer()  # A kill may have come between the last save and the last offer.

    @property
    def assisted(self) -> bool:
        return bool(self.notes.get("assisted"))

    @property
    def _ranked(self) -> bool:
        return bool(self.notes.get("started")) and not self.notes.get("unranked")

    def assist(self) -> None:
        """What the player has reached unaided counts as such; the rest is kept apart."""
        if not self.assisted:
            self._offer()
            self.notes["assisted"] = True

    @property
    def best(self) -> int | None:
        """The result to beat, among games as assisted as this one."""
        best = self._tally.find(self.view.measures[0].key, self.assisted)
        return best.value if best else None

    def count(self) -> None:
        """Count the game as played at its first move, and as won the first time that it is."""
        started = self._ranked
        played, won = (
            started and not self._counted,
            started and self.view.won and not self.notes.get("won"),
        )
        if played or won:
            self._counted = True
            self.notes["won"] = won or self.notes.get("won", False)
            self._results.count(self.variant.name, self.variant.label, played, won)

    def finish(self) -> bool:
        """The game has just ended. True if it beat an earlier best."""
        had_best = self.best is not None
        self.save(leaving=False)
        return self._offer() and had_best

    def save(self, leaving: bool) -> None:
        """A clock that ticks is no reason to write, until the player leaves."""
        frames = self.notes.get("frames")
        if self._stamp() != self._saved or (leaving and frames != self._saved_frames):
            self.count()
            self._saved, self._saved_frames = self._stamp(), frames
            self.notes["ended"] = self.view.game.outcome is not None
            self.slot.save(self.history.record, now=leaving)
        if leaving and self._stamp() != self._offered:
            self._offer()

    def _stamp(self) -> tuple[int, bool]:
        return self.history.revision, self.assisted

    def _offer(self) -> bool:
        self._offered, result, better = self._stamp(), self.view.result(), False
        for key, _, sign, _ in self.view.measures:
            if key in result and self._ranked:
                better |= self._results.offer(
                    self.variant.name, key, result[key], sign, self.history.record
                )
        if better:
            self._tally = self._results.tally(self.variant.name)
        return better
