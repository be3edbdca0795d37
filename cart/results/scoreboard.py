"""How the game on screen stands against the player's other games."""

from math import inf
from typing import Any, NamedTuple

from cart.library.library import Library
from cart.library.rank import rank, reached
from cart.library.summary import ID_PREFIX_LENGTH
from cart.play import challenge
from cart.play.result import Measure, Result, Verdict
from cart.play.session import Session
from cart.rules.phrase import Phrase
from cart.views.look import Plate


class Fallen(NamedTuple):
    """A record that the game on screen has beaten."""

    measure: Measure
    old: int


class Scoreboard:
    """Compares the game in a session with the player's bests, for the header and the result card.

    An assisted game is compared with assisted ones, and the label says so.
    """

    def __init__(self, library: Library, session: Session[Any]) -> None:
        self._library, self._session = library, session
        self._bests: dict[object, int | None] = {}  # Each is looked up once.
        self._reached = self._highest(session.result)

    @property
    def is_assisted(self) -> bool:
        """Whether the game is compared with the assisted bests."""
        notes = self._session.notes
        return notes.assisted and not notes.is_for_viewing

    @property
    def is_from_before_reset(self) -> bool:
        """Whether the game existed when the player reset their bests, and so can set none."""
        id_prefix = (self._library.id_of(self._session) or "")[:ID_PREFIX_LENGTH]
        return id_prefix in self._library.past.extra_facts.reset

    @property
    def competes(self) -> bool:
        """Whether the game can set a best: a first try, no stage, and newer than any reset."""
        notes = self._session.notes
        return rank(notes).is_first_try and not (notes.stage or self.is_from_before_reset)

    def others_best(self, measure: Measure, with_later: bool = False) -> int | None:
        """The best value of `measure` in the player's other games with these options, if any.

        A game that has ended is compared only with those before it, unless `with_later`.
        """
        library, session = self._library, self._session
        own_id, is_last = library.id_of(session) or "", with_later or not session.is_settled
        assisted = self.is_assisted and measure not in session.spec.highest
        question = measure.key, assisted, own_id, is_last, library.loader.is_read
        if question not in self._bests:
            standings = library.past.standings(session.variant)
            best = standings.best(
                measure, assisted, own_id, inf if is_last else session.notes.order
            )
            self._bests[question] = best.value if best else None
        return self._bests[question]

    def own(self, measure: Measure) -> int | None:
        """The value of `measure` with which this game competes for a best; None if it does not."""
        notes, result = self._session.notes, self._session.result
        return reached(measure, notes, result, self.is_assisted) if self.competes else None

    def best(self) -> Plate:
        """The header's plate with the best result, this game included, or a friend's to beat."""
        if claim := challenge.to_beat(self._session):
            return Plate(Phrase("To beat"), claim[1])
        measure = self._session.spec.bests[0]
        value = (
            measure.best_of((self.others_best(measure, with_later=True), self.own(measure))) or 0
        )
        return Plate(Phrase("Assisted best") if self.is_assisted else Phrase("Best"), value)

    def _highest(self, result: Result) -> int:
        """The value in `result` of a measure such as the highest tile; 0 if the game has none."""
        return max((result.measures.get(m.key, 0) for m in self._session.spec.highest), default=0)

    def take_milestone(self) -> int | None:
        """A landmark, such as a tile, that the player has just reached for the first time ever.

        Call it after each move. It returns each landmark once, and otherwise None.
        """
        session, before = self._session, self._reached
        if not self._library.loader.is_read:
            return None
        self._reached = now = max(before, self._highest(session.result))
        if now == before or now < session.spec.first_milestone:
            return None
        if session.notes.coached or not session.notes.is_from_deal:
            return None
        own_id, games = self._library.id_of(session), self._library.past.history(session.spec.name)
        others = (g for g in games if g.id != own_id and g.is_own)
        # What the coach made in a game does not count, but what the player had made before does.
        made = (
            g.result._replace(measures=g.notes.uncoached or g.notes.unaided or {})
            if g.notes.coached
            else g.result
            for g in others
        )
        return now if all(self._highest(result) < now for result in made) else None

    def fallen(self) -> list[Fallen]:
        """The player's earlier bests that this game has beaten, each with its old value."""
        spec = self._session.spec
        if self._session.notes.coached:
            return []
        measures = spec.bests if self.is_assisted else (*spec.bests, *spec.highest)
        pairs = ((measure, self.own(measure), self.others_best(measure)) for measure in measures)
        return [
            Fallen(measure, other)
            for measure, own, other in pairs
            if own is not None and other is not None and measure.beats(own, other)
        ]

    @property
    def is_first(self) -> bool:
        """Whether this is the player's first result with these options, and so a best already."""
        measure = self._session.spec.bests[0]
        is_fair = self.own(measure) is not None and not self._session.notes.assisted
        return is_fair and self.others_best(measure) is None

    @property
    def is_first_game(self) -> bool:
        """Whether the player has brought no other game of this kind to its end."""
        library, name, notes = self._library, self._session.spec.name, self._session.notes
        own_id = library.id_of(self._session)
        return not (
            not notes.is_from_deal
            or notes.coached
            or any(g.id != own_id and g.result.is_final for g in library.past.ended(name))
            or any(count.played > 1 for count in library.past.earlier_counts(name))
        )

    @property
    def is_to_celebrate(self) -> bool:
        """Whether the ending deserves a celebration: a win, a new best or a challenge beaten."""
        session = self._session
        if (
            session.notes.coached
            or session.notes.is_for_viewing
            or not self._library.loader.is_read
        ):
            return False
        is_win = session.result.verdict in (Verdict.WON, Verdict.DECIDED)
        return is_win or self.is_first or bool(self.fallen()) or challenge.has_beaten(session)
