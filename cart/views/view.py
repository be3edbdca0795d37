"""A game's view: events to moves, and changes to pixels and sound."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Protocol

from cart.console.events import Event
from cart.picture import Picture
from cart.play.options import ON_OFF, Option, Variant
from cart.rules.game import G
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.squares import Cell
from cart.views.overlay import Overlay

LONG_AGO = 10_000  # Frames: longer than any animation.
CALM = Option("calm", Phrase("Less motion"), ON_OFF, False)


class Preferences(Protocol):
    values: dict[str, Any]

    def picture(self) -> Picture | None:
        """The player's own picture, if there is one."""


class View(ABC, Generic[G]):
    """It only ever reads its game, and only its `Table` speaks to it.

    The rules commit a move at once, and the view replays it for the eye. `_age` counts the frames
    since then, so a new move ends the running animation.
    """

    def __init__(self, game: G, variant: Variant, preferences: Preferences) -> None:
        self._game, self._variant, self._preferences = game, variant, preferences
        self._clock, self._age = 0, LONG_AGO

    def move_for(self, event: Event) -> str | None:
        """The move that `event` asks for, legal or not, if any. May raise `IllegalMove`."""
        return None

    def cell_at(self, x: int, y: int) -> Cell | None:
        """The cell under a pixel, counted from the top left, if cells can be pointed at."""
        return None

    def animate(self, change: Any) -> Phrase:
        """Start the animation and sound of a move that has just been played. It may have news."""
        self._age = LONG_AGO if self._is_calm else 0
        return NOTHING

    def jump(self, game: G) -> None:
        """Show another position at once, or the same one under other settings."""
        self._game, self._age = game, LONG_AGO

    def update(self) -> None:
        self._clock += 1
        self._age += 1

    @abstractmethod
    def draw(self, overlay: Overlay) -> None: ...

    @property
    def _is_calm(self) -> bool:
        return self._preferences.values.get(CALM.key) is True

    def _setting(self, option: Option) -> Any:
        return option.read(self._preferences.values, f"{self._variant.game}.")
