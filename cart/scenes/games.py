"""Moving between the games of one kind: one's own, today's deal, and one that was opened."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cart.rules.history import History
from cart.rules.record import Record
from cart.saves.slot import Slot, replay
from cart.scenes.loading import load
from cart.scenes.question import Question
from cart.scenes.session import Session
from cart.scenes.shell import Scene, Shell
from cart.views.options import Option, Variant
from cart.views.view import View

OWN, DAILY, OPENED = "own", "daily", "opened"
PLACE = Option("place", "", {OWN: "", DAILY: "Daily", OPENED: "Opened"}, OWN)


def todays_seed() -> int:
    return int(time.strftime("%Y%m%d"))


def own_slot(shell: Shell, kind: type[View[Any]]) -> Slot:
    """The slot of the variant that the options choose."""
    variant = Variant.of(kind.new_record(shell.settings.values, 0), kind.options)
    return shell.slot(kind.name, variant.name)


class Games:
    """Every way into a game ends in `stage`, which makes the scene that plays it."""

    def __init__(
        self, shell: Shell, kind: type[View[Any]], stage: Callable[[Shell, Session], Scene]
    ) -> None:
        self._shell, self._kind, self._stage = shell, kind, stage

    @property
    def place(self) -> str:
        """Which of the three was played last."""
        return str(PLACE.read(self._shell.settings.values, f"{self._kind.name}."))

    def slot(self, place: str) -> Slot:
        shell, name = self._shell, self._kind.name
        return own_slot(shell, self._kind) if place == OWN else shell.slot(name, f"{name}-{place}")

    def resume(self, place: str) -> None:
        """Go on with the game in `place`, or start one if there is none."""
        self._shell.save()
        slot = self.slot(place)

        def enter(history: History[Any] | None) -> None:
            if history:
                self._enter(history, slot, place)
            elif place == OWN:
                self.new()
            else:
                self.resume(OWN)

        # The game on screen may be of a variant that the options no longer choose.
        load(self._shell, slot.load(), enter, cancel=self._shell.home)

    def new(self, seed: int | None = None) -> Record | None:
        """A new game in the chosen variant, on `seed` or a random one."""
        seed = self._shell.draw_seed() if seed is None else seed
        return self.deal(self._kind.new_record(self._shell.settings.values, seed), OWN)

    def daily(self) -> None:
        """Today's deal has the default options, so that it is the same for everyone."""
        slot = self.slot(DAILY)
        if (stored := slot.peek()) and stored.seed == todays_seed():
            self.resume(DAILY)
        elif (stored := slot.peek_previous()) and stored.seed == todays_seed():
            self.previous(DAILY)
        else:
            self.deal(self._kind.new_record({}, todays_seed()), DAILY)

    def deal(self, record: Record, place: str, assisted: bool = False) -> Record | None:
        """Start the deal of `record` from its beginning."""
        play = self._kind.conditions(record) | {"date": time.strftime("%Y-%m-%d"), "started": False}
        play |= {"assisted": True} if assisted else {}
        # A position that was set up cannot compete with dealt ones.
        play |= {"unranked": True} if record.options["start"] is not None else {}
        fresh = Record(record.game, record.options, record.seed, play=play)
        return self.put(History(fresh.deal(), fresh), place)

    def previous(self, place: str) -> None:
        """Exchange the game in `place` for the one that it replaced."""
        slot = self.slot(place)

        def enter(history: History[Any] | None) -> None:
            if history:
                self._shell.save()
                slot.swap(history.record)
                self._enter(history, slot, place)

        load(self._shell, slot.load_previous(), enter)

    def rewind(self, record: Record, ply: int, place: str) -> None:
        """Play on from `ply` of a game, with the rest as moves to redo."""
        play = record.play | {"assisted": True, "started": True}
        rewound = replace(record, moves=record.moves[:], cursor=ply, play=play)
        load(self._shell, replay(rewound), lambda history: self.put(history, place))

    def open(self, history: History[Any]) -> None:
        """Take in somebody's game. It has a place of its own, and only its deal can set a best."""
        record = history.record
        if not record.moves:
            self.ask_to_open(lambda: self.deal(record, OPENED))
            return
        frames = {key: record.play[key] for key in ("frames",) if key in record.play}
        record.play = self._kind.conditions(record) | frames
        record.play |= {"assisted": True, "started": False, "unranked": True}
        self.ask_to_open(lambda: self.put(history, OPENED))

    def ask_to_open(self, go: Callable[[], object]) -> None:
        self._shell.save()
        slot = self.slot(OPENED)
        stored = slot.peek()
        if stored and stored.play.get("started"):
            kept = slot.would_keep(stored)
            fate = "It will be under Pause, Previous." if kept else "It will not be kept."
            words = f"You have played in the last opened game. {fate}"
            self._shell.push(Question(self._shell, "Open this game?", words, "Open it", go))
        else:
            go()

    def put(self, history: History[Any], place: str) -> Record | None:
        """Play `history` in `place`. Returns the game that has become previous, if any."""
        self._shell.save()
        slot = self.slot(place)
        history.record.play["ended"] = history.game.outcome is not None
        kept = slot.replace(history.record)
        self._enter(history, slot, place)
        return kept

    def _enter(self, history: History[Any], slot: Slot, place: str) -> None:
        shell = self._shell
        shell.settings.values[f"{self._kind.name}.{PLACE.key}"] = place
        shell.home(self._stage(shell, Session(shell, self._kind, history, slot)))
