"""How the game on screen stands against the player's other games."""

from typing import Any

from cart.library.library import Library
from cart.play.notes import Origin
from cart.play.result import Measure, Verdict
from cart.play.session import Session
from cart.views.view import Plate


class Scoreboard:
    """An assisted game is compared with assisted ones, and the label says so."""

    def __init__(self, library: Library, session: Session[Any]) -> None:
        self._library, self._session = library, session
        self._to_beat: dict[tuple[Measure, bool], int | None] = {}

    @property
    def _is_assisted(self) -> bool:
        notes = self._session.notes
        return notes.assisted and notes.origin is not Origin.SHARED

    def _others_best(self, measure: Measure) -> int | None:
        key = (measure, self._is_assisted)
        if key not in self._to_beat:
            standings = self._library.standings(self._session.variant, apart_from=self._session)
            best = standings.best(*key)
            self._to_beat[key] = best.value if best else None
        return self._to_beat[key]

    def _own(self, measure: Measure) -> int | None:
        notes = self._session.notes
        return None if notes.unranked or notes.repeat else measure.competing(self._session.result)

    def best(self) -> Plate:
        """By the game's first measure, with this game counted in."""
        measure = self._session.spec.bests[0]
        value = measure.best_of((self._others_best(measure), self._own(measure))) or 0
        return Plate("Assisted best" if self._is_assisted else "Best", value)

    @property
    def is_new_best(self) -> bool:
        """Whether the player has beaten an earlier result."""
        pairs = ((m, self._own(m), self._others_best(m)) for m in self._session.spec.bests)
        return not self._session.notes.coached and any(
            own is not None and other is not None and measure.beats(own, other)
            for measure, own, other in pairs
        )

    @property
    def is_to_celebrate(self) -> bool:
        notes, verdict = self._session.notes, self._session.result.verdict
        is_players = not notes.coached and notes.origin is not Origin.SHARED
        return self.is_new_best or (is_players and verdict in (Verdict.WON, Verdict.DECIDED))
