"""A game being played: where it is saved, and how it is counted."""

import os
from datetime import date
from typing import Any

from cart.rules.history import History
from cart.rules.record import Record
from cart.saves.slot import Slot
from cart.scenes.shell import Shell
from cart.views.options import Variant
from cart.views.view import View


def fresh_record(shell: Shell, kind: type[View[Any]], seed: int | None = None) -> Record:
    """A game with no moves in the chosen variant, on `seed` or a random one."""
    chance = int.from_bytes(os.urandom(4))
    record = kind.new_record(shell.settings.values, chance if seed is None else seed)
    record.play |= {"date": date.today().isoformat(), "started": False}
    return record


def own_slot(shell: Shell, kind: type[View[Any]]) -> Slot:
    """The slot of the variant that the options choose."""
    variant = Variant.of(kind.new_record(shell.settings.values, 0), kind.options)
    return Slot(shell.shelf, kind.name, variant.name)


class Session:
    def __init__(
        self, shell: Shell, kind: type[View[Any]], history: History[Any], slot: Slot
    ) -> None:
        self._results = shell.results
        self.slot, self.history, self.notes = slot, history, history.record.play
        self.view = kind(history, shell.settings)
        self.variant = Variant.of(history.record, kind.options)
        self._tally = self._results.tally(self.variant.name)
        self._counted = bool(self.notes.get("started"))
        self._saved = self._offered = self._stamp()
        self._saved_frames = self.notes.get("frames")
        self._offer()  # A kill may have come between the last save and the last offer.

    @property
    def assisted(self) -> bool:
        return bool(self.notes.get("assisted"))

    def assist(self) -> None:
        self.notes["assisted"] = True

    @property
    def best(self) -> int | None:
        """The result to beat, among games as assisted as this one."""
        best = self._tally.find(self.view.measures[0].key, self.assisted)
        return best.value if best else None

    def count(self) -> None:
        """Count the game as played at its first move, and as won the first time that it is."""
        played = bool(self.notes.get("started")) and not self._counted
        won = self.view.won and not self.notes.get("won")
        if played or won:
            self._counted = True
            self.notes["won"] = self.view.won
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
            self.slot.save(self.history.record)
        if leaving and self._stamp() != self._offered:
            self._offer()

    def _stamp(self) -> tuple[int, bool]:
        return self.history.revision, self.assisted

    def _offer(self) -> bool:
        self._offered, result, better = self._stamp(), self.view.result(), False
        for key, _, sign, _ in self.view.measures:
            if key in result and self.notes.get("started"):
                better |= self._results.offer(
                    self.variant.name, key, result[key], sign, self.history.record
                )
        if better:
            self._tally = self._results.tally(self.variant.name)
        return better
