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
    """The part of the player's settings that a view reads."""

    values: dict[str, Any]

    def picture(self) -> Picture | None:
        """The player's own picture, if there is one."""


class View(ABC, Generic[G]):
    """Draws one game, animates its moves, and turns events into moves.

    It never changes its game, and only its `Table` calls it. The rules commit a move at once, and
    the view replays it for the eye. `_age` counts the frames since then, so a new move ends the
    running animation. `_clock` counts all frames.
    """

    def __init__(self, game: G, variant: Variant, preferences: Preferences) -> None:
        self._game, self._variant, self._preferences = game, variant, preferences
        self._clock, self._age = 0, LONG_AGO

    def move_for(self, event: Event) -> str | None:
        """Return the move that `event` asks for, or None. The move need not be legal.

        A view may instead raise `IllegalMove`, to give a reason of its own for refusing it.
        """
        return None

    def cell_at(self, x: int, y: int) -> Cell | None:
        """Return the cell, as (column, row) from the top left, under the pixel `x`, `y`.

        Returns None off the board, and always in a game whose cells cannot be pointed at.
        """
        return None

    def animate(self, change: Any) -> Phrase:
        """Start the animation and sound of a move just played. `change` is what `push` returned.

        Returns a message about the move for the status line, or NOTHING.
        """
        self._age = LONG_AGO if self._is_calm else 0
        return NOTHING

    def jump(self, game: G) -> None:
        """Show the position of `game` with no animation. Also called when settings have changed."""
        self._game, self._age = game, LONG_AGO

    def update(self) -> None:
        """Advance the animations by one frame."""
        self._clock += 1
        self._age += 1

    @abstractmethod
    def draw(self, overlay: Overlay) -> None:
        """Draw the board, with the hint, marks and cursor of `overlay`. It must change nothing."""

    @property
    def _is_calm(self) -> bool:
        """Whether the player has turned on Less motion."""
        return self._preferences.values.get(CALM.key) is True

    def _setting(self, option: Option) -> Any:
        """Return the player's setting of `option` for this game."""
        return option.read(self._preferences.values, f"{self._variant.game}.")
