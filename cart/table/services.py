"""What a table needs of the shell, as protocols, so that this package imports no scene."""

from typing import Any, Protocol

from cart.console.budget import Budget
from cart.console.events import Device
from cart.library.library import Library
from cart.library.settings import Settings
from cart.play.options import Option
from cart.rules.phrase import Phrase

# The frames from one move to the next at each Watch speed.
BEAT_FRAMES = {"slow": 42, "normal": 15, "fast": 5, "turbo": 1}
PACE = Option(
    "pace",
    Phrase("Watch speed"),
    {
        "slow": Phrase("Slow"),
        "normal": Phrase("Normal"),
        "fast": Phrase("Fast"),
        "turbo": Phrase("Turbo"),
    },
    "normal",
)


class Narrator(Protocol):
    """Tells a player who uses a screen reader what happens on a table."""

    def tell_move(self, game: Any, change: Any) -> None:
        """Announce the move that was just played in `game`.

        `change` is what its `push` returned.
        """

    def tell(self, words: Phrase) -> None:
        """Have the screen reader say `words`."""


class Services(Protocol):
    """The parts of the `Shell` that a table uses. `narrator` is None without a screen reader."""

    budget: Budget
    library: Library
    settings: Settings
    device: Device
    narrator: Narrator | None

    def tell(self, message: Phrase) -> None:
        """Show `message` to the player as a passing notice, with a sound."""
